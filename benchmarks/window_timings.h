#pragma once

#include "core/storage/json.h"

// What the user waits for in the window, each until it is painted.
namespace rfs {

[[nodiscard]] Json measureWindow(const Path& project, bool onlyFilters);
/// Keys typed into What if, and pages scrolled where the text is long.
[[nodiscard]] Json measureTyping(const Path& project);

} // namespace rfs
