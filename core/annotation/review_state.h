#pragma once

#include "core/annotation/annotated_corpus.h"
#include "core/annotation/decision.h"

#include <map>

namespace rfs {

/// A LoggedBatch is a batch of the log, matched to an open corpus.
struct LoggedBatch {
    DecisionBatch batch;
    std::vector<int> mentions; ///< For each decision; -1 where it no longer fits.
};
using LoggedBatches = std::vector<std::shared_ptr<const LoggedBatch>>;

/// A DecisionRef points to a decision in the log, which outlives it.
struct DecisionRef {
    const DecisionBatch* batch = nullptr;
    const Decision* decision = nullptr;
};

/// The ReviewState is what the user's own decisions add up to.
struct ReviewState {
    struct Marks {
        bool judged : 1 = false;   ///< Relabelled, or confirmed as right.
        bool followed : 1 = false; ///< Judged by accepting the guideline's suggestion.
        bool held : 1 = false;
        bool flagged : 1 = false;
        bool dismissed : 1 = false;
        bool skipped : 1 = false;
    };

    AnnotatedCorpus data;
    std::vector<Marks> marks;
    LoggedBatches done;     ///< In effect, in the order of the log.
    LoggedBatches undoable; ///< Those that are no audit answers. Undo takes the last.
    LoggedBatches undone;   ///< Redo takes the last.
    std::vector<DecisionRef> unmatched;

    /// For each mention that has one, the last decision in effect with this verdict.
    [[nodiscard]] std::map<int, DecisionRef> latest(Verdict verdict) const;
    /// The unmatched decisions, each with the reason why it does not fit.
    [[nodiscard]] std::vector<Problem> problems() const;
};

/// Plays the user's own batches over the files' labels.
[[nodiscard]] ReviewState replay(const AnnotatedCorpus& files, const LoggedBatches& log);
/// The colleagues' batches that they have not undone, oldest first.
[[nodiscard]] LoggedBatches importedInEffect(const LoggedBatches& log);

} // namespace rfs
