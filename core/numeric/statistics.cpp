#include "core/numeric/statistics.h"

#include "core/base/containers.h"

#include <cmath>
#include <numeric>

namespace rfs {

double meanOf(const std::vector<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / std::max(1, sizeOf(values));
}

double deviationOf(const std::vector<double>& values)
{
    const double mean = meanOf(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return std::sqrt(squares / std::max(1, sizeOf(values) - 1));
}

double quantile(const std::vector<double>& sorted, double share)
{
    const double position = share * (sizeOf(sorted) - 1);
    const int below = static_cast<int>(position);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sizeOf(sorted) - 1)], position - below);
}

} // namespace rfs
