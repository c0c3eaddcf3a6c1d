#include "core/language/english/words.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <array>
#include <utility>

namespace rfs::english {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

constexpr auto kTypography = std::to_array<Replacement>(
    {{"’", "'"}, {"‘", "'"}, {"“", "\""}, {"”", "\""}, {"–", "-"}, {"—", "-"}, {"−", "-"}, {"\u00A0", " "}});
/// Letters that Unicode does not decompose, as writers without the key type them.
constexpr auto kPlainLetters = std::to_array<Replacement>(
    {{"ø", "o"}, {"æ", "ae"}, {"œ", "oe"}, {"ß", "ss"}, {"ı", "i"}, {"ł", "l"}, {"đ", "d"}, {"ð", "d"}, {"þ", "th"}});
constexpr auto kClitics = std::to_array<std::string_view>({"s", "re", "ve", "d", "ll", "m"});

std::string replacedAll(std::string text, std::span<const Replacement> replacements)
{
    if (!isAscii(text)) {
        for (const auto& [from, to] : replacements) {
            text = replaced(text, from, to);
        }
    }
    return text;
}

bool isWordByte(char c)
{
    return isAsciiLetter(c) || isDigit(c) || static_cast<unsigned char>(c) >= 0x80;
}

std::string_view leadingRun(std::string_view text)
{
    return text.substr(0, std::find_if_not(text.begin(), text.end(), isWordByte) - text.begin());
}

bool isInitial(std::string_view run)
{
    return run.size() == 1 && isAsciiLetter(run.front());
}

/// Takes one word off `text`. "U.S.A" and "O'Neill" are one word each.
std::string takeWord(std::string_view& text)
{
    std::string_view run = leadingRun(text);
    std::string letters(run);
    text.remove_prefix(run.size());
    while (!text.empty()) {
        const std::string_view next = leadingRun(text.substr(1));
        const bool initials = text.front() == '.' && isInitial(run) && isInitial(next);
        const bool elision = text.front() == '\'' && isInitial(run) && next.size() > 2;
        if (!initials && !elision) {
            break;
        }
        letters += next;
        text.remove_prefix(next.size() + 1);
        run = next;
    }
    return letters;
}

Word wordFrom(const std::string& letters)
{
    const auto count = [&](char first, char last) {
        return std::ranges::count_if(letters, [&](char c) { return c >= first && c <= last; });
    };
    return {.key = replacedAll(folded(letters), kPlainLetters),
            .isCapitalised = lowered(letters) != letters,
            .isAcronym = count('A', 'Z') > 1 && count('a', 'z') == 0};
}

} // namespace

bool Word::hasDigit() const
{
    return std::ranges::any_of(key, isDigit);
}

Words wordsOf(std::string_view text)
{
    const std::string plain = replacedAll(std::string(text), kTypography);
    Words words;
    bool comma = false;
    bool bracket = false;
    for (std::string_view rest = plain; !rest.empty();) {
        if (isWordByte(rest.front())) {
            Word& word = words.emplace_back(wordFrom(takeWord(rest)));
            word.isJoined = rest.starts_with('.') || rest.starts_with('-');
            word.followsComma = std::exchange(comma, false);
            word.isBracketed = bracket;
            continue;
        }
        const char mark = rest.front();
        rest.remove_prefix(1);
        if (mark == ',') {
            comma = true;
        } else if (mark == '(' || mark == ')') {
            bracket = mark == '(';
        } else if (mark == '&') {
            words.push_back({.key = "and"});
        } else if (mark == '\'' && !words.empty()) {
            const std::string_view clitic = leadingRun(trimmed(rest));
            if (contains(kClitics, clitic) || rest == "S") {
                words.back().clitic = lowered(clitic);
                rest = trimmed(rest).substr(clitic.size());
            }
        }
    }
    return words;
}

std::string spelling(WordSpan words)
{
    std::string result;
    for (const Word& word : words) {
        result += word.key;
        if (&word != &words.back()) {
            result += word.clitic;
        }
    }
    return result;
}

std::string_view stem(std::string_view key)
{
    // The "e" goes with or without an "s", so that "tomato(es)" and "sauce(s)" need no dictionary.
    for (const char ending : {'s', 'e'}) {
        if (key.size() > 3 && key.back() == ending) {
            key.remove_suffix(1);
        }
    }
    return key;
}

} // namespace rfs::english
