#pragma once

#include "core/annotation/annotated_corpus.h"
#include "core/annotation/decision.h"

#include <map>
#include <unordered_map>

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

    [[nodiscard]] std::string id() const { return batch->idOf(static_cast<int>(decision - batch->decisions.data())); }
};

/// A DecisionStatus says what has become of a decision that is not undone.
enum class DecisionStatus {
    InEffect,
    Unmatched,  ///< Its mention is not found, or the label set lacks its form.
    Conflict,   ///< The file's label has changed since. That stands until somebody decides again.
    Settled,    ///< It was in conflict, and somebody has decided again.
    Reattached, ///< A later decision has carried it over to another mention.
    Dropped,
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
    LoggedBatches done;                   ///< In effect, in the order of the log.
    LoggedBatches undoable;               ///< Those that are no audit answers. Undo takes the last.
    LoggedBatches undone;                 ///< Redo takes the last.
    std::vector<DecisionRef> unmatched;   ///< These wait for a person. Skips and the like are not among them.
    std::map<int, DecisionRef> conflicts; ///< They go by mention.
    std::unordered_map<const Decision*, DecisionStatus> notInEffect; ///< This has all such decisions of `done`.

    /// For each mention that has one, the last decision in effect with this verdict.
    [[nodiscard]] std::map<int, DecisionRef> latest(Verdict verdict) const;
    /// Returns a problem for each unmatched decision and each conflict.
    [[nodiscard]] std::vector<Problem> problems() const;
    /// Returns a sentence on the unmatched decisions and one on the conflicts, if there are any.
    [[nodiscard]] std::vector<std::string> notices() const;
};

/// Says in a sentence what was decided about a mention, and what its file had then and has now.
[[nodiscard]] std::string describeConflict(const Corpus& corpus, int mention, DecisionRef decision);

/// Plays the user's own batches over the files' labels.
[[nodiscard]] ReviewState replay(const AnnotatedCorpus& files, const LoggedBatches& log);
/// The colleagues' batches that they have not undone, oldest first.
[[nodiscard]] LoggedBatches importedInEffect(const LoggedBatches& log);

} // namespace rfs
