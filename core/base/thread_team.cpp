#include "core/base/thread_team.h"

#include "core/base/progress.h"

#include <QThread>

#include <utility>

namespace rfs {
namespace {

/// A training step hands out tasks every few hundred microseconds, and waking a sleeping thread costs
/// a good part of that. So a thread polls briefly before it sleeps.
template <typename Condition>
void await(std::mutex& mutex, std::condition_variable& changed, Condition condition)
{
    for (const Stopwatch watch; watch.seconds() < 1e-3; std::this_thread::yield()) {
        if (condition()) {
            return;
        }
    }
    std::unique_lock lock(mutex);
    changed.wait(lock, condition);
}

} // namespace

int defaultThreads()
{
    return std::clamp(QThread::idealThreadCount(), 1, 8);
}

ThreadTeam::ThreadTeam(int threads)
{
    for (int i = 1; i < threads; ++i) {
        m_workers.emplace_back([this] { serve(); });
    }
}

ThreadTeam::~ThreadTeam()
{
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_all();
    for (std::thread& worker : m_workers) {
        worker.join();
    }
}

void ThreadTeam::run(int count, const std::function<void(int)>& task)
{
    {
        const std::lock_guard lock(m_mutex);
        m_task = &task;
        m_count = count;
        m_unfinished = count;
        m_unclaimed = count;
    }
    m_changed.notify_all();
    drain();
    await(m_mutex, m_changed, [this] { return m_unfinished == 0; });
    const std::lock_guard lock(m_mutex);
    if (m_failure) {
        std::rethrow_exception(std::exchange(m_failure, nullptr));
    }
}

void ThreadTeam::serve()
{
    while (!m_stopping) {
        await(m_mutex, m_changed, [this] { return m_stopping || m_unclaimed > 0; });
        drain();
    }
}

void ThreadTeam::drain()
{
    for (int left = m_unclaimed; left > 0; left = m_unclaimed) {
        if (!m_unclaimed.compare_exchange_weak(left, left - 1)) {
            continue;
        }
        try {
            (*m_task)(m_count - left);
        } catch (...) {
            const std::lock_guard lock(m_mutex);
            if (!m_failure) {
                m_failure = std::current_exception();
            }
        }
        if (--m_unfinished == 0) {
            const std::lock_guard lock(m_mutex);
            m_changed.notify_all();
        }
    }
}

} // namespace rfs
