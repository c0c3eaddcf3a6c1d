#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace rfs {

/// One for each core that this process may use, which on a cluster can be fewer than the machine has. At most
/// eight: a batch of the usual size gives no work to more.
[[nodiscard]] int defaultThreads();

/// A ThreadTeam is a set of threads that share out numbered tasks. It belongs to one job, so jobs do not compete for a
/// global pool. Which thread takes which task varies: for repeatable results, give each task its own output.
class ThreadTeam {
public:
    /// `threads` counts the caller, who works too.
    explicit ThreadTeam(int threads);
    ~ThreadTeam();
    ThreadTeam(const ThreadTeam&) = delete;
    ThreadTeam& operator=(const ThreadTeam&) = delete;

    [[nodiscard]] int size() const { return static_cast<int>(m_workers.size()) + 1; }

    /// Calls task(0) to task(count - 1) and waits for all. Rethrows the first exception.
    void run(int count, const std::function<void(int)>& task);

private:
    void serve();
    void drain();

    std::vector<std::thread> m_workers;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    const std::function<void(int)>* m_task = nullptr;
    int m_count = 0;
    std::atomic<int> m_unclaimed = 0;
    std::atomic<int> m_unfinished = 0;
    std::atomic<bool> m_stopping = false;
    std::exception_ptr m_failure;
};

} // namespace rfs
