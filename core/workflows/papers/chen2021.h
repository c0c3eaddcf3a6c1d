#pragma once

#include "core/workflows/papers/reproduction.h"

namespace rfs {

/// Tables 3 and 4 and Figures 1 to 4 of Chen, Same and van Deemter (2021) beside the published figures, and what
/// goes beyond them. An exhibit for which nothing is finished has no rows.
[[nodiscard]] Report chenReport(const Workspace& workspace, const LabelledCorpus& labels,
                                const Reproduction::Results& results);

} // namespace rfs
