#pragma once

#include "core/learning/model.h"

namespace rfs {

/// The member of `best` for running text: boosted trees on Table 1 of Greenbacker and McCoy, without its tags, and on
/// the mention's place in its sentence, paragraph and chain. Saved runs depend on what each cell means.
[[nodiscard]] ModelType surveyType();

} // namespace rfs
