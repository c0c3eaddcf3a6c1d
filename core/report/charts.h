#pragma once

#include "core/importance/shapley.h"
#include "core/report/figure.h"

namespace rfs {

/// Each cell has its share of its row, and its count.
[[nodiscard]] Figure confusionFigure(const std::string& title, const Scores& scores);
/// Horizontal bars, with a whisker of one standard deviation. `largest` sets the axis, so that figures can share one.
[[nodiscard]] Figure lossFigure(const std::string& title, const std::vector<PermutationLoss>& losses, double largest);
/// A box plot for each class, all on one scale.
[[nodiscard]] Figure shapleyFigure(const Shapley& shapley);

} // namespace rfs
