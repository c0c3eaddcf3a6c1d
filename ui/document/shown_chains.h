#pragma once

#include "core/annotation/chains.h"

namespace rfs::ui {

/// A ShownChain is a chain with the number that all views give it.
struct ShownChain : Chain {
    int number = 0; ///< In a long text, an entity with one mention has 0.
};

/// Returns the numbered chains first, and then the others in the order of the text.
[[nodiscard]] std::vector<ShownChain> shownChains(const AnnotatedCorpus& data, int text);

} // namespace rfs::ui
