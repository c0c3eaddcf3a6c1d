#include "core/report/tree_exhibit.h"

#include "core/base/containers.h"
#include "core/report/charts.h"

#include <fmt/format.h>

namespace rfs {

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
