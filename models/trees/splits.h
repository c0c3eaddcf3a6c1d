#pragma once

#include "core/learning/decision_tree.h"
#include "core/numeric/matrix.h"

#include <vector>

namespace rfs::trees {

/// A TreeTable holds training examples, as DecisionTree takes them.
struct TreeTable {
    std::vector<DecisionTree::Column> columns;
    Matrix rows;
    std::vector<int> labels;
    int classes = 0;
};

/// TreeOptions govern how a tree is grown and pruned.
struct TreeOptions {
    double minCases = 2;      ///< At least two branches of a split must have so many.
    double confidence = 0.25; ///< Less of it prunes more.
    bool groupsValues = true; ///< Otherwise each value has a branch of its own.
};

/// A Case is a row at a node. One whose value was missing further up has a part of its weight in each branch.
struct Case {
    int row = 0;
    double weight = 1;
};

/// A Split is a test by which a node's cases can be divided.
struct Split {
    int column = -1;
    double gain = 0;        ///< In bits a case, less the cost of describing the split.
    double information = 0; ///< The entropy of the branches' sizes.
    float threshold = 0;
    std::vector<int> branches;
    int branchCount = 0;

    [[nodiscard]] double ratio() const { return information > 0 ? gain / information : 0; }
};

/// Its gain is at most 0 if the column gives no split.
[[nodiscard]] Split bestSplitOn(const TreeTable& table, int column, const std::vector<Case>& cases,
                                const TreeOptions& options);

/// The highest gain ratio among the splits with at least the mean gain. Its column is -1 if there is none.
[[nodiscard]] Split chooseSplit(const TreeTable& table, const std::vector<int>& columns, const std::vector<Case>& cases,
                                const TreeOptions& options);

} // namespace rfs::trees
