#pragma once

#include "core/learning/model.h"

namespace rfs {

/// Sparse multinomial logistic regression on neighbouring words, discourse features and their crosses with the entity.
[[nodiscard]] ModelType lexicalType();

} // namespace rfs
