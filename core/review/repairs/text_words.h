#pragma once

#include "core/corpus/corpus.h"
#include "core/language/english/word_classes.h"

#include <deque>
#include <unordered_map>

namespace rfs::repairs {

/// A Spelling is a word as it is written somewhere in the corpus.
struct Spelling {
    english::Word word;
    int key = 0; ///< Spellings that differ only in case or accents have the same.
    bool isFunctionWord = false;
    bool hasDigit = false;
    bool isEnglish = true;  ///< It is false throughout a corpus in another language, where "to" is no preposition.
    bool hasNoCase = false; ///< Its script has no capitals, so only labels can tell that it is a name.
};

/// A TextWord is one word of a text. Punctuation and a possessive "'s" are no words.
struct TextWord {
    Span bytes;
    const Spelling* spelling = nullptr;
    int endWithClitic = 0; ///< This is the byte after its "'s", or else its own end.
    bool opensSentence = false;
    bool followsMark = false; ///< Punctuation stands between it and the word before.
    bool isJoined = false;    ///< Punctuation without a space ties it to the word before, as in "Anglo-Saxon".
    int mention = -1;         ///< This is the innermost that it lies in.

    [[nodiscard]] bool isMarked() const { return mention >= 0; }
    [[nodiscard]] int key() const { return spelling->key; }
    [[nodiscard]] bool is(english::WordClass wordClass) const
    {
        return spelling->isEnglish && english::is(spelling->word, wordClass);
    }
    /// Returns whether it has a capital that the start of a sentence does not explain.
    [[nodiscard]] bool isProper() const
    {
        return spelling->word.isAcronym || (spelling->word.isCapitalised && !opensSentence);
    }
};
using TextWords = std::span<const TextWord>;

/// A Vocabulary cuts texts into words, which point into it.
class Vocabulary {
public:
    [[nodiscard]] std::vector<TextWord> wordsOf(std::string_view text);
    /// Takes all words so far out of the classes of English.
    void forgetEnglish();
    [[nodiscard]] int size() const { return static_cast<int>(m_keys.size()); }

private:
    /// Returns null for punctuation.
    const Spelling* spellingOf(std::string_view written);

    std::deque<Spelling> m_spellings;
    std::unordered_map<std::string, const Spelling*> m_byWritten;
    std::unordered_map<std::string, int> m_keys;
};

/// Returns the positions of the words that these bytes touch.
[[nodiscard]] Span wordsAt(TextWords words, Span bytes);
[[nodiscard]] inline TextWords slice(TextWords words, Span range)
{
    return words.subspan(range.begin, range.end - range.begin);
}
/// Returns a hash of the words' keys.
[[nodiscard]] std::uint64_t hashOf(TextWords words);
[[nodiscard]] TextWords withoutArticle(TextWords words);
/// Returns 0 for "he", 1 for "she" and 2 for "it", in any case. It is -1 for all other words.
[[nodiscard]] int genderOf(TextWords words);

} // namespace rfs::repairs
