#include "core/review/repairs/text_words.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/corpus/history/fingerprint.h"
#include <map>

namespace rfs::repairs {
namespace {

/// A full stop after a short capitalised word or a single letter is that of an abbreviation, as in "St. Louis", unless
/// a word follows that no name goes on with.
bool opensSentence(const TextWord& last, std::string_view gap, const Spelling& next)
{
    if (gap.find('\n') != std::string_view::npos) {
        return true;
    }
    if (gap.find_first_of(".!?") == std::string_view::npos || !next.word.isCapitalised) {
        return false;
    }
    const english::Word& before = last.spelling->word;
    const bool mayAbbreviate = !last.spelling->hasDigit && sizeOf(before.key) <= (before.isCapitalised ? 4 : 1);
    const bool isCommon =
        sizeOf(next.word.key) > 1 &&
        (is(next.word, english::WordClass::ThirdPerson) || is(next.word, english::WordClass::Article) ||
         is(next.word, english::WordClass::Demonstrative) || is(next.word, english::WordClass::Preposition));
    return isCommon || (!mayAbbreviate && std::ranges::any_of(gap, isSpace));
}

bool isInitial(std::string_view text, Span bytes)
{
    return bytes.end == bytes.begin + 1 && isAsciiLetter(text[bytes.begin]) &&
           (bytes.begin == 0 || (!isAsciiLetter(text[bytes.begin - 1]) && text[bytes.begin - 1] >= 0));
}

} // namespace

const Spelling* Vocabulary::spellingOf(std::string_view written)
{
    const auto [place, isNew] = m_byWritten.try_emplace(std::string(written));
    if (isNew && charactersOf(written).front().kind == Character::Kind::Word) {
        const english::Words words = english::wordsOf(written);
        const english::Word word = words.size() == 1 ? words.front() : english::Word{folded(written)};
        const int key = m_keys.try_emplace(word.key, size()).first->second;
        place->second = &m_spellings.emplace_back(
            Spelling{word, key, isFunctionWord(word), word.hasDigit(), true, hasNoCase(written)});
    }
    return place->second;
}

void Vocabulary::forgetEnglish()
{
    for (Spelling& spelling : m_spellings) {
        spelling.isEnglish = spelling.isFunctionWord = false;
    }
}

std::vector<TextWord> Vocabulary::wordsOf(std::string_view text)
{
    std::vector<TextWord> words;
    for (const Span bytes : plainWordsOf(text)) {
        const Spelling* spelling = spellingOf(bytesIn(text, bytes));
        if (spelling == nullptr) {
            continue;
        }
        TextWord word{bytes, spelling, bytes.end, words.empty()};
        if (!words.empty()) {
            const std::string_view gap = bytesIn(text, {words.back().endWithClitic, bytes.begin});
            if (spelling->word.key == "s" && (trimmed(gap) == "'" || trimmed(gap) == "’") && !isSpace(gap.back())) {
                words.back().endWithClitic = bytes.end;
                continue;
            }
            if (const Span last = words.back().bytes;
                gap == "." && isInitial(text, bytes) && isInitial(text, {last.end - 1, last.end})) {
                words.back().bytes.end = words.back().endWithClitic = bytes.end; // "A.C." is "AC".
                words.back().spelling = spellingOf(replaced(bytesIn(text, words.back().bytes), ".", ""));
                continue;
            }
            word.opensSentence = opensSentence(words.back(), gap, *spelling);
            word.followsMark = !trimmed(gap).empty();
            word.isJoined = word.followsMark && !word.opensSentence && std::ranges::none_of(gap, isSpace);
        }
        words.push_back(word);
    }
    return words;
}

Span wordsAt(TextWords words, Span bytes)
{
    const auto first =
        std::ranges::upper_bound(words, bytes.begin, {}, [](const TextWord& one) { return one.bytes.end; });
    const auto end =
        std::ranges::lower_bound(words, bytes.end, {}, [](const TextWord& one) { return one.bytes.begin; });
    const auto begin = static_cast<int>(first - words.begin());
    return {begin, bytes.begin == bytes.end ? begin : std::max(begin, static_cast<int>(end - words.begin()))};
}

std::uint64_t hashOf(TextWords words)
{
    std::uint64_t hash = 0;
    for (const TextWord& word : words) {
        hash = (hash ^ (hash >> 29U)) * 0x9E3779B97F4A7C15U + static_cast<std::uint64_t>(word.key()) + 1;
    }
    return hash;
}

int genderOf(TextWords words)
{
    static const std::map<std::string_view, int> kGenders{{"he", 0},  {"him", 0}, {"his", 0}, {"she", 1},
                                                          {"her", 1}, {"it", 2},  {"its", 2}};
    const auto found = words.size() == 1 && words.front().spelling->isEnglish
                           ? kGenders.find(words.front().spelling->word.key)
                           : kGenders.end();
    return found == kGenders.end() || words.front().spelling->word.isAcronym ? -1 : found->second;
}

TextWords withoutArticle(TextWords words)
{
    return words.size() > 1 && words.front().is(english::WordClass::Article) && !words[1].followsMark ? words.subspan(1)
                                                                                                      : words;
}

} // namespace rfs::repairs
