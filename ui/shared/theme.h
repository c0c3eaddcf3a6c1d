#pragma once

#include "core/corpus/forms.h"

#include <QColor>

// Okabe and Ito's colours, which people with any common colour blindness tell apart. Each is shown with a text.
namespace rfs::ui {

enum class Theme { Light, Dark };

/// Once, before the first widget is made.
void applyStyle();
void applyTheme(Theme theme);
[[nodiscard]] Theme currentTheme();

inline constexpr QColor kBlue{0x00, 0x72, 0xB2};
inline constexpr QColor kOrange{0xE6, 0x9F, 0x00};
inline constexpr QColor kGreen{0x00, 0x9E, 0x73};
inline constexpr QColor kPurple{0xCC, 0x79, 0xA7};
inline constexpr QColor kSky{0x56, 0xB4, 0xE9};
inline constexpr QColor kVermilion{0xD5, 0x5E, 0x00};
inline constexpr QColor kGrey{0x90, 0x90, 0x90};

/// Grey for kNoLabel.
[[nodiscard]] QColor formColour(int form);
/// That of the class's first form.
[[nodiscard]] QColor classColour(const Task& task, int label);

/// The background with a share of `colour` mixed in.
[[nodiscard]] QColor tint(const QColor& colour, double share);
/// Black or white, whichever reads better on `background`.
[[nodiscard]] QColor textOn(const QColor& background);
[[nodiscard]] QColor textColour();
[[nodiscard]] QColor mutedColour();
/// For text that says something is wrong.
[[nodiscard]] QColor warningColour();

} // namespace rfs::ui
