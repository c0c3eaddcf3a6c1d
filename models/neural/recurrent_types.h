#pragma once

#include "core/learning/model.h"

namespace rfs {

[[nodiscard]] ModelType centredRnnType();
[[nodiscard]] ModelType conAttType();

} // namespace rfs
