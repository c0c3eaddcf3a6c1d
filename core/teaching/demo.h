#pragma once

#include "core/storage/files.h"

namespace rfs {

/// Writes the built-in demo corpus into the user's data folder, where it is missing or differs, and returns its place.
[[nodiscard]] Path installDemoCorpus();

} // namespace rfs
