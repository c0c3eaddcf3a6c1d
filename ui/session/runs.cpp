#include "ui/session/runs.h"

#include "core/base/containers.h"
#include "core/project/run_removal.h"

#include <QTimer>

#include <set>
#include <utility>

namespace rfs::ui {

Runs::Runs(OpenProject& project, const JobQueue& jobs, Messages& messages, QObject* parent)
    : QObject(parent), m_project(project), m_jobs(jobs), m_messages(messages), m_loads(new JobQueue(this)),
      m_editPause(new QTimer(this))
{
    m_editPause->setSingleShot(true);
    m_editPause->setInterval(400);
    connect(m_editPause, &QTimer::timeout, this, [this] { load(chosenId()); });
    connect(&project, &OpenProject::mentionsEdited, this, &Runs::followEdit);
    connect(&project, &OpenProject::opened, this, &Runs::startOver);
    connect(m_loads, &JobQueue::failed, this, &Runs::handleFailure);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &Runs::watchFolder);
    timer->start(1000);
}

void Runs::startOver()
{
    stopLoading();
    m_waiting.clear();
    m_listing = m_project.workspace().project().runs().list();
    m_selected.reset();
    m_model.reset();
    m_rivals.reset();
    selectNewest();
}

void Runs::watchFolder()
{
    if (!m_project.isOpen() || m_jobs.isBusy()) {
        return;
    }
    const auto changed = m_project.workspace().project().runs().lastChange();
    if (std::exchange(m_folderChanged, changed) != changed) {
        reloadList();
    }
}

void Runs::reloadList()
{
    const RunStore::Listing before = std::exchange(m_listing, m_project.workspace().project().runs().list());
    const auto listed = m_selected ? std::ranges::find(all(), m_selected->info.id, &RunInfo::id) : all().end();
    if (listed != all().end() && listed->name != m_selected->info.name) {
        auto renamed = std::make_shared<Run>(*m_selected);
        renamed->info.name = listed->name;
        m_selected = std::move(renamed);
        Q_EMIT selectedChanged();
    }
    const auto isSame = [](const RunInfo& a, const RunInfo& b) { return a.id == b.id && a.name == b.name; };
    if (!std::ranges::equal(before.runs, m_listing.runs, isSame) ||
        before.problems.size() != m_listing.problems.size()) {
        Q_EMIT listChanged();
        if (before.runs.empty() && !m_jobs.isBusy()) {
            selectNewest();
        }
    }
}

void Runs::rename(const std::string& id, const std::string& name)
{
    const RunStore store = m_project.workspace().project().runs();
    if (!m_project.refusesChanges() && m_messages.attempt([&] { store.rename(store.find(id), name); })) {
        reloadList();
    }
}

void Runs::remove(const std::string& id)
{
    const Project& project = m_project.workspace().project();
    if (m_project.refusesChanges() || !m_messages.attempt([&] { removeRun(project, project.runs().find(id)); })) {
        return;
    }
    stopLoading();
    reloadList();
    m_selected.reset();
    m_model.reset();
    selectNewest();
    Q_EMIT selectedChanged();
    callWaiting();
}

std::map<std::string, std::string> Runs::lastPaths(const std::vector<Option>& options) const
{
    std::map<std::string, std::string> paths;
    for (const RunInfo& run : m_listing.runs) {
        for (const Option& option : options) {
            if (option.names != Option::Names::Nothing && run.request.settings.contains(option.key)) {
                paths[option.key] = run.request.settings.at(option.key);
            }
        }
    }
    return paths;
}

const RunInfo* Runs::newest() const
{
    const auto found = std::find_if(m_listing.runs.rbegin(), m_listing.runs.rend(),
                                    [this](const RunInfo& run) { return run.fits(m_project.corpus().scheme); });
    return found != m_listing.runs.rend() ? &*found : nullptr;
}

void Runs::selectNewest()
{
    if (const RunInfo* run = newest(); run != nullptr) {
        select(run->id);
    }
}

std::string Runs::chosenId() const
{
    return m_loading.value_or(m_selected ? m_selected->info.id : std::string());
}

const RunInfo* Runs::wordsRun() const
{
    if (m_selected && !m_selected->info.words.empty()) {
        return &m_selected->info;
    }
    const auto found = std::find_if(all().rbegin(), all().rend(), [this](const RunInfo& run) {
        return !run.words.empty() && run.fits(m_project.corpus().scheme);
    });
    return found == all().rend() ? nullptr : &*found;
}

void Runs::select(const std::string& id)
{
    if (!id.empty() && id == chosenId()) {
        return;
    }
    ++m_choiceCount;
    stopLoading();
    if (m_selected && m_selected->info.id == id && !contains(m_selected->predicted, kNoLabel)) {
        Q_EMIT loadingAbandoned();
        callWaiting();
        return;
    }
    load(id);
}

void Runs::followEdit(const Corpus& before)
{
    const std::string id = chosenId();
    const bool hasRun = m_selected || isLoading();
    stopLoading();
    if (m_selected) {
        m_selected = std::make_shared<const Run>(m_selected->afterEdit(before, m_project.corpus()));
    }
    if (hasRun) {
        m_loading = id;
        m_editPause->start();
    }
}

void Runs::load(const std::string& id)
{
    m_loading = id;
    m_loads->add([this, id, workspace = m_project.workspace()](const Work& work) {
        const RunStore store = workspace.project().runs();
        const RunInfo info = store.find(id);
        work.progress.check();
        const auto run = std::make_shared<const Run>(workspace.loadRun(info, work));
        work.progress.check();
        return [this, run, model = workspace.loadModel(info)] { selectLoaded(run, model); };
    });
}

void Runs::selectLoaded(std::shared_ptr<const Run> run, std::shared_ptr<const Model> model)
{
    stopLoading();
    m_selected = std::move(run);
    m_model = std::move(model);
    Q_EMIT selectedChanged();
    callWaiting();
}

void Runs::handleFailure(const QString& message)
{
    const std::string failedId = chosenId();
    stopLoading();
    if (m_selected && (m_selected->info.id == failedId || contains(m_selected->predicted, kNoLabel))) {
        selectLoaded(nullptr, nullptr); // It lacks its predictions for edited texts.
    }
    if (const RunInfo* run = newest(); !m_selected && run != nullptr && run->id != failedId) {
        select(run->id);
    }
    Q_EMIT m_messages.failed(message);
    Q_EMIT loadingAbandoned();
    callWaiting();
}

void Runs::stopLoading()
{
    m_loads->cancel();
    m_editPause->stop();
    m_loading.reset();
}

void Runs::afterLoading(QObject* context, const std::function<void()>& action)
{
    if (isLoading()) {
        m_waiting.emplace_back(context, action);
    } else {
        action();
    }
}

void Runs::callWaiting()
{
    // An action may select another run. What it then waits for comes before the rest, which go on waiting.
    for (const auto& [context, action] : std::exchange(m_waiting, {})) {
        if (!context.isNull()) {
            afterLoading(context, action);
        }
    }
}

std::vector<std::string> Runs::rivals() const
{
    std::vector<RunInfo> runs = m_listing.runs;
    std::erase_if(runs, [this](const RunInfo& run) {
        return !m_selected || run.id == m_selected->info.id || !run.fits(m_project.corpus().scheme) ||
               (m_rivals && !contains(*m_rivals, run.id));
    });
    sortBy(runs, [this](const RunInfo& run) {
        return std::pair(run.request.ways != m_selected->task.ways(), -run.dev.macro().f1);
    });
    std::vector<std::string> ids;
    std::set<std::string> models{m_selected ? m_selected->info.title() : ""};
    for (const RunInfo& run : runs) {
        if (ids.size() < 2 && (models.insert(run.title()).second || m_rivals)) {
            ids.push_back(run.id);
        }
    }
    return ids;
}

void Runs::setRivals(std::vector<std::string> runs)
{
    m_rivals = std::move(runs);
    Q_EMIT rivalsChanged();
}

} // namespace rfs::ui
