#pragma once

#include "core/storage/json.h"

// What the user waits for in the window, each until it is painted.
namespace rfs {

[[nodiscard]] Json measureWindow(const Path& project, bool onlyFilters);
/// Edits of mentions, all over a corpus of short texts or else in its longest one, beside two different views.
[[nodiscard]] Json measureEditing(const Path& project);
/// Keys typed into What if, and pages scrolled where the text is long.
[[nodiscard]] Json measureTyping(const Path& project);

} // namespace rfs
