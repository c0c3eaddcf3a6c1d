#include "ui/session/session.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/reader.h"
#include "core/features/discourse.h"
#include "core/project/review_settings.h"
#include "core/teaching/demo.h"
#include "core/teaching/lessons.h"
#include "core/teaching/pack.h"
#include "ui/shared/strings.h"

#include <QSettings>
#include <QTimer>
#include <Qt>

#include <set>
#include <utility>

namespace rfs::ui {
namespace {

/// A repeated mention that no model has trained on says more at first sight than the first line of the first file.
int openingMention(const LabelledCorpus& data)
{
    for (const int mention : data.labelled(Selection::Paper, reportedSplit(data, Selection::Paper))) {
        if (antecedentOf(data.dataset(Selection::Paper).inputs()[mention])) {
            return mention;
        }
    }
    return 0;
}

} // namespace

Session::Session(const Catalog& catalog, QObject* parent)
    : QObject(parent), m_catalog(catalog), m_jobs(new JobQueue(this))
{
    connect(m_jobs, &JobQueue::failed, this, &Session::failed);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &Session::watchRuns);
    timer->start(1000);
}

Session::~Session()
{
    delete m_jobs; // Before the members that a running job reads.
}

bool Session::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const std::runtime_error& error) {
        Q_EMIT failed(QString::fromUtf8(error.what()));
        return false;
    }
}

void Session::open(const Path& path)
{
    openWith([this, path](const Work& work) {
        if (isPack(path)) {
            return Workspace(m_catalog, Project(openPack(path, work.progress)), work);
        }
        return Project::isAt(path) ? Workspace(m_catalog, Project(path), work)
                                   : Workspace::forCorpus(m_catalog, path, work);
    });
}

void Session::openDemo()
{
    openWith([this](const Work& work) {
        Workspace workspace = Workspace::forCorpus(m_catalog, installDemoCorpus(), work);
        const std::vector<RunInfo> runs = workspace.project().runs().list().runs;
        for (const std::string& model : m_catalog.demoModels) {
            // Small batches, because a few hundred texts give few steps.
            RunRequest request{.model = model, .settings = {{"batch", "8"}, {"size", "64"}}};
            std::erase_if(request.settings, [&](const auto& setting) {
                const std::vector<Option>& options = m_catalog.model(model).options;
                return std::ranges::find(options, setting.first, &Option::key) == options.end();
            });
            if (runCalled(runs, model) == nullptr) {
                static_cast<void>(workspace.train(request, work));
            }
        }
        return workspace;
    });
}

void Session::openWith(const std::function<Workspace(const Work&)>& opener)
{
    m_jobs->cancel();
    m_jobs->add([this, opener](const Work& work) -> std::function<void()> {
        try {
            const Workspace workspace = opener(work);
            return [this, workspace, index = std::make_shared<const MentionIndex>(workspace.data().corpus())] {
                adopt(workspace, index);
            };
        } catch (const AmbiguousCorpus& error) {
            QStringList choices;
            for (const Path& choice : error.choices()) {
                choices << qs(choice.string());
            }
            return [this, choices, message = qs(error.what())] { Q_EMIT corpusAmbiguous(message, choices); };
        } catch (const MissingCorpus& error) {
            return [this, problem = error.problem()] { Q_EMIT corpusMissing(qs(problem.cause), qs(problem.file)); };
        }
    });
}

void Session::adopt(const Workspace& workspace, std::shared_ptr<const MentionIndex> index)
{
    m_jobs->cancel(); // Whatever was asked of the last project while this one loaded.
    Q_EMIT closing();
    m_workspace = std::make_unique<Workspace>(workspace);
    m_index = std::move(index);
    m_runs = m_workspace->project().runs().list();
    m_run.reset();
    m_model.reset();
    m_rivals.reset();
    m_filter = {};
    m_mention = openingMention(data());
    Q_EMIT opened();
    if (!m_run) {
        selectNewestRun();
    }
}

void Session::selectNewestRun()
{
    const auto newest = std::find_if(m_runs.runs.rbegin(), m_runs.runs.rend(),
                                     [this](const RunInfo& run) { return run.fits(corpus().scheme); });
    if (newest != m_runs.runs.rend()) {
        selectRun(std::string(newest->id));
    }
}

bool Session::refusesChanges()
{
    if (m_readOnly) {
        Q_EMIT announced(tr("A presentation changes nothing. Press Esc to leave it."));
    }
    return m_readOnly;
}

void Session::catchUp()
{
    if (!isOpen()) {
        return;
    }
    try {
        if (m_workspace->changeLog([](DecisionLog& log) { return log.refresh(); })) {
            Q_EMIT labelsChanged();
        }
    } catch (const InputError& error) {
        // No dialog: closing it would activate the window and bring us here again.
        Q_EMIT announced(qs(error.what()));
    }
}

void Session::watchRuns()
{
    if (!isOpen() || m_jobs->isBusy()) {
        return;
    }
    const auto changed = m_workspace->project().runs().lastChange();
    if (std::exchange(m_runsChanged, changed) != changed) {
        listRuns();
    }
}

void Session::listRuns()
{
    const RunStore::Listing before = std::exchange(m_runs, m_workspace->project().runs().list());
    const auto sameId = [](const RunInfo& a, const RunInfo& b) { return a.id == b.id; };
    if (!std::equal(before.runs.begin(), before.runs.end(), m_runs.runs.begin(), m_runs.runs.end(), sameId) ||
        before.problems.size() != m_runs.problems.size()) {
        Q_EMIT runsChanged();
        if (before.runs.empty() && !m_jobs->isBusy()) {
            selectNewestRun();
        }
    }
}

void Session::setRun(std::shared_ptr<const Run> run, std::shared_ptr<const Model> model)
{
    // A class's number, and a chart's list, mean nothing under another run.
    if (!run || !m_run || run->task.labels != m_run->task.labels) {
        m_filter.predicted = kNoLabel;
        m_filter.goldForms.resize(m_filter.goldForms.size() == 1 ? 1 : 0);
    }
    m_filter.outcome = run ? m_filter.outcome : MentionFilter::Outcome::Any;
    m_filter.list.reset();
    m_filter.listTitle.clear();
    m_run = std::move(run);
    m_model = std::move(model);
    Q_EMIT runChanged();
}

void Session::selectRun(const std::string& id)
{
    if (m_run && m_run->info.id == id) {
        return;
    }
    ++m_runChoices;
    const bool loaded = attempt([&] {
        const RunStore store = m_workspace->project().runs();
        const RunInfo info = store.find(id);
        setRun(std::make_shared<const Run>(store.load(info, data())), m_workspace->loadModel(info));
    });
    if (!loaded) {
        Q_EMIT runsChanged(); // Lists go back to the run that is still selected.
    }
}

void Session::removeRun(const std::string& id)
{
    const RunStore store = m_workspace->project().runs();
    if (!refusesChanges() && attempt([&] { store.remove(store.find(id)); })) {
        listRuns();
        setRun(nullptr, nullptr);
        selectNewestRun();
    }
}

std::vector<std::string> Session::rivals() const
{
    std::vector<RunInfo> runs = m_runs.runs;
    std::erase_if(runs, [this](const RunInfo& run) {
        return !m_run || run.id == m_run->info.id || !run.fits(corpus().scheme) ||
               (m_rivals && !contains(*m_rivals, run.id));
    });
    sortBy(runs, [this](const RunInfo& run) {
        return std::pair(run.request.ways != m_run->task.ways(), -run.dev.macro().f1);
    });
    std::vector<std::string> ids;
    std::set<std::string> models{m_run ? m_run->info.request.model : ""};
    for (const RunInfo& run : runs) {
        if (ids.size() < 2 && (models.insert(run.request.model).second || m_rivals)) {
            ids.push_back(run.id);
        }
    }
    return ids;
}

void Session::setRivals(std::optional<std::vector<std::string>> runs)
{
    m_rivals = std::move(runs);
    Q_EMIT rivalsChanged();
}

void Session::setFilter(const MentionFilter& filter)
{
    if (filter != m_filter) {
        m_filter = filter;
        Q_EMIT filterChanged();
    }
}

void Session::listMentions(MentionFilter::List mentions, const QString& title)
{
    setFilter(
        {.list = std::make_shared<const MentionFilter::List>(std::move(mentions)), .listTitle = title.toStdString()});
    Q_EMIT viewWanted("mentions");
}

void Session::selectMention(int mention)
{
    if (mention != m_mention) {
        m_mention = mention;
        Q_EMIT mentionChanged();
    }
}

std::string Session::author()
{
    return QSettings().value("author", qs(defaultAuthor())).toString().toStdString();
}

bool Session::changeLog(const QString& verb, const std::function<DecisionLog::Outcome(DecisionLog&)>& change)
{
    if (refusesChanges()) {
        return false;
    }
    DecisionLog::Outcome outcome;
    const bool done = attempt([&] { outcome = m_workspace->changeLog(change); });
    Q_EMIT labelsChanged(); // Even a failed change may have caught up with another writer.
    if (outcome.mentions > 0) {
        Q_EMIT announced(
            tr("%1: %2. %3 changed.").arg(verb, qs(outcome.summary), qs(counted(outcome.changed, "label"))));
    }
    return done;
}

void Session::revisit(const QString& verb, const std::function<DecisionLog::Outcome(DecisionLog&)>& change)
{
    changeLog(verb, [&](DecisionLog& log) {
        DecisionLog::Outcome outcome = change(log);
        if (outcome.firstMention >= 0) {
            selectMention(outcome.firstMention);
            Q_EMIT revisited();
        }
        return outcome;
    });
}

void Session::undo(const std::string& uuid)
{
    revisit(tr("Undone"), [&](DecisionLog& log) { return log.undo(author(), uuid); });
}

void Session::redo()
{
    revisit(tr("Redone"), [](DecisionLog& log) { return log.redo(author()); });
}

bool Session::changeFeatures(const std::function<void(const Workspace&)>& change)
{
    if (refusesChanges() || !attempt([&] { change(*m_workspace); })) {
        return false;
    }
    if (isTraining()) {
        Q_EMIT announced(tr("The change is saved. It shows once the project is opened again, after the training."));
        return true;
    }
    // The same corpus, so the place in it stays.
    connect(
        this, &Session::opened, this,
        [this, folder = m_workspace->project().folder(), run = m_run ? m_run->info.id : "", mention = m_mention] {
            if (m_workspace->project().folder() == folder && !run.empty()) {
                selectRun(run);
                selectMention(std::min(mention, data().size() - 1));
            }
        },
        Qt::SingleShotConnection);
    open(m_workspace->project().folder());
    return true;
}

void Session::changeGuideline(const std::map<std::string, std::string>& answers)
{
    if (!refusesChanges() && attempt([&] { rfs::changeGuideline(m_workspace->project(), answers); })) {
        Q_EMIT guidelineChanged();
    }
}

void Session::changeLabelSet(const LabelSet& labels)
{
    if (!refusesChanges()) {
        openWith([this, labels, project = m_workspace->project()](const Work& work) {
            return Workspace::withLabels(m_catalog, project, labels, work);
        });
    }
}

} // namespace rfs::ui
