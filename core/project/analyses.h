#pragma once

#include "core/importance/importance.h"

#include "core/project/workspace.h"

// Analyses of a whole project that take seconds, kept in its cache.

namespace rfs {

/// Under the labels of `data`, which may be the workspace's or those of its files.
[[nodiscard]] Importance findImportance(const Workspace& workspace, const LabelledCorpus& data,
                                        const ImportanceRequest& request, const Work& work);
[[nodiscard]] std::optional<Importance> cachedImportance(const Workspace& workspace, const LabelledCorpus& data,
                                                         const ImportanceRequest& request);

/// Out-of-fold probabilities of each form, behind the model queue.
struct Ranking {
    Matrix probabilities;
    std::uint64_t stamp = 0; ///< Of the labels and the seed that it was computed with.
};
[[nodiscard]] Ranking rankMentions(const Workspace& workspace, int seed, const Work& work);
/// The last ranking of this corpus, whatever has been decided since.
[[nodiscard]] std::optional<Ranking> cachedRanking(const Workspace& workspace);

} // namespace rfs
