#pragma once

#include "core/corpus/history/text_history.h"
#include "core/project/project.h"
#include "core/storage/database.h"

// What a project remembers of its corpus's texts is one row in its database.
namespace rfs {

/// Returns the project's history, which is empty if the project has never been opened in this format.
[[nodiscard]] TextHistory readHistory(const Project& project);

/// A HistoryUpdate continues a project's history with its corpus as it has just been read.
class HistoryUpdate {
public:
    /// Gives the corpus's texts their keys, and under a seeded split the splits that they had. It writes nothing.
    HistoryUpdate(const Project& project, Corpus& corpus);

    /// For each text, it says whether the project meets it for the first time. It is empty if nothing has changed.
    [[nodiscard]] const std::vector<bool>& freshTexts() const { return m_isFresh; }
    [[nodiscard]] bool isNeeded() const { return m_next != nullptr; }
    /// It must be called inside a transaction.
    void store(Database& database) const;

private:
    std::string m_stamp;
    bool m_hasChanged = false;
    std::vector<bool> m_isFresh;
    std::shared_ptr<const TextHistory> m_next; ///< It is null if the stored history is up to date.
};

} // namespace rfs
