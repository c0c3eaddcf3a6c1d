#pragma once

#include "core/project/workspace.h"

// These find the run to fall back on where the user has named none. Both read from the disk.
namespace rfs {

/// Returns the project's latest run with its predictions, unless the corpus no longer has that run's classes.
[[nodiscard]] std::optional<Run> latestRun(const Workspace& workspace);
/// Returns the latest run whose model is one decision tree, and whose classes the corpus still has.
[[nodiscard]] std::optional<RunInfo> latestTreeRun(const Workspace& workspace);

} // namespace rfs
