#pragma once

#include <QFont>

namespace rfs::ui {

/// The window's spacing comes in these two sizes: between controls, and around a view.
inline constexpr int kSpacing = 6;
inline constexpr int kMargin = 10;

/// Gives the controls a flat look that works in both themes. Call it once, before the first widget is made.
void applyStyle();

/// Returns the font in bold, and `scale` times as large.
[[nodiscard]] QFont headingFont(QFont font, double scale = 1);

} // namespace rfs::ui
