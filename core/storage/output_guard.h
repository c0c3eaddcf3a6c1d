#pragma once

#include "core/storage/files.h"

#include <functional>

// Whatever writes to a place that the user has named asks this guard first, so that a slip in a path destroys nothing.
// Each check throws an InputError that names the place.
namespace rfs {

/// A folder is a project if it holds a file of this name.
inline constexpr const char* kProjectDatabase = "project.sqlite";

/// Refuses the places that a project keeps for itself, such as its database and its runs, even where nothing is there
/// yet.
void requireOutsideProjectFiles(const Path& path);

/// Also refuses anything but a missing or empty folder.
void requireFreeFolder(const Path& folder);

/// Tells from a file's bytes whether the same command wrote it.
using OwnOutputTest = std::function<bool(std::string_view)>;

/// Also refuses a file that has content, unless it passes `isOwn`. `what` completes "This file is not ...".
void requireReplaceable(const Path& file, std::string_view what, const OwnOutputTest& isOwn);

} // namespace rfs
