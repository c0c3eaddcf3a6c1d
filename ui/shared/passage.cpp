#include "ui/shared/passage.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/excerpt.h"
#include "ui/shared/strings.h"

#include <utility>

namespace rfs::ui {

namespace {

/// Writes the passage again from `kept`, with a sign in each gap, and moves its places along.
void cutAndFill(Passage& passage, Span kept)
{
    std::erase_if(passage.mentions, [&](const auto& placed) { return !kept.covers(placed.first); });
    std::string text = kept.begin > 0 ? "…" : "";
    std::map<int, Span> gaps; // From a place in the old text to what was inserted there, in the new.
    int done = kept.begin;
    const int start = sizeOf(text) - kept.begin;
    for (const auto& [span, mention] : passage.mentions) {
        if (span.begin == span.end && !gaps.contains(span.begin)) {
            text += passage.slice(std::exchange(done, span.begin), span.begin);
            text += text.empty() || isSpace(text.back()) ? "" : " ";
            const int begin = sizeOf(text);
            text += kGap;
            text += done < kept.end && (isAsciiLetter(passage.text[done]) || passage.text[done] < 0) ? " " : "";
            gaps[done] = {begin, sizeOf(text)};
        }
    }
    const auto moved = [&](int offset, bool isEnd) {
        const auto next = isEnd ? gaps.lower_bound(offset) : gaps.upper_bound(offset);
        return offset + (next == gaps.begin() ? start : std::prev(next)->second.end - std::prev(next)->first);
    };
    for (auto& [span, mention] : passage.mentions) {
        const int gap = span.begin == span.end ? gaps[span.begin].begin : -1;
        span = gap >= 0 ? Span{gap, gap + sizeOf(std::string_view(kGap))}
                        : Span{moved(span.begin, false), moved(span.end, true)};
    }
    passage.text = text.append(passage.slice(done, kept.end)) + (kept.end < sizeOf(passage.text) ? " …" : "");
}

} // namespace

QString wordsOrGap(std::string_view expression)
{
    return expression.empty() ? kGap : closedUp(qs(expression));
}

QString expressionOf(const Mention& mention)
{
    const QString words = wordsOrGap(mention.expression);
    return words.isRightToLeft() ? u'\u2067' + words + u'\u2069' : words;
}

QString quotedWordsOf(const Mention& mention)
{
    const QString words = wordsOrGap(mention.expression).simplified();
    return QString("“") + u'\u2068' + (words.size() > 32 ? words.left(30).trimmed() + "…" : words) + u'\u2069' + "”";
}

QString excerptOf(const Corpus& corpus, int mention, int reach)
{
    const Passage passage = passageOf(corpus, mention);
    const QString before = qs(passage.before());
    return (before.size() > reach ? "…" : "") +
           QString(before.right(reach) + "[" + qs(passage.words()) + "]" + qs(passage.after())).replace('\n', ' ');
}

Passage passageAround(std::string_view text, Span words, int reach)
{
    Passage passage{.text = std::string(text), .mentions = {{words, -1}}};
    cutAndFill(passage, stretchOfText(passage.text, words, reach));
    passage.target = passage.mentions.front().first;
    return passage;
}

Passage passageOf(const Corpus& corpus, int mention, int reach)
{
    const Document& document = corpus.documentOf(mention);
    Passage passage{.text = document.text, .isFilledTemplate = !corpus.mentions[mention].span};
    FilledText filled;
    if (passage.isFilledTemplate) {
        filled = fillTemplate(*document.tokens, corpus.mentionsOf(document));
        passage.text = filled.text;
    }
    for (int i = 0; i < document.mentionCount; ++i) {
        const int other = document.firstMention + i;
        const std::optional<Span> span = passage.isFilledTemplate ? filled.spans[i] : corpus.mentions[other].span;
        if (span) {
            passage.mentions.emplace_back(*span, other);
            passage.target = other == mention ? *span : passage.target;
        }
    }
    sortBy(passage.mentions, [](const auto& placed) { return std::pair(placed.first.begin, -placed.first.end); });
    cutAndFill(passage, corpus.traits.hasTemplates ? Span{0, sizeOf(passage.text)}
                                                   : stretchOfText(passage.text, passage.target, reach));
    passage.target = std::ranges::find(passage.mentions, mention, &std::pair<Span, int>::second)->first;
    return passage;
}

} // namespace rfs::ui
