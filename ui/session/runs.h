#pragma once

#include "ui/session/open_project.h"

#include <QPointer>

class QTimer;

namespace rfs::ui {

/// Runs lists the open project's runs, and holds the selected one with its model. A run is loaded off the GUI thread,
/// and the one before it stays selected until both its predictions and its model are there.
class Runs : public QObject {
    Q_OBJECT

public:
    /// While `jobs` is busy, the project's folder is not watched for runs.
    Runs(OpenProject& project, const JobQueue& jobs, Messages& messages, QObject* parent);

    /// The oldest comes first.
    [[nodiscard]] const std::vector<RunInfo>& all() const { return m_listing.runs; }
    /// Describes the runs that cannot be read.
    [[nodiscard]] const std::vector<Problem>& problems() const { return m_listing.problems; }
    void reloadList();
    /// An empty name gives it that of its model again.
    void rename(const std::string& id, const std::string& name);
    void remove(const std::string& id);
    /// For those of the options that name a file, returns what the project's latest run with that option had.
    [[nodiscard]] std::map<std::string, std::string> lastPaths(const std::vector<Option>& options) const;

    // Both are null if no run is selected.
    [[nodiscard]] const Run* selected() const { return m_selected.get(); }
    [[nodiscard]] std::shared_ptr<const Model> model() const { return m_model; }
    /// Tells which mentions the selected run was trained on, which its views use too. Without a run, it is the paper's.
    [[nodiscard]] Selection trainingSelection() const
    {
        return m_selected ? m_selected->info.request.selection : Selection::Paper;
    }

    /// Returns the run that chooses words: the selected one if it does, or else the newest that does, or else null.
    [[nodiscard]] const RunInfo* wordsRun() const;

    /// Starts to load the run, and drops any that is still being loaded. It does not wait for the session's jobs.
    void select(const std::string& id);
    /// Selects a run that is in memory already, such as one that has just been trained.
    void selectLoaded(std::shared_ptr<const Run> run, std::shared_ptr<const Model> model);
    [[nodiscard]] bool isLoading() const { return m_loading.has_value(); }
    /// Returns the id of the run that is being loaded, or else that of the selected one, or else an empty string.
    [[nodiscard]] std::string chosenId() const;
    /// Counts the choices made with select(), so that a job can tell whether one has been made since it was queued.
    [[nodiscard]] int choiceCount() const { return m_choiceCount; }
    /// Calls `action` as soon as no run is being loaded, which may be at once, and whether or not the loading went
    /// well. It is dropped if `context` is deleted or another project is opened first.
    void afterLoading(QObject* context, const std::function<void()>& action);

    /// Returns the runs that a presentation sets beside the selected one: as chosen, or else the best of two other
    /// models.
    [[nodiscard]] std::vector<std::string> rivals() const;
    void setRivals(std::vector<std::string> runs);

Q_SIGNALS:
    void listChanged();
    void selectedChanged();
    /// The run that was being loaded will not come, so lists go back to chosenId().
    void loadingAbandoned();
    void rivalsChanged();

private:
    void startOver();
    void load(const std::string& id);
    /// The selected run stays, without predictions for the edited texts, until its model has been asked again.
    void followEdit(const Corpus& before);
    /// Picks up runs that another process has added or removed.
    void watchFolder();
    /// Returns the newest run whose classes the corpus still has, or null.
    [[nodiscard]] const RunInfo* newest() const;
    void selectNewest();
    void handleFailure(const QString& message);
    void stopLoading();
    void callWaiting();

    OpenProject& m_project;
    const JobQueue& m_jobs;
    Messages& m_messages;
    JobQueue* m_loads;
    QTimer* m_editPause; ///< While edits follow each other closely, no run is loaded.
    RunStore::Listing m_listing;
    std::filesystem::file_time_type m_folderChanged;
    std::shared_ptr<const Run> m_selected;
    std::shared_ptr<const Model> m_model;
    std::optional<std::string> m_loading;
    int m_choiceCount = 0;
    std::vector<std::pair<QPointer<QObject>, std::function<void()>>> m_waiting;
    std::optional<std::vector<std::string>> m_rivals;
};

} // namespace rfs::ui
