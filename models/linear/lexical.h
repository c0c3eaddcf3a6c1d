#pragma once

#include "core/learning/model.h"
#include "models/linear/cues.h"

namespace rfs {

/// Sparse multinomial logistic regression on neighbouring words, discourse features and their crosses with the entity.
[[nodiscard]] ModelType lexicalType(linear::CueSet cues = linear::CueSet::Plain);

} // namespace rfs
