#pragma once

#include "core/probing/probes.h"
#include "ui/shared/plot.h"

namespace rfs::ui {

/// A bar for each probe, beside its two baselines.
class ProbeChart : public Plot {
    Q_OBJECT

public:
    enum class Metric { Accuracy, MacroF1 };
    /// The mentions behind a part of the chart. Each probe has these links, in this order.
    enum class Part { Right, Wrong, Majority, All };

    ProbeChart();
    void display(const ProbeReport& report, Metric metric, const std::function<void(int probe, Part)>& onClick);

private:
    QCPBars* addBars(const QString& name, const QBrush& brush);
};

} // namespace rfs::ui
