#pragma once

#include "core/project/workspace.h"

namespace rfs {

/// A ranking holds each mention's out-of-fold probability of each form. The model's queue is made from it.
struct Ranking {
    Matrix probabilities;
    std::uint64_t stamp = 0; ///< This is a hash of the labels and the seed that it was computed with.
};

/// Ranks under the labels in effect, and keeps the result in the project's cache.
[[nodiscard]] Ranking rankMentions(const Workspace& workspace, int seed, const Work& work);
/// Returns the last ranking of this corpus, whatever has been decided since.
[[nodiscard]] std::optional<Ranking> cachedRanking(const Workspace& workspace);

} // namespace rfs
