#pragma once

#include "core/learning/model.h"

namespace rfs {

/// This member of `best` serves running text. It grows boosted trees on a profile of each mention: the features of
/// Greenbacker and McCoy without their tags, and the mention's place in its sentence, paragraph and chain. Saved runs
/// depend on what each cell of the profile means.
[[nodiscard]] ModelType profileType();

} // namespace rfs
