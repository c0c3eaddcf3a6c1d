#include "core/report/tree_exhibit.h"

#include "core/base/containers.h"
#include "core/report/charts.h"

#include <fmt/format.h>

namespace rfs {

namespace {

/// A line for each node, indented by its depth, so that even a deep tree fits the width of a page.
Figure treeFigure(const DecisionTree& tree, const std::vector<std::string>& labels, const std::vector<bool>& open,
                  const std::vector<int>& path)
{
    constexpr double indent = 12;
    constexpr double height = 14;
    const std::vector<PlacedNode> placed = layOutTree(tree, open);
    Figure figure{0, height * (sizeOf(placed) + 1) + 2};
    for (int row = 0; row < sizeOf(placed); ++row) {
        const PlacedNode& one = placed[row];
        const bool isFolded = !open[one.node] && !tree.nodes[one.node].children.empty();
        const std::string text = (one.parent < 0 ? "all" : tree.conditionOf(placed[one.parent].node, one.node, 70)) +
                                 (isFolded ? " ..." : "");
        const double x = 2 + one.depth * indent;
        const double y = (row + 1.5) * height;
        figure.boxes.push_back({x, y - 5.5, textWidth(text) + 6, 11, contains(path, one.node) ? 0.22 : 0});
        figure.labels.push_back({x + 3, y, text, Figure::Anchor::Start});
        figure.width = std::max(figure.width, x + textWidth(text) + 16);
        if (one.parent >= 0) {
            figure.lines.insert(
                figure.lines.end(),
                {{x - indent / 2, (one.parent + 1.5) * height + 5.5, x - indent / 2, y}, {x - indent / 2, y, x, y}});
        }
    }
    const double left = figure.width;
    figure.labels.push_back({2, height / 2, "Test", Figure::Anchor::Start});
    for (int row = -1; row < sizeOf(placed); ++row) {
        const std::string text = row < 0 ? "Answer: training mentions" : tree.summaryOf(placed[row].node, labels);
        figure.labels.push_back({left, (row + 1.5) * height, text, Figure::Anchor::Start});
        figure.width = std::max(figure.width, left + textWidth(text) + 2);
    }
    return figure;
}

} // namespace

Exhibit treeExhibit(const DecisionTree& tree, const std::vector<std::string>& labels, const std::vector<bool>& open,
                    const std::vector<int>& path)
{
    Exhibit exhibit{
        .name = "tree",
        .title = "The decision tree",
        .notes = {fmt::format("Each node has its commonest form, its training mentions, and how many of those have "
                              "another form. Dots mark further branching. The whole tree has {} leaves.",
                              tree.leaves())},
        .figure = treeFigure(tree, labels, open, path)};
    const std::vector<PlacedNode> placed = layOutTree(tree, open);
    for (const PlacedNode& one : placed) {
        const DecisionTree::Node& node = tree.nodes[one.node];
        exhibit.rows.push_back(
            {{"node", one.node},
             {"parent", one.parent < 0 ? Json() : Json(placed[one.parent].node)},
             {"depth", one.depth},
             {"condition", one.parent < 0 ? "all" : tree.conditionOf(placed[one.parent].node, one.node, 100'000)},
             {"form", labels[argMax(node.shares)]},
             {"mentions", node.total()},
             {"errors", node.errors()},
             {"leaf", node.children.empty()}});
    }
    return exhibit;
}

} // namespace rfs
