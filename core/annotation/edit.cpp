#include "core/annotation/edit.h"

#include "core/corpus/remarking.h"
#include <array>

namespace rfs {

std::string nameOf(Edit::Kind kind)
{
    return std::array{"span", "entity", "add", "delete"}.at(static_cast<std::size_t>(kind));
}

std::vector<Edit> relinking(const Corpus& corpus, int text, const std::string& entity, const std::string& into,
                            int from)
{
    const Document& document = corpus.documents[text];
    std::vector<Edit> edits;
    for (int mention = std::max(from, document.firstMention); mention < document.firstMention + document.mentionCount;
         ++mention) {
        if (corpus.mentions[mention].entity == entity) {
            edits.push_back({.kind = Edit::Kind::Entity, .text = text, .mention = mention, .entity = into});
        }
    }
    return edits;
}

std::optional<Edit> withEdgeMoved(const Corpus& corpus, int mention, bool isEnd, int step)
{
    const Mention& own = corpus.mentions[mention];
    if (!own.span) {
        return std::nullopt;
    }
    Span span = *own.span;
    int& edge = isEnd ? span.end : span.begin;
    const int old = edge;
    for (const Span word : markableWords(corpus.documentOf(mention))) {
        const int place = isEnd ? word.end : word.begin;
        if (step < 0 ? place < old : place > old && edge == old) {
            edge = place;
        }
    }
    if (edge == old || span.begin >= span.end) {
        return std::nullopt;
    }
    return Edit{Edit::Kind::Span, own.document, mention, span};
}

} // namespace rfs
