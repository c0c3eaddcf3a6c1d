#include "core/numeric/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rfs {

double meanOf(const std::vector<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / std::max(1, static_cast<int>(values.size()));
}

double deviationOf(const std::vector<double>& values)
{
    const double mean = meanOf(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return std::sqrt(squares / std::max(1, static_cast<int>(values.size()) - 1));
}

double quantile(const std::vector<double>& sorted, double share)
{
    const double position = share * (static_cast<int>(sorted.size()) - 1);
    const int below = static_cast<int>(position);
    return std::lerp(sorted[below], sorted[std::min(below + 1, static_cast<int>(sorted.size()) - 1)], position - below);
}

} // namespace rfs
