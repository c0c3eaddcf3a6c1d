#pragma once

#include <vector>

namespace rfs {

[[nodiscard]] double meanOf(const std::vector<double>& values);
/// The sample standard deviation; 0 for fewer than two values.
[[nodiscard]] double deviationOf(const std::vector<double>& values);
/// The value below which a share of the sorted values lies, interpolated as NumPy does.
[[nodiscard]] double quantile(const std::vector<double>& sorted, double share);

} // namespace rfs
