#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rfs::english {

/// A Word is one word of an expression or of an entity's id.
struct Word {
    std::string key;            ///< Lower case, without accents, dots or apostrophes: "U.S." is "us".
    std::string clitic;         ///< What follows its apostrophe: "s", "re", "ve", "d", "ll" or "m".
    bool isCapitalised = false; ///< It has a capital, and not always as its first letter: "3Arena".
    bool isAcronym = false;     ///< Two or more capitals and no small letter.
    bool isJoined = false;      ///< A dot or hyphen follows directly: the "A" of "A. Smith" is not an article.
    bool followsComma = false;
    bool isBracketed = false;

    [[nodiscard]] bool hasDigit() const;
};
using Words = std::vector<Word>;
using WordSpan = std::span<const Word>;

/// Gives the same words for tokenised and for typed text. Punctuation is dropped, and "&" reads "and".
[[nodiscard]] Words wordsOf(std::string_view text);

/// The keys run together, so that "Air Base" equals "Airbase". A final "'s" is left out.
[[nodiscard]] std::string spelling(WordSpan words);
/// A key without its regular plural ending. For comparing, not for showing.
[[nodiscard]] std::string_view stem(std::string_view key);

} // namespace rfs::english
