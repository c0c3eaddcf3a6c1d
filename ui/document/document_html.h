#pragma once

#include "ui/session/session.h"

namespace rfs::ui {

/// Returns the selected mention's label and place. Unless `columns` is 0, the features follow in that many columns, and
/// then the model's input and the triples.
[[nodiscard]] QString documentHtml(const Session& session, int columns);

/// A FeatureRow is one mention's value of a feature.
struct FeatureRow {
    const Feature* feature = nullptr;
    int value = 0;
    std::string text; ///< If there is one, it stands for the value, as a number does for its range.
    bool hasChanged = false;
};

/// Each feature has its plain name, the paper's beside it, and its definition for a tooltip.
[[nodiscard]] QString featureTableHtml(const std::vector<FeatureRow>& rows, int columns);

/// A small grey heading.
[[nodiscard]] QString headingHtml(const QString& plainText);
/// Text on a coloured ground.
[[nodiscard]] QString chipHtml(const QString& html, const QColor& ground);

} // namespace rfs::ui
