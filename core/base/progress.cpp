#include "core/base/progress.h"

#include "core/base/error.h"

#include <fmt/format.h>

#include <cmath>

namespace rfs {

void Progress::begin(std::string stage)
{
    check();
    const std::lock_guard lock(m_mutex);
    m_stage = std::move(stage);
    m_sinceBegin = {};
    m_lastReport = 0;
    if (m_listener) {
        m_listener({.stage = m_stage});
    }
}

void Progress::advance(double fraction, std::string detail)
{
    check();
    const std::lock_guard lock(m_mutex);
    const double elapsed = m_sinceBegin.seconds();
    if (!m_listener || elapsed - m_lastReport < 0.1) {
        return;
    }
    m_lastReport = elapsed;
    ProgressState state{.stage = m_stage, .detail = std::move(detail), .fraction = fraction};
    if (elapsed > 0.5 && fraction > 0) {
        state.secondsLeft = elapsed * (1 - fraction) / fraction;
    }
    m_listener(state);
}

void Progress::check() const
{
    if (m_cancelled) {
        throw Cancelled();
    }
}

std::string formatDuration(double seconds)
{
    const long whole = std::lround(std::ceil(seconds));
    if (whole < 60) {
        return fmt::format("{} s", whole);
    }
    return whole < 3600 ? fmt::format("{} min {} s", whole / 60, whole % 60)
                        : fmt::format("{} h {} min", whole / 3600, whole % 3600 / 60);
}

} // namespace rfs
