#pragma once

#include "core/numeric/matrix.h"

#include <span>
#include <string>
#include <vector>

namespace rfs {

/// A TreeStep is one test on the way from a tree's root to a leaf.
struct TreeStep {
    int node = 0; ///< The one that it leads to.
    std::string feature;
    std::string value;     ///< The mention's; empty if it has none, and the way goes on along the largest branch.
    std::string condition; ///< Such as "dist_prev1 is 0 or 1".
    std::string definition;
};

/// A DecisionTree classifies rows of numbers, in which a category is given by its position and a missing value is NaN.
struct DecisionTree {
    struct Column {
        std::string name;
        std::string definition;
        bool isNumeric = false;
        std::vector<std::string> values;
    };

    struct Node {
        std::vector<double> counts; ///< The training mentions of each class that reach it.
        std::vector<double> shares; ///< What it answers as a leaf.
        int column = -1;
        float threshold = 0;       ///< For a numeric column: up to here, the first child.
        std::vector<int> branches; ///< For a categorical one: each value's position among the children, or -1.
        std::vector<int> children; ///< Each comes after its parent.

        [[nodiscard]] double total() const;
        /// Those of its training mentions that have another class than it answers.
        [[nodiscard]] double errors() const;
    };

    std::vector<Column> columns;
    std::vector<Node> nodes; ///< The root first.

    /// The position of the child that a row goes to; -1 if its value is missing or was not met at this node.
    [[nodiscard]] int branchOf(const Node& node, std::span<const float> row) const;
    /// A row that has no branch goes down all of them, in the shares of the training mentions.
    [[nodiscard]] Matrix predict(const Matrix& rows) const;
    [[nodiscard]] std::vector<TreeStep> pathOf(std::span<const float> row) const;
    /// The nodes of that path, with the root.
    [[nodiscard]] std::vector<int> nodesOf(std::span<const float> row) const;
    /// What leads from a node to one of its children. Values that would make it longer than `width` are counted.
    [[nodiscard]] std::string conditionOf(int parent, int child, int width = 80) const;
    /// "pronoun: 1,204, 310 wrong".
    [[nodiscard]] std::string summaryOf(int node, const std::vector<std::string>& labels) const;
    /// Why a mention ends where it does, in a sentence.
    [[nodiscard]] std::string tell(const std::vector<TreeStep>& path, const std::vector<std::string>& labels) const;
    [[nodiscard]] int leaves() const;
    /// For each node, whether it is less than `depth` steps from the root.
    [[nodiscard]] std::vector<bool> openTo(int depth) const;
};

/// A PlacedNode is a tree's node with its place in a drawing.
struct PlacedNode {
    int node = 0;
    int parent = -1; ///< A position among the placed ones.
    int depth = 0;
    double row = 0;
};

/// The nodes that show when only the `open` ones have their children, parents first. Each end has a row of its own.
[[nodiscard]] std::vector<PlacedNode> layOutTree(const DecisionTree& tree, const std::vector<bool>& open);

} // namespace rfs
