#include "core/language/english/contractions.h"

#include "core/language/english/word_classes.h"

#include <algorithm>

namespace rfs::english {
namespace {

/// Whether the words can follow "is" or "has", but not "its".
bool opensPredicate(WordSpan words)
{
    using enum WordClass;
    if (words.empty()) {
        return false;
    }
    const Word& first = words.front();
    if (is(first, Article) || is(first, Preposition) || is(first, Adverb) || is(first, ProAdverb) ||
        is(first, Demonstrative) || first.key == "been" || first.key == "got") {
        return true;
    }
    if (first.hasDigit()) {
        // "it's 40 metres long", against "its 2nd runway".
        const auto next = std::ranges::find_if_not(words, &Word::hasDigit);
        return next != words.end() && is(*next, Unit);
    }
    if (first.key == "more" || first.key == "less") {
        return opensPredicate(words.subspan(1));
    }
    if (is(first, Participle) || (first.key.ends_with("ed") && !first.key.ends_with("eed"))) {
        // "it's spoken in", against "its spoken language".
        return words.size() == 1 || isFunctionWord(words[1]) || words[1].isCapitalised;
    }
    // "it's home to", "it's similar to", "it's part of".
    const bool isRelational = first.key == "home" || first.key == "part" || first.key == "one" ||
                              first.key == "similar" || first.key == "close" || first.key == "specific" ||
                              first.key == "popular" || first.key == "famous" || first.key == "available";
    return isRelational && words.size() > 1 && is(words[1], Preposition);
}

} // namespace

bool mayBeContraction(const Word& word)
{
    return !word.clitic.empty() &&
           (is(word, WordClass::Pronoun) || is(word, WordClass::Demonstrative) || is(word, WordClass::ProAdverb));
}

bool opensWithContraction(WordSpan words)
{
    if (words.empty() || !mayBeContraction(words.front())) {
        return false;
    }
    const Word& host = words.front();
    const bool neverPossessive =
        host.clitic != "s" || host.key == "he" || host.key == "she" || !is(host, WordClass::Pronoun);
    return neverPossessive || opensPredicate(words.subspan(1));
}

} // namespace rfs::english
