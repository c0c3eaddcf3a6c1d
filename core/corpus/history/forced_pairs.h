#pragma once

#include <cstdint>
#include <vector>

namespace rfs {

/// For each item of `before`, returns the position in `after` with which every longest common subsequence pairs it, or
/// else -1. So if "a b b" becomes "a b", the "a" is paired and neither "b" is. Different sequences of more than some
/// two thousand items each get no pair.
[[nodiscard]] std::vector<int> forcedPairs(const std::vector<std::uint64_t>& before,
                                           const std::vector<std::uint64_t>& after);

} // namespace rfs
