#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QStringList>

#include <deque>
#include <mutex>
#include <thread>

namespace rfs::ui {

/// A JobQueue runs work off the GUI thread, one job after another.
class JobQueue : public QObject {
    Q_OBJECT

public:
    /// Runs on the worker, on copies of what it needs, and returns what to do with its result on the GUI thread.
    using Task = std::function<std::function<void()>(const Work&)>;

    explicit JobQueue(QObject* parent);
    /// Cancels and waits.
    ~JobQueue() override;

    /// `onEnd` runs on the GUI thread however the job ends: after its result, a failure, or cancelling.
    void add(Task task, std::function<void()> onEnd = {}, const QString& title = {});
    /// Likewise for an owner that may be deleted meanwhile, as a presentation's views are. Then neither the result nor
    /// `onEnd` is delivered.
    void addFor(const QObject* owner, const Task& task, const std::function<void()>& onEnd = {},
                const QString& title = {});
    /// Adds a job that the user has asked for and would miss, such as an export. The window asks before it stops one.
    void addUserJob(const QString& title, const Task& task);
    /// From any thread: runs `action` on the GUI thread, after those posted before it.
    void post(std::function<void()> action);
    /// Cancels the running job, whose result is dropped, and those that wait.
    void cancel();
    /// Only the job at this position of titles().
    void cancelAt(int position);
    /// The running job's, then those that wait.
    [[nodiscard]] QStringList titles() const;
    /// Returns the titles of the user's jobs that have not ended.
    [[nodiscard]] const QStringList& userJobs() const { return m_userJobs; }
    [[nodiscard]] bool isBusy() const { return m_progress != nullptr; }

Q_SIGNALS:
    void progressed(const rfs::ProgressState& state);
    void busyChanged(bool busy);
    /// A job has come, started or gone.
    void changed();
    void failed(const QString& message);

private:
    struct Job {
        Task task;
        std::function<void()> onEnd;
        QString title;
    };
    Q_INVOKABLE void runPosted();
    void startNext();
    void finish(const std::function<void()>& deliver, const std::function<void()>& onEnd);

    std::deque<Job> m_waiting;
    QString m_runningTitle;
    QStringList m_userJobs;
    std::unique_ptr<Progress> m_progress;
    std::thread m_worker;
    /// Not Qt's own queue, whose lock the thread sanitizer cannot see.
    std::deque<std::function<void()>> m_posted;
    std::mutex m_postedMutex;
};

} // namespace rfs::ui
