#pragma once

#include "core/annotation/review_state.h"

namespace rfs {

class Database;

/// The DecisionLog holds a project's decisions, as an append-only overlay on the corpus's labels. Each change is one
/// transaction, and is on the disk before state() shows it. Other processes may write too; every change first catches
/// up with them.
class DecisionLog {
public:
    /// `files` has the labels of the corpus's files.
    DecisionLog(Path databaseFile, AnnotatedCorpus files);

    [[nodiscard]] const ReviewState& state() const { return *m_state; }
    /// Everything, oldest first: undone and imported batches too.
    [[nodiscard]] const LoggedBatches& batches() const { return m_batches; }

    /// "in effect", "undone" or "imported"; empty for an undo or a redo.
    [[nodiscard]] std::string statusOf(const LoggedBatch& logged) const;

    /// Its summary; for an undo or a redo, with that of its target.
    [[nodiscard]] std::string describe(const DecisionBatch& batch) const;

    struct Note {
        std::string author;
        std::string reason;
        DecisionBatch::Kind kind = DecisionBatch::Kind::Decide;
        std::string target;
        std::string scope;
    };
    struct Outcome {
        int changed = 0;     ///< Labels that differ from before.
        int mentions = 0;    ///< Mentions that the batch covers; 0 if there was nothing to do.
        std::string summary; ///< Of the batch that was made, undone or redone.
        int firstMention = -1;
    };
    Outcome decide(const std::vector<Choice>& choices, const Note& note);
    /// Takes back the last decision, or the one whose UUID starts with `uuid`; later ones stay in effect.
    /// Throws an InputError if that names no single decision in effect.
    Outcome undo(const std::string& author, const std::string& uuid = {});
    Outcome redo(const std::string& author);
    /// Adds a colleague's batches, but for those already here. Returns how many were new.
    int import(const std::vector<DecisionBatch>& batches);

    /// Reads what other processes have added. Returns whether there was anything.
    bool refresh();

private:
    /// Calls `make` inside a transaction, on an up-to-date state, and appends what it returns.
    int append(const std::function<std::vector<DecisionBatch>()>& make);
    Outcome revisit(DecisionBatch::Kind kind, const std::string& author, const std::string& uuid);
    bool catchUp(Database& database);
    void adopt(std::vector<DecisionBatch> batches);

    Path m_databaseFile;
    AnnotatedCorpus m_files;
    std::shared_ptr<const std::unordered_map<std::string_view, int>> m_mentionOfId;
    LoggedBatches m_batches;
    std::shared_ptr<const ReviewState> m_state;
};

} // namespace rfs
