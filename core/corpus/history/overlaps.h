#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace rfs {

/// Overlaps measures how much wording the texts of two versions of a corpus share. A word, or a pair of neighbouring
/// words, weighs one over the number of texts that have it, so that a corpus's stock phrases count for little.
class Overlaps {
public:
    enum Side { Before, After };

    /// Each text is given by the hashes of its words.
    Overlaps(const std::vector<std::u16string_view>& before, const std::vector<std::u16string_view>& after);

    /// Returns the weight of a text's whole wording.
    [[nodiscard]] double weightOf(Side side, int text) const;
    /// Returns the weight that a text shares with each text of the other side, where that is not negligible.
    [[nodiscard]] std::map<int, double> sharedBy(Side side, int text) const;
    /// Returns the share of the shorter text's words and pairs that the other has too, without weights.
    [[nodiscard]] double containment(int before, int after) const;

private:
    using Holders = std::array<std::vector<int>, 2>;

    std::array<std::vector<std::vector<std::uint32_t>>, 2> m_shingles;
    std::unordered_map<std::uint32_t, Holders> m_holders;
};

} // namespace rfs
