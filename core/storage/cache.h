#pragma once

#include "core/storage/files.h"

#include <functional>

namespace rfs {

/// Makes the file's folder and calls `write`. A failure of either is ignored, because a cache that is missing or
/// read-only costs time and nothing else.
void tryToCache(const Path& file, const std::function<void()>& write);

} // namespace rfs
