#include "ui/session/training_jobs.h"

#include "core/analysis/run_reading.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/numeric/statistics.h"
#include "core/workflows/repetition.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"

#include <utility>

namespace rfs::ui {
namespace {

QString jobTitle(const RunRequest& request, const Catalog& catalog)
{
    QStringList parts{modelTitle(request.model),
                      request.ways > 0 ? TrainingJobs::tr("%1-way").arg(request.ways) : QString(),
                      qs(catalog.departures(request))};
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace

TrainingJobs::TrainingJobs(OpenProject& project, Runs& runs, JobQueue& jobs, Messages& messages, QObject* parent)
    : QObject(parent), m_project(project), m_runs(runs), m_jobs(jobs), m_messages(messages),
      m_comparisons(new JobQueue(this))
{
    connect(m_comparisons, &JobQueue::failed, &messages, &Messages::failed);
    connect(this, &TrainingJobs::compared, &messages, [&messages](const Comparison& comparison) {
        if (const std::string caveat = caveatOnComparing(comparison.oldRun, comparison.newRun); !caveat.empty()) {
            Q_EMIT messages.announced(qs(caveat));
        }
    });
    connect(&project, &OpenProject::closing, m_comparisons, &JobQueue::cancel);
    connect(&project, &OpenProject::mentionsEdited, m_comparisons, &JobQueue::cancel);
}

void TrainingJobs::train(const RunRequest& request)
{
    startTraining(request, [](const Run& /*run*/) {});
}

void TrainingJobs::retrain()
{
    m_runs.afterLoading(this, [this] {
        if (!canRetrain()) {
            return;
        }
        const auto old = std::make_shared<const Run>(*m_runs.selected());
        startTraining(requestToRepeat(m_project.workspace(), old->info),
                      [this, old, data = m_project.data()](const Run& run) {
                          m_messages.attempt([&] { Q_EMIT compared(compareRuns(data, *old, run)); });
                      });
    });
}

void TrainingJobs::compare(const std::string& oneId, const std::string& otherId)
{
    m_comparisons->add([=, this, workspace = m_project.workspace()](const Work& work) -> std::function<void()> {
        const RunStore store = workspace.project().runs();
        auto first = std::make_shared<const Run>(workspace.loadRun(store.find(oneId), work));
        auto second = std::make_shared<const Run>(workspace.loadRun(store.find(otherId), work));
        if (second->info.created < first->info.created) {
            std::swap(first, second);
        }
        requireSameTask(*first, *second);
        requireHeldOutMentions(workspace.data(), {first.get(), second.get()});
        if (first->info.sawLabelsOf(second->info)) {
            return [this, first, second] { Q_EMIT sideBySideWanted(*first, *second); };
        }
        return [this, comparison = compareRuns(workspace.data(), *first, *second)] { Q_EMIT compared(comparison); };
    });
}

void TrainingJobs::publish(const LiveTraining& training)
{
    m_jobs.post([this, training] {
        m_current = training;
        Q_EMIT trainingChanged();
    });
}

void TrainingJobs::startTraining(const RunRequest& request, const std::function<void(const Run&)>& then)
{
    if (m_project.refusesChanges()) {
        return;
    }
    const auto started = std::make_shared<bool>(false);
    const auto task = [=, this, workspace = m_project.workspace(), choices = m_runs.choiceCount()](const Work& work) {
        *started = true;
        LiveTraining live{request.model};
        publish(live);
        TrainedRun trained = workspace.train(request, work, [&](const Epoch& epoch) {
            live.curve.push_back(epoch);
            publish(live);
        });
        return [this, then, choices, data = workspace.data(), run = std::make_shared<const Run>(std::move(trained.run)),
                model = trained.model] {
            m_runs.reloadList();
            if (choices == m_runs.choiceCount() && &data.corpus() == &m_project.corpus()) {
                m_runs.selectLoaded(run, model);
            } else if (choices == m_runs.choiceCount()) {
                m_runs.select(run->info.id); // Mentions have been edited meanwhile.
            }
            const QString time = qs(formatDuration(run->info.seconds));
            Q_EMIT m_messages.announced(tr("Trained %1 in %2.").arg(runName(run->info), time));
            then(*run);
        };
    };
    // A job that is taken out of the queue must not end the curve of the one that runs.
    const auto onEnd = [this, started] {
        if (*started) {
            m_current.reset();
            Q_EMIT trainingChanged();
        }
    };
    m_jobs.add(task, onEnd, tr("Train %1").arg(jobTitle(request, m_project.workspace().catalog())));
    Q_EMIT m_messages.viewWanted("runs");
}

void TrainingJobs::addSeries(const QString& title, const SeriesTask& task)
{
    if (m_project.refusesChanges()) {
        return;
    }
    const StatusListener onStatus = [this](const std::string& status) {
        m_jobs.post([this, status] {
            m_runs.reloadList();
            Q_EMIT m_messages.announced(qs(status));
        });
    };
    ++m_series;
    Q_EMIT trainingChanged();
    m_jobs.add([=](const Work& work) { return task(work, onStatus); },
               [this] {
                   --m_series;
                   Q_EMIT trainingChanged();
               },
               title);
    Q_EMIT m_messages.viewWanted("runs");
}

void TrainingJobs::bringRun(const Path& folder, const RunInfo& run, const FormMapping& mapping)
{
    addSeries(tr("Apply %1").arg(runName(run)),
              [=, this, workspace = m_project.workspace()](const Work& work, const StatusListener& /*onStatus*/) {
                  const Workspace source(workspace.catalog(), Project(folder), work);
                  return [this, info = applyRun(source, run, workspace, mapping, work).run.info] {
                      m_runs.reloadList();
                      m_runs.select(info.id);
                      Q_EMIT m_messages.announced(qs(info.notices.back()));
                      m_runs.afterLoading(this, [this] { Q_EMIT m_messages.viewWanted("confusion"); });
                  };
              });
}

void TrainingJobs::importRun(const RunImport& request)
{
    addSeries(tr("Import %1").arg(qs(request.name)),
              [=, this, workspace = m_project.workspace()](const Work& work, const StatusListener& /*onStatus*/) {
                  return [this, info = rfs::importRun(workspace, request, work)] {
                      m_runs.reloadList();
                      m_runs.select(info.id);
                      Q_EMIT m_messages.announced(tr("Imported %1.").arg(qs(info.name)));
                  };
              });
}

void TrainingJobs::study(const StudyRequest& request)
{
    const QString title =
        tr("%1 %2 with %3")
            .arg(request.tunes ? tr("Tune and train") : tr("Train"),
                 jobTitle(request.run, m_project.workspace().catalog()), qs(counted(request.seeds, "seed")));
    addSeries(title, [=, this, workspace = m_project.workspace(),
                      choices = m_runs.choiceCount()](const Work& work, const StatusListener& onStatus) {
        const Study done = completeStudy(workspace, workspace.data(), request, work, [&](const RunInfo& run) {
            onStatus(tr("Trained %1: dev macro-F1 %2.")
                         .arg(jobTitle(run.request, workspace.catalog()), scoreText(run.dev.macro().f1))
                         .toStdString());
        });
        return [this, done, choices] {
            const std::vector<double> scores = done.scores(&ClassScores::f1);
            m_runs.reloadList();
            if (choices == m_runs.choiceCount()) {
                m_runs.select(done.bestOnDev().id);
            }
            Q_EMIT m_messages.announced(tr("Macro-F1 %1 ± %2 over %3. The best on dev is %4.")
                                            .arg(scoreText(meanOf(scores)), scoreText(deviationOf(scores)),
                                                 qs(counted(sizeOf(scores), "seed")), qs(done.bestOnDev().id)));
        };
    });
}

} // namespace rfs::ui
