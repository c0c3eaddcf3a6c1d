#pragma once

#include "core/features/feature.h"

#include <QString>

// The papers abbreviate their features, and files and commands keep those names. The window says them in plain words.
namespace rfs::ui {

/// Returns "Mentioned before" for "DisStat". A user's own feature keeps its name.
[[nodiscard]] QString plainName(std::string_view feature);
/// Returns "Mentioned before (DisStat)".
[[nodiscard]] QString bothNames(std::string_view feature);
/// Returns "yes" for the value "old" of "DisStat".
[[nodiscard]] QString plainValue(std::string_view feature, std::string_view value);
/// Rewords each condition in a tree's sentence, such as "DisStat is old", as "Mentioned before: yes".
[[nodiscard]] QString inPlainWords(std::string_view sentence);

} // namespace rfs::ui
