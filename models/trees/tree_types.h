#pragma once

#include "core/learning/model.h"

#include <vector>

namespace rfs {

/// tree, dt1 to dt5, dtx, dt-cnts and recency.
[[nodiscard]] std::vector<ModelType> treeTypes();

} // namespace rfs
