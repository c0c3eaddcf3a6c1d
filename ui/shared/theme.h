#pragma once

#include "core/corpus/forms.h"

#include <QColor>

// Each colour of the window has one meaning, and each is shown with a text. Nothing outside this file names a hue.
namespace rfs::ui {

enum class Theme { Light, Dark };

void applyTheme(Theme theme);
[[nodiscard]] Theme currentTheme();

/// The first five forms alone have Okabe and Ito's colours, which people with any common colour blindness tell apart.
/// It is grey for kNoLabel.
[[nodiscard]] QColor formColour(int form);
/// That of the class's first form.
[[nodiscard]] QColor classColour(const Task& task, int label);
/// Returns a shade of the form's colour that reads well as text.
[[nodiscard]] QColor formInk(int form);

/// Violet shows an amount that was measured on a model, such as a score, a count or a word's weight.
[[nodiscard]] QColor measureColour();
/// Tells the values of a feature apart, in shades that no form has.
[[nodiscard]] QColor valueColour(int value);
/// Slate shows what is selected or switched on.
[[nodiscard]] QColor selectionColour();
/// Red says that something is wrong, or needs care.
[[nodiscard]] QColor warningColour();
/// Yellow shows what has changed, or is proposed as a change.
inline constexpr QColor kChangeColour{0xF0, 0xE4, 0x42};
/// Grey is for baselines and controls, and for whatever means nothing.
inline constexpr QColor kGrey{0x90, 0x90, 0x90};

[[nodiscard]] QColor textColour();
[[nodiscard]] QColor mutedColour();
/// It parts panes, and outlines controls.
[[nodiscard]] QColor lineColour();

/// The background with a share of `colour` mixed in.
[[nodiscard]] QColor tint(const QColor& colour, double share);
/// Black or white, whichever reads better on `background`.
[[nodiscard]] QColor textOn(const QColor& background);

} // namespace rfs::ui
