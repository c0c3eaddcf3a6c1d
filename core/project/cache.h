#pragma once

#include "core/project/workspace.h"

// A project's cache. One that is missing, damaged or read-only costs time and nothing else.

namespace rfs {

/// Changes with the corpus's files and with the release, whose features or fits may differ.
[[nodiscard]] std::uint64_t corpusStamp(const Workspace& workspace);

/// Makes the file's folder and calls `write`, and lets a failure of either pass.
void tryToCache(const Path& file, const std::function<void()>& write);

} // namespace rfs
