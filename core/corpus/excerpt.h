#pragma once

#include "core/language/token.h"

namespace rfs {

/// Widens a span of the text by so many words on each side. White space parts words. Since some scripts have none, a
/// word also ends after 40 characters.
[[nodiscard]] Span withWordsAround(std::string_view text, Span span, int words);

} // namespace rfs
