#pragma once

#include "core/base/progress.h"
#include "core/learning/decision_tree.h"
#include "models/trees/splits.h"

namespace rfs::trees {

/// Grows a tree on these columns and rows in the manner of C4.5 and C5.0 (Quinlan 1993), and prunes it: a subtree gives
/// way to a leaf, or to its largest branch, where that raises no pessimistic estimate of its errors.
[[nodiscard]] DecisionTree learnTree(const TreeTable& table, const std::vector<int>& columns,
                                     const std::vector<int>& rows, const TreeOptions& options,
                                     const Progress& progress);

/// The upper end of the one-sided confidence interval for the errors among `cases`, as a number of cases.
[[nodiscard]] double pessimisticErrors(double cases, double errors, double confidence);

/// Sets each node's counts to those of these rows. Its answers stay.
void recount(DecisionTree& tree, const TreeTable& table, const std::vector<int>& rows);

} // namespace rfs::trees
