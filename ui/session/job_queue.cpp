#include "ui/session/job_queue.h"

#include "core/base/error.h"
#include "core/base/thread_team.h"
#include "core/corpus/forms.h"

#include <Qt>

#include <QPointer>
#include <utility>

namespace rfs::ui {

JobQueue::JobQueue(QObject* parent) : QObject(parent) {}

JobQueue::~JobQueue()
{
    if (isBusy()) {
        m_progress->cancel();
        m_worker.join();
    }
}

void JobQueue::add(Task task, std::function<void()> onEnd, const QString& title)
{
    m_waiting.push_back({std::move(task), std::move(onEnd), title.isEmpty() ? tr("Read or write files") : title});
    if (!isBusy()) {
        startNext();
        Q_EMIT busyChanged(true);
    }
    Q_EMIT changed();
}

void JobQueue::addFor(const QObject* owner, const Task& task, const std::function<void()>& onEnd, const QString& title)
{
    const auto whileAlive = [alive = QPointer<const QObject>(owner)](const std::function<void()>& action) {
        return [alive, action] {
            if (!alive.isNull() && action) {
                action();
            }
        };
    };
    add([=](const Work& work) { return whileAlive(task(work)); }, whileAlive(onEnd), title);
}

void JobQueue::addUserJob(const QString& title, const Task& task)
{
    m_userJobs << title;
    // It is done before its result is acted on, which may open another project.
    const auto done = [this, title, isListed = std::make_shared<bool>(true)] {
        if (std::exchange(*isListed, false)) {
            m_userJobs.removeOne(title);
        }
    };
    add(
        [=](const Work& work) {
            return [done, deliver = task(work)] {
                done();
                deliver();
            };
        },
        done, title);
}

void JobQueue::post(std::function<void()> action)
{
    const std::scoped_lock lock(m_postedMutex);
    m_posted.push_back(std::move(action));
    QMetaObject::invokeMethod(this, "runPosted", Qt::QueuedConnection);
}

void JobQueue::runPosted()
{
    std::unique_lock lock(m_postedMutex);
    const std::function<void()> action = std::move(m_posted.front());
    m_posted.pop_front();
    lock.unlock();
    action();
}

void JobQueue::cancel()
{
    if (isBusy()) {
        m_progress->cancel();
    }
    for (const Job& job : std::exchange(m_waiting, {})) {
        if (job.onEnd) {
            job.onEnd();
        }
    }
    Q_EMIT changed();
}

void JobQueue::cancelAt(int position)
{
    if (position == 0 && isBusy()) {
        m_progress->cancel();
    } else if (position > 0 && position <= std::ssize(m_waiting)) {
        const Job job = std::move(m_waiting[position - 1]);
        m_waiting.erase(m_waiting.begin() + position - 1);
        if (job.onEnd) {
            job.onEnd();
        }
        Q_EMIT changed();
    }
}

QStringList JobQueue::titles() const
{
    QStringList result(isBusy() ? 1 : 0, m_runningTitle);
    for (const Job& job : m_waiting) {
        result << job.title;
    }
    return result;
}

void JobQueue::startNext()
{
    m_runningTitle = m_waiting.front().title;
    m_progress = std::make_unique<Progress>(
        [this](const ProgressState& state) { post([this, state] { Q_EMIT progressed(state); }); });
    m_worker = std::thread([this, job = std::move(m_waiting.front())] {
        std::function<void()> deliver;
        const auto fail = [&](const QString& message) { deliver = [this, message] { Q_EMIT failed(message); }; };
        try {
            deliver = job.task({*m_progress, defaultThreads()});
        } catch (const Cancelled&) {
            deliver = nullptr;
        } catch (const std::bad_alloc&) {
            fail(tr("There is not enough memory. Try a smaller model or batch."));
        } catch (const std::exception& error) {
            fail(QString::fromUtf8(error.what()));
        }
        post([this, deliver, onEnd = job.onEnd] { finish(deliver, onEnd); });
    });
    m_waiting.pop_front();
}

void JobQueue::finish(const std::function<void()>& deliver, const std::function<void()>& onEnd)
{
    m_worker.join();
    // Still busy here, so that jobs which these two add wait their turn.
    if (deliver && !m_progress->isCancelled()) {
        deliver();
    }
    if (onEnd) {
        onEnd();
    }
    m_progress.reset();
    if (m_waiting.empty()) {
        Q_EMIT busyChanged(false);
    } else {
        startNext();
    }
    Q_EMIT changed();
}

} // namespace rfs::ui
