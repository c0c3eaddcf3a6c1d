#include "ui/shared/passage.h"

#include "core/base/containers.h"
#include "ui/shared/strings.h"

namespace rfs::ui {

QString excerptOf(const Corpus& corpus, int mention, int reach)
{
    const Passage passage = passageOf(corpus, mention);
    const QString before = qs(passage.before());
    return (before.size() > reach ? "…" : "") + before.right(reach) + "[" + qs(passage.words()) + "]" +
           qs(passage.after());
}

Passage passageOf(const Corpus& corpus, int mention)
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
    sortBy(passage.mentions, [](const auto& placed) { return placed.first.begin; });
    return passage;
}

} // namespace rfs::ui
