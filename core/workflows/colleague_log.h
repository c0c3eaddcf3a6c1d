#pragma once

#include "core/annotation/decision.h"
#include "core/storage/files.h"

namespace rfs {

/// Reads a colleague's own decisions, from their exported log or from their project.
/// Throws an InputError that names the file and the line at fault.
[[nodiscard]] std::vector<DecisionBatch> readColleagueLog(const Path& source);

} // namespace rfs
