#include "models/trees/learner.h"

#include "core/base/containers.h"

#include <cmath>
#include <numeric>

namespace rfs::trees {
namespace {

constexpr int kDeepestTree = 60;

using Node = DecisionTree::Node;

std::vector<double> countsOf(const TreeTable& table, const std::vector<Case>& cases)
{
    std::vector<double> counts(table.classes);
    for (const Case& one : cases) {
        counts[table.labels[one.row]] += one.weight;
    }
    return counts;
}

std::vector<std::vector<Case>> dealOut(const DecisionTree& tree, const Node& node, const TreeTable& table,
                                       const std::vector<Case>& cases)
{
    std::vector<std::vector<Case>> parts(node.children.size());
    std::vector<double> sizes(parts.size());
    std::vector<Case> missing;
    for (const Case& one : cases) {
        const int branch = tree.branchOf(node, table.rows.row(one.row));
        (branch < 0 ? missing : parts[branch]).push_back(one);
        if (branch >= 0) {
            sizes[branch] += one.weight;
        }
    }
    const double known = std::accumulate(sizes.begin(), sizes.end(), 0.0);
    for (int branch = 0; branch < sizeOf(parts); ++branch) {
        const double share = known > 0 ? sizes[branch] / known : 1.0 / sizeOf(parts);
        for (const Case& one : missing) {
            if (one.weight * share > 1e-3) {
                parts[branch].push_back({one.row, one.weight * share});
            }
        }
    }
    return parts;
}

std::vector<Case> casesOf(const std::vector<int>& rows)
{
    std::vector<Case> cases(rows.size());
    std::ranges::transform(rows, cases.begin(), [](int row) { return Case{row}; });
    return cases;
}

void countFrom(DecisionTree& tree, int index, const TreeTable& table, const std::vector<Case>& cases)
{
    tree.nodes[index].counts = countsOf(table, cases);
    const auto parts = dealOut(tree, tree.nodes[index], table, cases);
    for (int branch = 0; branch < sizeOf(parts); ++branch) {
        countFrom(tree, tree.nodes[index].children[branch], table, parts[branch]);
    }
}

class Grower {
public:
    Grower(const TreeTable& table, const std::vector<int>& columns, const TreeOptions& options,
           const Progress& progress)
        : m_table(table), m_columns(columns), m_options(options), m_progress(progress), m_tree{table.columns}
    {
    }

    DecisionTree learn(const std::vector<Case>& cases)
    {
        grow(cases, 0);
        prune(0, cases);
        DecisionTree result{m_table.columns};
        copyNode(0, std::vector(m_table.classes, 1.0 / m_table.classes), result);
        return result;
    }

private:
    int grow(const std::vector<Case>& cases, int depth)
    {
        m_progress.check();
        const int index = sizeOf(m_tree.nodes);
        Node node{countsOf(m_table, cases)};
        m_tree.nodes.push_back(node);
        if (node.total() < 2 * m_options.minCases || node.total() - node.counts[argMax(node.counts)] < 0.5 ||
            depth == kDeepestTree) {
            return index;
        }
        if (Split split = chooseSplit(m_table, m_columns, cases, m_options); split.column >= 0) {
            node = {node.counts,
                    {},
                    split.column,
                    split.threshold,
                    std::move(split.branches),
                    std::vector<int>(split.branchCount)};
            const auto parts = dealOut(m_tree, node, m_table, cases);
            std::ranges::transform(parts, node.children.begin(),
                                   [&](const auto& part) { return grow(part, depth + 1); });
            m_tree.nodes[index] = std::move(node);
        }
        return index;
    }

    [[nodiscard]] double asLeaf(const std::vector<double>& counts) const
    {
        const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
        return pessimisticErrors(total, total - counts[argMax(counts)], m_options.confidence);
    }

    /// What the subtree would cost on these cases, as it stands.
    [[nodiscard]] double estimate(int index, const std::vector<Case>& cases) const
    {
        const Node& node = m_tree.nodes[index];
        const auto parts = dealOut(m_tree, node, m_table, cases);
        double errors = parts.empty() ? asLeaf(countsOf(m_table, cases)) : 0;
        for (int branch = 0; branch < sizeOf(parts); ++branch) {
            errors += estimate(node.children[branch], parts[branch]);
        }
        return errors;
    }

    double prune(int index, const std::vector<Case>& cases)
    {
        constexpr double slack = 0.1; // In favour of the simpler tree.
        m_progress.check();
        Node& node = m_tree.nodes[index];
        node.counts = countsOf(m_table, cases);
        const double leaf = asLeaf(node.counts);
        if (node.children.empty()) {
            return leaf;
        }
        const auto parts = dealOut(m_tree, node, m_table, cases);
        double subtree = 0;
        for (int branch = 0; branch < sizeOf(parts); ++branch) {
            subtree += prune(node.children[branch], parts[branch]);
        }
        const int largest =
            std::ranges::max(node.children, {}, [this](int child) { return m_tree.nodes[child].total(); });
        const double raised = estimate(largest, cases);
        if (leaf <= std::min(subtree, raised) + slack) {
            node = {node.counts};
            return leaf;
        }
        if (raised <= subtree + slack) {
            node = m_tree.nodes[largest];
            return prune(index, cases);
        }
        return subtree;
    }

    /// A node's answer is its counts and one more case that is spread as its parent answers.
    int copyNode(int index, const std::vector<double>& prior, DecisionTree& result) const
    {
        Node node = m_tree.nodes[index];
        for (int label = 0; label < m_table.classes; ++label) {
            node.shares.push_back((node.counts[label] + prior[label]) / (node.total() + 1));
        }
        const int position = sizeOf(result.nodes);
        result.nodes.emplace_back();
        for (int& child : node.children) {
            child = copyNode(child, node.shares, result);
        }
        result.nodes[position] = std::move(node);
        return position;
    }

    const TreeTable& m_table;
    const std::vector<int>& m_columns;
    TreeOptions m_options;
    const Progress& m_progress;
    DecisionTree m_tree;
};

/// The z that a standard normal value exceeds with this probability.
double normalDeviate(double probability)
{
    double z = 0;
    for (double step = 4; step > 1e-5; step /= 2) {
        z += std::erfc(z / std::sqrt(2.0)) / 2 > probability ? step : -step;
    }
    return z;
}

} // namespace

double pessimisticErrors(double cases, double errors, double confidence)
{
    if (cases < 1e-9) {
        return 0;
    }
    if (errors < 1) { // Exact for no error, and in a straight line from there to one.
        const double none = cases * (1 - std::pow(confidence, 1 / cases));
        return errors < 1e-9 ? none : none + errors * (pessimisticErrors(cases, 1, confidence) - none);
    }
    if (errors + 0.5 >= cases) {
        return cases;
    }
    // Wilson's interval with a continuity correction.
    const double z = normalDeviate(confidence);
    const double corrected = errors + 0.5;
    return cases * (corrected + z * z / 2 + z * std::sqrt(corrected * (1 - corrected / cases) + z * z / 4)) /
           (cases + z * z);
}

DecisionTree learnTree(const TreeTable& table, const std::vector<int>& columns, const std::vector<int>& rows,
                       const TreeOptions& options, const Progress& progress)
{
    return Grower(table, columns, options, progress).learn(casesOf(rows));
}

void recount(DecisionTree& tree, const TreeTable& table, const std::vector<int>& rows)
{
    countFrom(tree, 0, table, casesOf(rows));
}

} // namespace rfs::trees
