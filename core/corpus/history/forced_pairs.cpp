#include "core/corpus/history/forced_pairs.h"

#include "core/base/containers.h"

#include <numeric>

namespace rfs {
namespace {

/// The cell (i, j) has the length of the longest subsequence that the first i and the first j items have in common.
std::vector<std::vector<std::uint16_t>> commonLengths(const std::vector<std::uint64_t>& a,
                                                      const std::vector<std::uint64_t>& b)
{
    std::vector lengths(a.size() + 1, std::vector<std::uint16_t>(b.size() + 1));
    for (int i = 0; i < sizeOf(a); ++i) {
        for (int j = 0; j < sizeOf(b); ++j) {
            lengths[i + 1][j + 1] = a[i] == b[j] ? lengths[i][j] + 1 : std::max(lengths[i][j + 1], lengths[i + 1][j]);
        }
    }
    return lengths;
}

} // namespace

std::vector<int> forcedPairs(const std::vector<std::uint64_t>& before, const std::vector<std::uint64_t>& after)
{
    constexpr std::size_t kMostCells = 5'000'000;
    std::vector<int> pairs(before.size(), -1);
    if (before == after) {
        std::iota(pairs.begin(), pairs.end(), 0);
    }
    if (before == after || before.size() * after.size() > kMostCells) {
        return pairs;
    }
    const auto heads = commonLengths(before, after);
    const auto tails = commonLengths({before.rbegin(), before.rend()}, {after.rbegin(), after.rend()});
    const int longest = heads.back().back();
    // Each longest subsequence takes one pair of each rank, so a pair is forced if no other can have its rank.
    struct Rank {
        int pairs = 0;
        int from = 0;
        int to = 0;
    };
    std::vector<Rank> ranks(longest);
    for (int i = 0; i < sizeOf(before); ++i) {
        for (int j = 0; j < sizeOf(after); ++j) {
            if (before[i] == after[j] &&
                heads[i][j] + 1 + tails[sizeOf(before) - i - 1][sizeOf(after) - j - 1] == longest) {
                ranks[heads[i][j]] = {ranks[heads[i][j]].pairs + 1, i, j};
            }
        }
    }
    for (const Rank& rank : ranks) {
        if (rank.pairs == 1) {
            pairs[rank.from] = rank.to;
        }
    }
    return pairs;
}

} // namespace rfs
