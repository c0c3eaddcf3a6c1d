#pragma once

#include "core/language/token.h"

#include <cstdint>

// These functions let a text be known again, whatever its id and its white space. Projects and runs store their
// results, so they must never change, and they depend on no language and no table of Unicode.
namespace rfs {

/// Returns the bytes of each word. A word is a run of digits and of letters below U+0800, or else any single character
/// but white space. Each Chinese character is thus a word.
[[nodiscard]] std::vector<Span> plainWordsOf(std::string_view text);

/// WordHashes hold 16 bits for each word. That is enough to align two versions of a text, and too little to read it.
using WordHashes = std::u16string;
[[nodiscard]] WordHashes hashesOfWords(std::string_view text);

/// Returns a hash of all the text's words.
[[nodiscard]] std::uint64_t fingerprintOf(std::string_view text);

} // namespace rfs
