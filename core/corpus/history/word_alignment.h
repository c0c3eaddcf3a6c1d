#pragma once

#include "core/corpus/history/fingerprint.h"

#include <optional>

namespace rfs {

/// A WordAlignment follows the words of a text into an edited version of it. It pairs the sentences first, as texts are
/// paired, and then the words within each pair. A word that could have gone to either of two places goes to neither.
class WordAlignment {
public:
    WordAlignment(std::u16string_view before, std::u16string_view after);

    /// Returns where these words, or this place between two words, now stand.
    [[nodiscard]] std::optional<Span> follow(Span words) const;

private:
    std::vector<int> m_places;         ///< For each earlier word its new position, or -1.
    std::vector<bool> m_opensSentence; ///< This holds for the end of the text too.
};

} // namespace rfs
