#pragma once

#include "core/annotation/chains.h"

#include <QColor>

namespace rfs::ui {

/// A ShownChain is a chain with the number and the colour that all views give it.
struct ShownChain : Chain {
    int number = 0; ///< In a long text, an entity with one mention has 0, and is grey.

    [[nodiscard]] QColor colour() const;
    /// Returns a shade of the colour that reads well as text.
    [[nodiscard]] QColor ink() const;
};

/// Returns the numbered chains first, and then the others in the order of the text.
[[nodiscard]] std::vector<ShownChain> shownChains(const AnnotatedCorpus& data, int text);

} // namespace rfs::ui
