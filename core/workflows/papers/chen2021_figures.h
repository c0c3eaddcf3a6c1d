#pragma once

#include "core/workflows/papers/reproduction.h"

namespace rfs {

/// Draws Figures 1 to 4 of Chen, Same and van Deemter (2021) from a reproduction's results.
[[nodiscard]] std::vector<Exhibit> chenFigures(const LabelledCorpus& labels, const Reproduction::Results& results);

} // namespace rfs
