#pragma once

#include "core/workflows/run_probing.h"
#include "ui/probing/probe_chart.h"

namespace rfs::ui {

/// A HeatMap has a row for each layer, epoch or run, and a column for each feature. A cell is shaded by how far its
/// probe gets from the majority baseline to 100.
class HeatMap : public Plot {
    Q_OBJECT

public:
    HeatMap();
    /// `names` stand beside the rows. The cells are links, row by row.
    void display(const ProbeSeries& series, const QStringList& names, ProbeChart::Metric metric,
                 const std::function<void(int row)>& onClick);
};

} // namespace rfs::ui
