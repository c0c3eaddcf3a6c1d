#pragma once

#include "core/analysis/importance/shapley.h"
#include "ui/shared/plot.h"

namespace rfs::ui {

/// A bar for each feature or group, the most important on top.
class LossChart : public Plot {
    Q_OBJECT

public:
    /// `tipFor` says more of one.
    void display(const std::vector<PermutationLoss>& losses,
                 const std::function<QString(const PermutationLoss&)>& tipFor);
};

/// A box for each feature's contributions to one class.
class ShapleyChart : public Plot {
    Q_OBJECT

public:
    void display(const Shapley& shapley, int label);
};

} // namespace rfs::ui
