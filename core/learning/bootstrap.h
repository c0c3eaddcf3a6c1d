#pragma once

#include "core/learning/scores.h"

namespace rfs {

/// An Interval is the middle 95% of a bootstrap's values.
struct Interval {
    double low = 0;
    double high = 0;

    [[nodiscard]] static Interval of(std::vector<double> values);
};

/// Draws whole entries with replacement, because the texts of an entry paraphrase each other. Every system is scored on
/// the same draws. The result has, for each system, the scores of each draw.
[[nodiscard]] std::vector<std::vector<Scores>> bootstrapByEntry(const std::vector<int>& entries,
                                                                const std::vector<int>& gold,
                                                                const std::vector<std::vector<int>>& systems,
                                                                int classes, int draws, int seed);

} // namespace rfs
