#pragma once

#include "core/annotation/review_state.h"

#include <unordered_set>

namespace rfs {

/// A LogListing tells what each entry of a decision log did, and what has become of it.
class LogListing {
public:
    LogListing(LoggedBatches batches, ReviewState state);

    /// Returns everything, oldest first: undone and imported batches too.
    [[nodiscard]] const LoggedBatches& batches() const { return m_batches; }
    [[nodiscard]] const ReviewState& state() const { return m_state; }

    /// Returns the status that its decisions share, or else "partly in effect". It is empty for an undo or a redo.
    [[nodiscard]] std::string statusOf(const LoggedBatch& logged) const;
    /// Returns "imported", "undone", or the name of a DecisionStatus, such as "in effect".
    [[nodiscard]] std::string statusOf(const LoggedBatch& logged, const Decision& decision) const;
    [[nodiscard]] bool canUndo(const LoggedBatch& logged) const { return m_done.contains(&logged); }
    /// Returns its summary; for an undo or a redo, with that of its target.
    [[nodiscard]] std::string describe(const DecisionBatch& batch) const;

private:
    LoggedBatches m_batches;
    ReviewState m_state;
    std::unordered_set<const LoggedBatch*> m_done;
    std::unordered_map<std::string_view, const DecisionBatch*> m_byUuid;
};

} // namespace rfs
