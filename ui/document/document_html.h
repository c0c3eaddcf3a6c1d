#pragma once

#include "ui/session/session.h"

namespace rfs::ui {

/// The selected mention in its text, with the model's input, the triples and the features.
/// Every other mention links to "mention:N". Running text is left to a widget of its own.
[[nodiscard]] QString documentHtml(const Session& session);

/// A feature's name and value, with its definition for a tooltip.
[[nodiscard]] QString featureHtml(const Feature& feature, int value);
/// A small grey heading.
[[nodiscard]] QString headingHtml(const QString& plainText);
/// Text on a coloured ground.
[[nodiscard]] QString chipHtml(const QString& html, const QColor& ground);

} // namespace rfs::ui
