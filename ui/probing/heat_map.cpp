#include "ui/probing/heat_map.h"

#include "core/base/containers.h"
#include "core/report/figure_exhibits.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <Qt>

namespace rfs::ui {

HeatMap::HeatMap()
{
    xAxis->setVisible(false);
    xAxis2->setVisible(true);
}

void HeatMap::display(const ProbeSeries& series, const QStringList& names, ProbeChart::Metric metric,
                      const std::function<void(int row)>& onClick)
{
    clear();
    std::vector<std::string> rows(names.size());
    std::ranges::transform(names, rows.begin(), [](const QString& name) { return name.toStdString(); });
    offerFigure([=] { return heatMapExhibit(series, rows, metric); });
    QStringList features;
    for (int row = 0; row < sizeOf(series.reports); ++row) {
        features.clear();
        for (const Probe& probe : series.reports[row].probes) {
            const QRectF area(static_cast<double>(features.size()) - 0.5, row - 0.5, 1, 1);
            features << qs(probe.name);
            const double floor = scoreBy(metric, probe.majority);
            addCell(area, tint(measureColour(), heatOf(probe, metric)), scoreText(scoreBy(metric, probe.scores), 1));
            addLink(area, tr("%1\n%2\nMajority baseline: %3").arg(names[row], qs(probe.verdict()), scoreText(floor, 1)),
                    onClick ? std::function<void()>([=] { onClick(row); }) : nullptr);
        }
    }
    setCategories(xAxis, features);
    setCategories(xAxis2, features);
    setCategories(yAxis, names);
    yAxis->setRangeReversed(true);
    yAxis->setBasePen(Qt::NoPen);
    xAxis2->setBasePen(Qt::NoPen);
    axisRect()->setMinimumMargins({4, 2, 8, 2});
    setMinimumHeight((fontMetrics().height() + 1) * static_cast<int>(names.size() + 2));
    replot();
}

} // namespace rfs::ui
