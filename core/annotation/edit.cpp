#include "core/annotation/edit.h"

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

} // namespace rfs
