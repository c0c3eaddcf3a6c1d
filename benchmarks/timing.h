#pragma once

#include "core/base/progress.h"
#include "core/storage/json.h"

#include <algorithm>
#include <ctime>
#include <functional>
#include <vector>

namespace rfs {

/// The median and the slowest of `count` calls, and the most processor time that one took, in milliseconds. `prepare`
/// runs before each, and is not counted.
[[nodiscard]] inline Json timeCalls(int count, const std::function<void(int)>& call,
                                    const std::function<void(int)>& prepare = {})
{
    std::vector<double> times;
    std::clock_t busiest = 0;
    for (int i = 0; i < count; ++i) {
        if (prepare) {
            prepare(i);
        }
        const Stopwatch watch;
        const std::clock_t before = std::clock();
        call(i);
        busiest = std::max(busiest, std::clock() - before);
        times.push_back(1000 * watch.seconds());
    }
    std::sort(times.begin(), times.end());
    return {{"median", times[times.size() / 2]},
            {"worst", times.back()},
            {"worst_cpu", 1000.0 * static_cast<double>(busiest) / CLOCKS_PER_SEC}};
}

} // namespace rfs
