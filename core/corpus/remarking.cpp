#include "core/corpus/remarking.h"

#include "core/base/containers.h"
#include "core/corpus/history/fingerprint.h"
#include "core/corpus/outline.h"
#include <utility>

namespace rfs {

Mention mentionFor(const Corpus& files, int text, const Mark& mark)
{
    const Document& document = files.documents[text];
    Mention mention = mark.origin < sizeOf(files.mentions) ? files.mentions[mark.origin]
                                                           : Mention{.line = document.line, .hasOwnRole = false};
    if (mention.entity != mark.entity) {
        const auto others = files.mentionsOf(document);
        const auto known = std::ranges::find(others, mark.entity, &Mention::entity);
        mention.type = known == others.end() ? mention.type : known->type;
    }
    if (mark.span && mention.span != mark.span) {
        mention.expression = document.text.substr(mark.span->begin, mark.span->end - mark.span->begin);
    }
    mention.id = mark.id;
    mention.entity = mark.entity;
    mention.span = mark.span;
    mention.origin = mark.origin;
    mention.document = text;
    return mention;
}

std::vector<Span> TextMarker::wordsOf(const Document& document) const
{
    return plainWordsOf(document.text);
}

std::vector<Mark> marksOf(const Corpus& corpus, int text)
{
    const Document& document = corpus.documents[text];
    std::vector<Mark> marks;
    for (int at = document.firstMention; at < document.firstMention + document.mentionCount; ++at) {
        const Mention& mention = corpus.mentions[at];
        marks.push_back({corpus.originOf(at), mention.id, mention.entity, mention.span});
    }
    return marks;
}

std::vector<Span> markableWords(const Document& document)
{
    return document.marker ? document.marker->wordsOf(document) : plainWordsOf(document.text);
}

Corpus markRunningText(const Corpus& files, int text, std::vector<Mention> mentions,
                       const std::vector<int>& sentenceStarts)
{
    TextDraft draft{.document = files.documents[text], .mentions = std::move(mentions)};
    std::erase_if(draft.mentions, [](const Mention& mention) { return !mention.span; });
    for (int mention = 0; mention < sizeOf(draft.mentions); ++mention) {
        if (!draft.mentions[mention].hasOwnRole) {
            draft.guessedRoles.push_back(mention);
        }
    }
    outlineText(draft, sentenceStarts);
    Corpus part;
    addText(part, std::move(draft));
    if (part.documents.empty()) {
        throw InputError(nestedTooDeep(0));
    }
    return part;
}

Corpus remarkText(const Corpus& files, int text, const std::vector<Mark>& marks)
{
    const Document& document = files.documents[text];
    std::vector<Mention> mentions;
    mentions.reserve(marks.size());
    for (const Mark& mark : marks) {
        mentions.push_back(mentionFor(files, text, mark));
    }
    return document.marker ? document.marker->mark(files, text, std::move(mentions))
                           : markRunningText(files, text, std::move(mentions));
}

Corpus withEditedTexts(std::shared_ptr<const Corpus> files, const EditedTexts& texts)
{
    Corpus corpus = *files;
    std::vector<Mention> unedited = std::exchange(corpus.mentions, {});
    corpus.mentions.reserve(unedited.size() + texts.size());
    auto edited = texts.begin();
    for (int text = 0; text < sizeOf(corpus.documents); ++text) {
        Document& document = corpus.documents[text];
        const int first = std::exchange(document.firstMention, sizeOf(corpus.mentions));
        if (edited != texts.end() && edited->first == text) {
            const Corpus& part = *(edited++)->second;
            document.tokens = part.documents.front().tokens;
            document.outline = part.documents.front().outline;
            document.mentionCount = sizeOf(part.mentions);
            for (const Mention& mention : part.mentions) {
                corpus.mentions.emplace_back(mention).document = text;
            }
        } else {
            for (int origin = first; origin < first + document.mentionCount; ++origin) {
                corpus.mentions.emplace_back(std::move(unedited[origin])).origin = origin;
            }
        }
    }
    corpus.unedited = std::move(files);
    return corpus;
}

} // namespace rfs
