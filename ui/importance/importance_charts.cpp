#include "ui/importance/importance_charts.h"

#include "core/base/containers.h"
#include "core/report/figure_exhibits.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <Qt>

namespace rfs::ui {

void LossChart::display(const std::vector<PermutationLoss>& losses,
                        const std::function<QString(const PermutationLoss&)>& tipFor)
{
    clear();
    offerFigure([=] { return lossExhibit(losses); });
    auto* bars = new QCPBars(yAxis, xAxis);
    bars->setBrush(measureColour());
    bars->setPen(Qt::NoPen);
    const double end = 1.25 * std::max(losses.front().loss, 0.001);
    QStringList names;
    for (int row = 0; row < sizeOf(losses); ++row) {
        const PermutationLoss& one = losses[row];
        names << bothNames(one.name);
        bars->addData(row, one.loss);
        addText({std::max(0.0, one.loss), static_cast<double>(row)}, " " + scoreText(one.loss, 3), textColour())
            ->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        addLink({0, row - 0.5, end, 1}, tipFor(one), nullptr);
    }
    setCategories(yAxis, names);
    yAxis->setRangeReversed(true);
    xAxis->setRange(std::min(0.0, losses.back().loss), end);
    xAxis->setLabel(tr("Rise in cross-entropy\nwhen shuffled"));
    axisRect()->setMinimumMargins({4, 2, 12, 4});
    replot();
}

void ShapleyChart::display(const Shapley& shapley, int label)
{
    clear();
    offerFigure([=] { return contributionExhibit(shapley); });
    const Shapley::Class& shown = shapley.classes[label];
    auto* boxes = new QCPStatisticalBox(yAxis, xAxis);
    boxes->setBrush(tint(measureColour(), 0.5));
    boxes->setPen(textColour());
    boxes->setMedianPen(textColour());
    boxes->setWhiskerPen(textColour());
    boxes->setWhiskerBarPen(textColour());
    boxes->setWidth(0.65);
    QCPGraph* means = addGraph(yAxis, xAxis);
    means->setLineStyle(QCPGraph::lsNone);
    means->setScatterStyle({QCPScatterStyle::ssDiamond, textColour(), textColour(), 7});
    QStringList names;
    for (int row = 0; row < sizeOf(shown.contributions); ++row) {
        const Shapley::Contribution& part = shown.contributions[row];
        names << plainName(part.feature) + ": " + plainValue(part.feature, part.value);
        boxes->addData(row, part.box[0], part.box[1], part.box[2], part.box[3], part.box[4]);
        means->addData(row, part.mean);
        addLink({-1, row - 0.5, 2, 1},
                tr("%1\nShapley value %2 (the diamond), from %3 to %4 over %5 orderings of the features.")
                    .arg(names.last(), scoreText(part.mean, 3), scoreText(part.box[0], 3), scoreText(part.box[4], 3),
                         QString::number(Shapley::kOrderings)),
                nullptr);
    }
    setCategories(yAxis, names);
    yAxis->setRangeReversed(true);
    xAxis->setRange(-shapley.reach(), shapley.reach());
    xAxis->grid()->setZeroLinePen(mutedColour());
    xAxis->setLabel(
        tr("Change in probability\n(%1 to %2 in all)").arg(scoreText(shown.baseline), scoreText(shown.probability)));
    axisRect()->setMinimumMargins({4, 2, 12, 4});
    replot();
}

} // namespace rfs::ui
