#pragma once

#include "core/storage/files.h"

namespace rfs {

/// Writes the built-in demo corpus into the folder, where it is missing or differs, and returns its place.
Path installDemoCorpus(const Path& folder = userDataFolder() / "demo");

} // namespace rfs
