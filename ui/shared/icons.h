#pragma once

#include <QIcon>

namespace rfs::ui {

/// Returns one of the Bootstrap Icons that ui/CMakeLists.txt lists. It follows the theme's text colour.
[[nodiscard]] QIcon iconNamed(const QString& name);

} // namespace rfs::ui
