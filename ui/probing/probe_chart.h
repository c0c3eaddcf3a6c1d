#pragma once

#include "core/analysis/probing/probes.h"
#include "core/report/charts.h"
#include "ui/figures/plot.h"

namespace rfs::ui {

/// A ProbeChart draws a bar for each probe, beside its two baselines.
class ProbeChart : public Plot {
    Q_OBJECT

public:
    using Metric = ProbeMetric;
    /// The mentions behind a part of the chart. Each probe has these links, in this order.
    enum class Part { Right, Wrong, Majority, All };

    ProbeChart();
    /// `definitions` has a sentence for each probe's feature.
    void display(const ProbeReport& report, const QStringList& definitions, Metric metric,
                 const std::function<void(int probe, Part)>& onClick);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QCPBars* addBars(const QString& name, const QBrush& brush);

    std::function<void()> m_redraw; ///< The figures on the bars depend on the width.
};

} // namespace rfs::ui
