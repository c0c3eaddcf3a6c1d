#include "ui/figures/confusion_plot.h"

#include "core/base/containers.h"
#include "core/report/figure_exhibits.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <Qt>

namespace rfs::ui {

void ConfusionPlot::display(const QString& title, const Scores& scores, Cells cells, const CellAction& onClick)
{
    clear();
    offerFigure([=] { return matrixExhibit(title.toStdString(), scores); });
    m_names.clear();
    m_rowNameWidth = 0;
    QStringList rowNames;
    for (int label = 0; label < sizeOf(scores.labels); ++label) {
        m_names << qs(scores.labels[label]);
        rowNames << QString("%1 (%2)").arg(m_names.last(), countText(scores.goldCount(label)));
        m_rowNameWidth = std::max(m_rowNameWidth, fontMetrics().horizontalAdvance(rowNames.last()));
    }
    for (int gold = 0; gold < m_names.size(); ++gold) {
        for (int predicted = 0; predicted < m_names.size(); ++predicted) {
            const int count = scores.confusion[gold][predicted];
            const double share = static_cast<double>(count) / std::max(1, scores.goldCount(gold));
            const QRectF area(predicted - 0.5, gold - 0.5, 1, 1);
            const QColor colour = tint(measureColour(), count == 0 ? 0 : 0.06 + 0.94 * share);

            const QString shareText = scoreText(100 * share, 1) + "%";
            addCell(area, colour, cells == Cells::Counts ? countText(count) : shareText);
            addLink(area,
                    tr("Labelled %1, predicted %2: %3 (%4 of the row)")
                        .arg(m_names[gold], m_names[predicted], countText(count), shareText),
                    onClick ? std::function<void()>([=] { onClick(gold, predicted); }) : nullptr);
        }
    }
    setCategories(yAxis, rowNames);
    fitColumnNames();
    yAxis->setRangeReversed(true);
    xAxis->setLabel(tr("Predicted"));
    yAxis->setLabel(tr("Label"));
    xAxis->setBasePen(Qt::NoPen);
    yAxis->setBasePen(Qt::NoPen);
    axisRect()->setMinimumMargins({4, 6, 8, 4});
    replot();
}

void ConfusionPlot::fitColumnNames()
{
    const int cellWidth = (width() - m_rowNameWidth - 50) / std::max(1, sizeOf(m_names));
    const auto fits = [&](const QString& name) { return fontMetrics().horizontalAdvance(name) < cellWidth - 2; };
    setCategories(xAxis, m_names);
    xAxis->setTickLabelRotation(std::ranges::all_of(m_names, fits) ? 0 : -30);
}

void ConfusionPlot::resizeEvent(QResizeEvent* event)
{
    fitColumnNames();
    Plot::resizeEvent(event);
}

} // namespace rfs::ui
