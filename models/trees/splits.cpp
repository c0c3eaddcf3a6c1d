#include "models/trees/splits.h"

#include "core/base/containers.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace rfs::trees {
namespace {

/// With more values at a node, they are first gathered by their commonest class, since merging takes cubic time.
constexpr int kMostValuesToMerge = 12;

using Counts = std::vector<double>;

double timesLog(double x)
{
    return x > 0 ? x * std::log2(x) : 0;
}

double sumOf(const Counts& counts)
{
    return std::accumulate(counts.begin(), counts.end(), 0.0);
}

/// The entropy times the number of cases.
double bitsOf(const Counts& counts)
{
    double bits = timesLog(sumOf(counts));
    for (const double count : counts) {
        bits -= timesLog(count);
    }
    return bits;
}

Counts operator+(Counts a, const Counts& b)
{
    std::ranges::transform(a, b, a.begin(), std::plus());
    return a;
}

struct Group {
    Counts counts;
    std::vector<int> values;

    void absorb(const Group& other)
    {
        counts = std::move(counts) + other.counts;
        values.insert(values.end(), other.values.begin(), other.values.end());
    }
};

/// The cases of a node under one column.
struct Tally {
    Counts known;
    double missing = 0;

    /// Missing values add nothing to the gain, and count as one more branch in the information.
    void score(const std::vector<Group>& groups, double cost, Split& split) const
    {
        Counts sizes{missing};
        double bits = bitsOf(known) - cost;
        for (const Group& group : groups) {
            bits -= bitsOf(group.counts);
            sizes.push_back(sumOf(group.counts));
        }
        split.gain = bits / sumOf(sizes);
        split.information = bitsOf(sizes) / sumOf(sizes);
        split.branchCount = sizeOf(groups);
    }
};

Split thresholdSplit(std::vector<std::pair<float, Case>> values, const TreeTable& table, const Tally& tally,
                     const TreeOptions& options)
{
    sortBy(values, [](const auto& one) { return one.first; });
    const double least =
        std::clamp(0.1 * sumOf(tally.known) / table.classes, options.minCases, std::max(25.0, options.minCases));
    std::vector<Group> sides{{Counts(table.classes)}, {tally.known}};
    std::vector<Group> best;
    Split split;
    double fewestBits = HUGE_VAL;
    int tried = 0;
    for (int i = 0; i + 1 < sizeOf(values); ++i) {
        const Case one = values[i].second;
        sides[0].counts[table.labels[one.row]] += one.weight;
        sides[1].counts[table.labels[one.row]] -= one.weight;
        if (values[i].first < values[i + 1].first && sumOf(sides[0].counts) >= least &&
            sumOf(sides[1].counts) >= least) {
            ++tried;
            if (const double bits = bitsOf(sides[0].counts) + bitsOf(sides[1].counts); bits < fewestBits) {
                fewestBits = bits;
                best = sides;
                split.threshold = values[i].first;
            }
        }
    }
    if (tried > 0) {
        tally.score(best, std::log2(tried), split);
    }
    return split;
}

/// The bits that it takes to say how `values` values fall into `groups` groups: a Stirling number of the second kind.
double groupingCost(int values, int groups)
{
    if (values > 64) {
        return values * std::log2(groups) - std::lgamma(groups + 1.0) / std::log(2.0);
    }
    std::vector<double> ways(groups + 1);
    ways[0] = 1;
    for (int value = 0; value < values; ++value) {
        for (int group = groups; group >= 0; --group) {
            ways[group] = group == 0 ? 0 : group * ways[group] + ways[group - 1];
        }
    }
    return std::log2(ways[groups]);
}

void mergeNearest(std::vector<Group>& groups)
{
    std::tuple<double, int, int> nearest{HUGE_VAL, 0, 0};
    for (int a = 0; a < sizeOf(groups); ++a) {
        for (int b = a + 1; b < sizeOf(groups); ++b) {
            nearest = std::min(nearest, {bitsOf(groups[a].counts + groups[b].counts) - bitsOf(groups[a].counts) -
                                             bitsOf(groups[b].counts),
                                         a, b});
        }
    }
    groups[std::get<1>(nearest)].absorb(groups[std::get<2>(nearest)]);
    groups.erase(groups.begin() + std::get<2>(nearest));
}

Split valueSplit(std::vector<Group> groups, int valueCount, const Tally& tally, const TreeOptions& options)
{
    std::erase_if(groups, [](const Group& group) { return group.counts.empty(); });
    const int values = sizeOf(groups);
    if (options.groupsValues && values > kMostValuesToMerge) {
        std::vector<Group> byClass(tally.known.size(), {Counts(tally.known.size())});
        for (const Group& group : groups) {
            byClass[argMax(group.counts)].absorb(group);
        }
        groups = std::move(byClass);
        std::erase_if(groups, [](const Group& group) { return group.values.empty(); });
    }
    Split best;
    for (; groups.size() > 1; mergeNearest(groups)) {
        Split split;
        tally.score(groups, options.groupsValues ? groupingCost(values, sizeOf(groups)) : 0, split);
        const auto large =
            std::ranges::count_if(groups, [&](const Group& group) { return sumOf(group.counts) >= options.minCases; });
        if (large > 1 && split.ratio() > best.ratio()) {
            best = split;
            best.branches.assign(valueCount, -1);
            for (int branch = 0; branch < sizeOf(groups); ++branch) {
                for (const int value : groups[branch].values) {
                    best.branches[value] = branch;
                }
            }
        }
        if (!options.groupsValues) {
            break;
        }
    }
    return best;
}

} // namespace

Split bestSplitOn(const TreeTable& table, int column, const std::vector<Case>& cases, const TreeOptions& options)
{
    const DecisionTree::Column& kind = table.columns[column];
    Tally tally{Counts(table.classes)};
    std::vector<Group> groups(kind.values.size());
    std::vector<std::pair<float, Case>> numbers;
    for (const Case& one : cases) {
        const float value = table.rows[one.row][column];
        if (std::isnan(value)) {
            tally.missing += one.weight;
            continue;
        }
        tally.known[table.labels[one.row]] += one.weight;
        if (kind.isNumeric) {
            numbers.emplace_back(value, one);
            continue;
        }
        Group& group = groups[static_cast<int>(value)];
        if (group.counts.empty()) {
            group = {Counts(table.classes), {static_cast<int>(value)}};
        }
        group.counts[table.labels[one.row]] += one.weight;
    }
    Split split = kind.isNumeric ? thresholdSplit(std::move(numbers), table, tally, options)
                                 : valueSplit(std::move(groups), sizeOf(kind.values), tally, options);
    split.column = column;
    return split;
}

Split chooseSplit(const TreeTable& table, const std::vector<int>& columns, const std::vector<Case>& cases,
                  const TreeOptions& options)
{
    constexpr double negligible = 1e-9;
    std::vector<Split> splits;
    double gains = 0;
    for (const int column : columns) {
        if (Split split = bestSplitOn(table, column, cases, options); split.gain > negligible) {
            gains += split.gain;
            splits.push_back(std::move(split));
        }
    }
    Split best;
    for (const Split& split : splits) {
        if (split.gain >= gains / sizeOf(splits) - negligible && split.ratio() > best.ratio()) {
            best = split;
        }
    }
    return best;
}

} // namespace rfs::trees
