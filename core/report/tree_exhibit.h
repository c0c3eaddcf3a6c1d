#pragma once

#include "core/learning/decision_tree.h"
#include "core/report/report.h"

namespace rfs {

/// The figure, and a row for each node that shows.
[[nodiscard]] Exhibit treeExhibit(const DecisionTree& tree, const std::vector<std::string>& labels,
                                  const std::vector<bool>& open, const std::vector<int>& path = {});

} // namespace rfs
