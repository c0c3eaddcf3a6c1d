#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <string>

namespace rfs {

/// A Stopwatch counts the seconds since its construction.
class Stopwatch {
public:
    [[nodiscard]] double seconds() const
    {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
    }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

/// A ProgressState tells how far some long work has come.
struct ProgressState {
    std::string stage;
    std::string detail;
    double fraction = 0; ///< Of the stage.
    std::optional<double> secondsLeft;
};

/// Progress is the line between long work and whoever waits for it. Any thread may call any method.
class Progress {
public:
    using Listener = std::function<void(const ProgressState&)>;

    /// The listener is called on the working thread: at each new stage, and at most ten times a second within it.
    explicit Progress(Listener listener = {}) : m_listener(std::move(listener)) {}

    /// These three throw Cancelled once cancel() has been called.
    void begin(std::string stage);
    void advance(double fraction, std::string detail = {});
    void check() const;

    void cancel() { m_cancelled = true; }
    [[nodiscard]] bool isCancelled() const { return m_cancelled; }

private:
    Listener m_listener;
    std::atomic<bool> m_cancelled = false;
    std::mutex m_mutex;
    std::string m_stage;
    Stopwatch m_sinceBegin;
    double m_lastReport = 0;
};

/// Work says what long work may use, and where it reports.
struct Work {
    Progress& progress;
    int threads = 1;
};

/// "40 s", "3 min 20 s" or "1 h 5 min".
[[nodiscard]] std::string formatDuration(double seconds);

} // namespace rfs
