#pragma once

#include "core/language/english/words.h"

namespace rfs::english {

/// Whether `word` is a pronoun or a demonstrative with a clitic: "it's", "they're".
[[nodiscard]] bool mayBeContraction(const Word& word);

/// Whether the first of `words` holds a verb. "It's" and "who's" are also how writers misspell "its" and "whose",
/// so for these the next words of the sentence decide.
[[nodiscard]] bool opensWithContraction(WordSpan words);

} // namespace rfs::english
