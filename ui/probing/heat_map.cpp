#include "ui/probing/heat_map.h"

#include "core/base/containers.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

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
    const auto measure = [metric](const Scores& scores) {
        return metric == ProbeChart::Metric::Accuracy ? scores.accuracy() : scores.macro().f1;
    };
    QStringList features;
    for (int row = 0; row < sizeOf(series.reports); ++row) {
        features.clear();
        for (const Probe& probe : series.reports[row].probes) {
            const QRectF area(static_cast<double>(features.size()) - 0.5, row - 0.5, 1, 1);
            features << qs(probe.name);
            const double floor = measure(probe.majority);
            const QColor colour = tint(kBlue, std::clamp((measure(probe.scores) - floor) / (100.01 - floor), 0.0, 1.0));
            addCell(area, colour, scoreText(measure(probe.scores), 1));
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
