#pragma once

#include "core/analysis/comparison.h"
#include "core/analysis/mention_filter.h"
#include "core/project/review_settings.h"
#include "core/workflows/study.h"
#include "core/workflows/transfer.h"
#include "ui/session/job_queue.h"

namespace rfs::ui {

/// The window's one shared state: project, run, filter and selected mention. Views talk to it, never to each other.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Catalog& catalog, QObject* parent = nullptr);
    ~Session() override;

    [[nodiscard]] const Catalog& catalog() const { return m_catalog; }
    /// For the long work that the status bar shows.
    [[nodiscard]] JobQueue& jobs() const { return *m_jobs; }
    /// Runs `action`, and turns an error into failed(). Returns whether it went well.
    bool attempt(const std::function<void()>& action);

    // Opening cancels all jobs. If it fails, what was open stays open.
    /// A project, a pack, or a corpus in the project that is kept for it.
    void open(const Path& path);
    /// The demo corpus. It trains those of the catalog's demo models that have no run, since the tour shows them.
    void openDemo();
    void openWith(const std::function<Workspace(const Work&)>& opener);
    /// Picks up decisions that another process has added.
    void catchUp();

    /// While it is set, decisions, training and every other change to the project are refused.
    void setReadOnly(bool readOnly) { m_readOnly = readOnly; }
    [[nodiscard]] bool isReadOnly() const { return m_readOnly; }

    [[nodiscard]] bool isOpen() const { return m_workspace != nullptr; }
    /// These need an open project. A job takes a copy of the workspace.
    [[nodiscard]] const Workspace& workspace() const { return *m_workspace; }
    [[nodiscard]] const LabelledCorpus& data() const { return m_workspace->data(); }
    [[nodiscard]] const Corpus& corpus() const { return data().corpus(); }
    [[nodiscard]] const MentionIndex& index() const { return *m_index; }

    [[nodiscard]] const RunStore::Listing& runs() const { return m_runs; }
    /// Null if none is selected.
    [[nodiscard]] const Run* run() const { return m_run.get(); }
    [[nodiscard]] std::shared_ptr<const Model> model() const { return m_model; }
    /// The run's selection, which its views use; without a run, the paper's.
    [[nodiscard]] Selection selection() const { return m_run ? m_run->info.request.selection : Selection::Paper; }
    void selectRun(const std::string& id);
    void removeRun(const std::string& id);
    /// The runs that a presentation sets beside the selected one: as chosen, or else the best of two other models.
    [[nodiscard]] std::vector<std::string> rivals() const;
    /// With nothing, they are left to the session again.
    void setRivals(std::optional<std::vector<std::string>> runs);
    /// For those of the options that name a file, what the project's latest run with that option had.
    [[nodiscard]] std::map<std::string, std::string> lastPaths(const std::vector<Option>& options) const;
    void train(const RunRequest& request);
    /// Repeats the selected run on the labels in effect, and compares the two.
    void retrain();
    /// Whether a run is selected that was trained on this corpus.
    [[nodiscard]] bool canRetrain() const { return m_run && !m_run->info.transfer; }
    /// Applies a run of the project in `folder` to the open corpus, and keeps the result as a run.
    void bringRun(const Path& folder, const RunInfo& run, const FormMapping& mapping);
    /// Side by side if both were trained on the same labels; otherwise each against both sets.
    void compareWith(const std::string& otherRun);
    /// Tuning and several seeds.
    void study(const StudyRequest& request);
    /// Queues a job that trains many runs. Whenever it tells of its progress, the new ones are listed.
    using Teller = std::function<void(const std::string&)>;
    using LongJob = std::function<std::function<void()>(const Work&, const Teller&)>;
    void addLongJob(const QString& title, const LongJob& job);
    /// Queues a job that the user has asked for and would miss, such as an export.
    void addKeptJob(const QString& title, const JobQueue::Task& task);
    [[nodiscard]] bool isTraining() const { return m_training || m_longJobs > 0; }
    /// The titles of the kept jobs that have not ended.
    [[nodiscard]] const QStringList& keptJobs() const { return m_keptJobs; }
    /// The model that is being trained, and its epochs so far.
    struct LiveTraining {
        std::string model;
        std::vector<Epoch> curve;
    };
    [[nodiscard]] const std::optional<LiveTraining>& training() const { return m_training; }

    [[nodiscard]] const MentionFilter& filter() const { return m_filter; }
    void setFilter(const MentionFilter& filter);
    /// Filters the browser to exactly these, and shows it.
    void listMentions(MentionFilter::List mentions, const QString& title);
    [[nodiscard]] int mention() const { return m_mention; }
    void selectMention(int mention);

    [[nodiscard]] static std::string author();
    /// Makes one change to the decision log. Views hear of it only once it is on the disk.
    bool changeLog(const QString& verb, const std::function<DecisionLog::Outcome(DecisionLog&)>& change);
    /// The last decision, or the one with this UUID. Both go to the mentions concerned.
    void undo(const std::string& uuid = {});
    void redo();
    /// Adds or removes a feature of the user's, and opens the project again with it. Returns whether it went well.
    bool changeFeatures(const std::function<void(const Workspace&)>& change);
    void changeGuideline(const std::map<std::string, std::string>& answers);
    /// Opens the project again under it.
    void changeLabelSet(const LabelSet& labels);

Q_SIGNALS:
    /// The open project, if any, is about to be replaced: drop everything that points into it.
    void closing();
    void opened();
    void labelsChanged();
    /// The selected mention's decision has been undone or redone.
    void revisited();
    void guidelineChanged();
    void runsChanged();
    void runChanged();
    void rivalsChanged();
    void trainingChanged();
    void filterChanged();
    void mentionChanged();
    void compared(const rfs::Comparison& comparison);

    void sideBySideWanted(const rfs::Run& first, const rfs::Run& second);
    void announced(const QString& message);
    void failed(const QString& message);
    void corpusAmbiguous(const QString& message, const QStringList& choices);
    void corpusMissing(const QString& message, const QString& project);

    // Requests from a view to the window.
    void openWanted();
    void trainingWanted();
    void importWanted();
    void viewWanted(const QString& name);

private:
    void adopt(const Workspace& workspace, std::shared_ptr<const MentionIndex> index);
    void revisit(const QString& verb, const std::function<DecisionLog::Outcome(DecisionLog&)>& change);
    /// Says so, and returns true, if the session is read-only.
    bool refusesChanges();
    void selectNewestRun();
    /// Picks up runs that another process has added or removed.
    void watchRuns();
    void listRuns();
    void setRun(std::shared_ptr<const Run> run, std::shared_ptr<const Model> model);
    /// From any thread.
    void publish(const LiveTraining& training);
    void startTraining(const RunRequest& request, const std::function<void(const Run&)>& then);

    const Catalog& m_catalog;
    std::unique_ptr<Workspace> m_workspace;
    std::shared_ptr<const MentionIndex> m_index;
    RunStore::Listing m_runs;
    std::filesystem::file_time_type m_runsChanged;
    std::shared_ptr<const Run> m_run;
    std::shared_ptr<const Model> m_model;
    std::optional<LiveTraining> m_training;
    std::optional<std::vector<std::string>> m_rivals;
    QStringList m_keptJobs;
    bool m_readOnly = false;
    int m_longJobs = 0;
    int m_runChoices = 0; ///< A job selects its run only if no other has been chosen since it was queued.
    MentionFilter m_filter;
    int m_mention = 0;
    JobQueue* m_jobs;
};

} // namespace rfs::ui
