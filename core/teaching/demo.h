#pragma once

#include "core/storage/files.h"

namespace rfs {

/// Returns the place among the user's data where the window keeps the demo corpus.
[[nodiscard]] Path demoFolder();
/// Writes the built-in demo corpus into the folder, where it is missing or differs, and returns its place.
Path installDemoCorpus(const Path& folder = demoFolder());

} // namespace rfs
