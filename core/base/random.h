#pragma once

#include "core/base/containers.h"

#include <cmath>
#include <cstdint>
#include <numbers>
#include <string_view>

namespace rfs {

/// Random is the generator SplitMix64. Each job owns its generator, and unlike the standard distributions it draws the
/// same numbers with every standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t z = m_state += 0x9E3779B97F4A7C15ULL;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9ULL;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBULL;
        return z ^ (z >> 31U);
    }
    /// In [0, bound).
    int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }
    /// In [0, 1).
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1.0p-53; }
    double normal()
    {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    template <typename Container>
    void shuffle(Container& values)
    {
        for (int i = sizeOf(values) - 1; i > 0; --i) {
            std::swap(values[i], values[below(i + 1)]);
        }
    }

private:
    std::uint64_t m_state;
};

/// FNV-1a, mixed once more. Saved runs depend on its values, so it must never change.
[[nodiscard]] inline std::uint64_t stableHash(std::string_view text, std::uint64_t seed = 0)
{
    std::uint64_t hash = 0xCBF29CE484222325ULL ^ seed;
    for (const char c : text) {
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3ULL;
    }
    return Random(hash).next();
}

} // namespace rfs
