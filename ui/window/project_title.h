#pragma once

#include "core/project/project.h"

#include <QString>

namespace rfs::ui {

/// Returns what people call the corpus in this folder or file: "WebNLG 1.5, English" for "webnlg/data/v1.5/en".
[[nodiscard]] QString corpusTitle(const Path& location);
/// Returns whether the window has unpacked the project from a pack.
[[nodiscard]] bool isFromPack(const Project& project);
/// Returns the name that the user gave the project's folder, or else its corpus's title.
[[nodiscard]] QString projectTitle(const Project& project);

} // namespace rfs::ui
