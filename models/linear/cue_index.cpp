#include "models/linear/cue_index.h"

#include "core/base/containers.h"

namespace rfs::linear {

int CueIndex::add(std::uint64_t key)
{
    int& entry = m_table[placeOf(key)];
    if (entry >= 0) {
        return entry;
    }
    entry = sizeOf(m_keys);
    m_keys.push_back(key);
    if (2 * m_keys.size() > m_table.size()) {
        m_table.assign(2 * m_table.size(), -1);
        for (int number = 0; number < sizeOf(m_keys); ++number) {
            m_table[placeOf(m_keys[number])] = number;
        }
    }
    return sizeOf(m_keys) - 1;
}

std::size_t CueIndex::placeOf(std::uint64_t key) const
{
    // The keys are hashes already, so their low bits will do.
    const std::size_t mask = m_table.size() - 1;
    std::size_t place = key & mask;
    while (m_table[place] >= 0 && m_keys[m_table[place]] != key) {
        place = (place + 1) & mask;
    }
    return place;
}

} // namespace rfs::linear
