#pragma once

#include "core/language/token.h"

namespace rfs {

/// Tokenises typed text in which each mention is an entity's id in brackets: "[Alan_Bean] flew. [Alan_Bean] landed."
/// Punctuation and "'s" are split off as in WebNLG's templates. Throws an InputError on unbalanced or empty
/// brackets, or if there are none.
[[nodiscard]] Tokens parseBracketedText(std::string_view text);

/// Adds the tokens of one word of such a text.
void appendWord(Tokens& tokens, std::string_view word);

} // namespace rfs
