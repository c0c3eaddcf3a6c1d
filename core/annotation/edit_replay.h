#pragma once

#include "core/annotation/logged_batch.h"

#include <functional>
#include <set>

namespace rfs {

/// EditsInEffect are what a log's edits add up to.
struct EditsInEffect {
    std::map<int, std::vector<Mark>> marks;   ///< This has each text that differs from the files.
    EditedTexts texts;                        ///< These are the same texts, built.
    std::set<int> deleted;                    ///< These are origins.
    std::map<int, const Decision*> additions; ///< They go by origin, and include those that were deleted again.
    std::set<const Decision*> failed;         ///< The text cannot hold these, or their mention was never added.
};

/// Plays the edits of these batches for which `counts` holds. Texts that `last` has already are not built again.
[[nodiscard]] EditsInEffect replayEdits(const Corpus& files, const LoggedBatches& done, const EditsInEffect* last,
                                        const std::function<bool(DecisionRef)>& counts);

/// Carries out one edit on the marks of a text. Returns false if they lack its mention.
bool applyEdit(std::vector<Mark>& marks, Verdict verdict, const Mark& after);

} // namespace rfs
