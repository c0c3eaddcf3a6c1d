#pragma once

#include "core/learning/model.h"

namespace rfs {

/// Gives every mention the classes' shares in train.
[[nodiscard]] ModelType majorityType();

} // namespace rfs
