#pragma once

#include "core/learning/model.h"

namespace rfs {

[[nodiscard]] ModelType bestType();

} // namespace rfs
