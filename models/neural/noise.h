#pragma once

#include "core/base/random.h"

namespace rfs::neural {

/// Noise is the randomness of training, drawn outside the engines so that both get the same. Within a step, every
/// occurrence of a word has the same dropout mask, which lets an engine project each distinct word once.
class Noise {
public:
    /// How a word is sometimes hidden, so that the unknown word and the unknown entity are learnt too.
    struct Substitute {
        int word = 0;
        float chance = 0;
    };

    /// None: every mask is all ones. For predicting.
    explicit Noise(int size);
    /// `substitutes` has an element for each word, or none.
    Noise(int size, double dropout, std::vector<Substitute> substitutes, std::uint64_t seed);

    void nextStep() { m_step = Random(m_step).next(); }

    /// The word to read in this step: itself or its substitute.
    [[nodiscard]] int read(int word) const;
    // Each mask has paddedToLanes(size) factors: 0, or 1 / (1 - dropout).
    [[nodiscard]] const float* wordMask(int word) const { return mask(draw(word, 1)); }
    [[nodiscard]] const float* exampleMask(int example) const { return mask(draw(example, 2)); }

private:
    [[nodiscard]] Random draw(int key, std::uint64_t purpose) const
    {
        return Random(m_step + (static_cast<std::uint64_t>(key) << 2U) + purpose);
    }
    [[nodiscard]] const float* mask(Random random) const { return m_pool.data() + (random.next() & m_offsetBits); }

    /// A mask is a window, at a random offset, on one long run of independent draws.
    std::vector<float> m_pool;
    std::uint64_t m_offsetBits = 0;
    std::vector<Substitute> m_substitutes;
    std::uint64_t m_step = 0;
};

} // namespace rfs::neural
