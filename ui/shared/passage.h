#pragma once

#include "core/corpus/corpus.h"

#include <QString>

namespace rfs::ui {

/// A Passage is a mention's text, with the places of that text's mentions. One without words is written as a gap.
struct Passage {
    std::string text;
    std::vector<std::pair<Span, int>> mentions; ///< In text order, the outer first.
    Span target;
    bool isFilledTemplate = false; ///< The writer's text lacks the target, so the template stands in.

    [[nodiscard]] std::string_view slice(int begin, int end) const
    {
        return std::string_view(text).substr(begin, end - begin);
    }
    [[nodiscard]] std::string_view before() const { return slice(0, target.begin); }
    [[nodiscard]] std::string_view words() const { return slice(target.begin, target.end); }
    [[nodiscard]] std::string_view after() const { return std::string_view(text).substr(target.end); }
};

/// Running text is cut at a space, about `reach` bytes from the mention on each side.
[[nodiscard]] Passage passageOf(const Corpus& corpus, int mention, int reach = 300);
/// Likewise for words that need not be a mention.
[[nodiscard]] Passage passageAround(std::string_view text, Span words, int reach = 300);
/// Returns an expression without a tokeniser's gaps, or the sign for a gap if it has no words.
[[nodiscard]] QString wordsOrGap(std::string_view expression);
/// Its words, or the sign for a gap.
[[nodiscard]] QString expressionOf(const Mention& mention);
/// Returns those words in quotation marks, cut short if they are many.
[[nodiscard]] QString quotedWordsOf(const Mention& mention);
/// One plain line for a table: at most `reach` characters before the mention, the mention in brackets, and the rest.
[[nodiscard]] QString excerptOf(const Corpus& corpus, int mention, int reach);

} // namespace rfs::ui
