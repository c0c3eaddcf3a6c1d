#pragma once

#include "core/learning/model.h"
#include "ui/figures/plot.h"

namespace rfs::ui {

/// A CurvePlot draws the losses and the dev macro-F1 over the epochs.
class CurvePlot : public Plot {
    Q_OBJECT

public:
    CurvePlot();
    /// Marks `keptEpoch` unless it is 0.
    void display(const std::vector<Epoch>& curve, int keptEpoch);
};

} // namespace rfs::ui
