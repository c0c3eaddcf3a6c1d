#pragma once

#include <cstdint>
#include <vector>

namespace rfs::linear {

/// A CueIndex numbers the keys of cues in the order of their arrival. Training looks up millions, so it is one flat
/// table.
class CueIndex {
public:
    /// The key's number, or -1.
    [[nodiscard]] int find(std::uint64_t key) const { return m_table[placeOf(key)]; }
    /// The key's number, which is the next free one if the key is new.
    int add(std::uint64_t key);
    /// By number.
    [[nodiscard]] const std::vector<std::uint64_t>& keys() const { return m_keys; }

private:
    /// Where the key is, or would go.
    [[nodiscard]] std::size_t placeOf(std::uint64_t key) const;

    std::vector<std::uint64_t> m_keys;
    std::vector<int> m_table = std::vector<int>(16, -1); ///< A power of two long, and at most half full.
};

} // namespace rfs::linear
