#pragma once

#include "core/analysis/importance/shapley.h"
#include "ui/figures/plot.h"

namespace rfs::ui {

/// A LossChart draws a bar for each feature or group of features, with the most important on top.
class LossChart : public Plot {
    Q_OBJECT

public:
    /// `tipFor` says more of one.
    void display(const std::vector<PermutationLoss>& losses,
                 const std::function<QString(const PermutationLoss&)>& tipFor);
};

/// A ShapleyChart draws a box for each feature's contributions to one class.
class ShapleyChart : public Plot {
    Q_OBJECT

public:
    void display(const Shapley& shapley, int label);
};

} // namespace rfs::ui
