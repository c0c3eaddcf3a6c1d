#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/numeric/statistics.h"
#include "ui/session/session.h"
#include "ui/shared/strings.h"

#include <utility>

// The part of Session that trains and compares runs.

namespace rfs::ui {
namespace {

QString jobTitle(const RunRequest& request, const Catalog& catalog)
{
    QStringList parts{qs(request.model), request.ways > 0 ? Session::tr("%1-way").arg(request.ways) : QString(),
                      qs(catalog.departures(request))};
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace

std::map<std::string, std::string> Session::lastPaths(const std::vector<Option>& options) const
{
    std::map<std::string, std::string> paths;
    for (const RunInfo& run : m_runs.runs) {
        for (const Option& option : options) {
            if (option.names != Option::Names::Nothing && run.request.settings.contains(option.key)) {
                paths[option.key] = run.request.settings.at(option.key);
            }
        }
    }
    return paths;
}

void Session::train(const RunRequest& request)
{
    startTraining(request, [](const Run& /*run*/) {});
}

void Session::retrain()
{
    startTraining(m_run->info.request, [this, old = m_run](const Run& run) {
        attempt([&] { Q_EMIT compared(compareRuns(data(), *old, run)); });
    });
}

void Session::compareWith(const std::string& otherRun)
{
    attempt([&] {
        const RunStore store = m_workspace->project().runs();
        const Run other = store.load(store.find(otherRun), data());
        const bool isOlder = other.info.created < m_run->info.created;
        const Run& first = isOlder ? other : *m_run;
        const Run& second = isOlder ? *m_run : other;
        requireSameTask(first, second);
        if (first.info.sawLabelsOf(second.info)) {
            Q_EMIT sideBySideWanted(first, second);
        } else {
            Q_EMIT compared(compareRuns(data(), first, second));
        }
    });
}

void Session::publish(const LiveTraining& training)
{
    m_jobs->post([this, training] {
        m_training = training;
        Q_EMIT trainingChanged();
    });
}

void Session::startTraining(const RunRequest& request, const std::function<void(const Run&)>& then)
{
    if (refusesChanges()) {
        return;
    }
    const auto started = std::make_shared<bool>(false);
    const auto task = [=, this, workspace = *m_workspace, choices = m_runChoices](const Work& work) {
        *started = true;
        LiveTraining live{request.model};
        publish(live);
        TrainedRun trained = workspace.train(request, work, [&](const Epoch& epoch) {
            live.curve.push_back(epoch);
            publish(live);
        });
        return [this, then, choices, run = std::make_shared<const Run>(std::move(trained.run)), model = trained.model] {
            listRuns();
            if (choices == m_runChoices) {
                setRun(run, model);
            }
            Q_EMIT announced(tr("Trained %1 in %2.").arg(qs(run->info.id), qs(formatDuration(run->info.seconds))));
            then(*run);
        };
    };
    // A job that is taken out of the queue must not end the curve of the one that runs.
    const auto onEnd = [this, started] {
        if (*started) {
            m_training.reset();
            Q_EMIT trainingChanged();
        }
    };
    m_jobs->add(task, onEnd, tr("Train %1").arg(jobTitle(request, m_catalog)));
    Q_EMIT viewWanted("runs");
}

void Session::addLongJob(const QString& title, const LongJob& job)
{
    if (refusesChanges()) {
        return;
    }
    const Teller tell = [this](const std::string& news) {
        m_jobs->post([this, news] {
            listRuns();
            Q_EMIT announced(qs(news));
        });
    };
    ++m_longJobs;
    Q_EMIT trainingChanged();
    m_jobs->add([=](const Work& work) { return job(work, tell); },
                [this] {
                    --m_longJobs;
                    Q_EMIT trainingChanged();
                },
                title);
    Q_EMIT viewWanted("runs");
}

void Session::addKeptJob(const QString& title, const JobQueue::Task& task)
{
    m_keptJobs << title;
    // It is done before its result is acted on, which may open another project.
    const auto done = [this, title, isListed = std::make_shared<bool>(true)] {
        if (std::exchange(*isListed, false)) {
            m_keptJobs.removeOne(title);
        }
    };
    m_jobs->add(
        [=](const Work& work) {
            return [done, deliver = task(work)] {
                done();
                deliver();
            };
        },
        done, title);
}

void Session::bringRun(const Path& folder, const RunInfo& run, const FormMapping& mapping)
{
    addLongJob(tr("Apply %1").arg(qs(run.id)),
               [=, this, workspace = *m_workspace](const Work& work, const Teller& /*tell*/) {
                   const Workspace source(workspace.catalog(), Project(folder), work);
                   return [this, info = applyRun(source, run, workspace, mapping, work).run.info] {
                       listRuns();
                       selectRun(info.id);
                       Q_EMIT announced(qs(info.notices.back()));
                       Q_EMIT viewWanted("confusion");
                   };
               });
}

void Session::study(const StudyRequest& request)
{
    const QString title = tr("%1 %2 with %3")
                              .arg(request.tunes ? tr("Tune and train") : tr("Train"), jobTitle(request.run, m_catalog),
                                   qs(counted(request.seeds, "seed")));
    addLongJob(
        title, [=, this, workspace = *m_workspace, choices = m_runChoices](const Work& work, const Teller& tell) {
            const Study done = completeStudy(workspace, workspace.data(), request, work, [&](const RunInfo& run) {
                tell(tr("Trained %1: dev macro-F1 %2.").arg(qs(run.id), scoreText(run.dev.macro().f1)).toStdString());
            });
            return [this, done, choices] {
                const std::vector<double> scores = done.scores(&ClassScores::f1);
                listRuns();
                if (choices == m_runChoices) {
                    selectRun(done.bestOnDev().id);
                }
                Q_EMIT announced(tr("Macro-F1 %1 ± %2 over %3. The best on dev is %4.")
                                     .arg(scoreText(meanOf(scores)), scoreText(deviationOf(scores)),
                                          qs(counted(sizeOf(scores), "seed")), qs(done.bestOnDev().id)));
            };
        });
}

} // namespace rfs::ui
