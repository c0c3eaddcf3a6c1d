#include "models/neural/noise.h"

#include "core/numeric/matrix.h"

namespace rfs::neural {

Noise::Noise(int size) : m_pool(paddedToLanes(size), 1) {}

Noise::Noise(int size, double dropout, std::vector<Substitute> substitutes, std::uint64_t seed)
    : m_offsetBits((1U << 14U) - 1), m_substitutes(std::move(substitutes))
{
    Random random(seed);
    m_pool.resize(m_offsetBits + paddedToLanes(size));
    for (float& factor : m_pool) {
        factor = random.uniform() < dropout ? 0 : static_cast<float>(1 / (1 - dropout));
    }
    m_step = random.next();
}

int Noise::read(int word) const
{
    return !m_substitutes.empty() && draw(word, 0).uniform() < m_substitutes[word].chance ? m_substitutes[word].word
                                                                                          : word;
}

} // namespace rfs::neural
