#include "tests/support/random_edits.h"

#include "core/base/containers.h"

namespace rfs::test {

Edit randomEdit(const Corpus& corpus, int text, Random& random)
{
    const Document& document = corpus.documents[text];
    const std::vector<Span> words = markableWords(document);
    const auto anyMention = [&] { return document.firstMention + random.below(document.mentionCount); };
    const auto kind = document.mentionCount == 0 ? Edit::Kind::Add : static_cast<Edit::Kind>(random.below(4));
    Edit edit{kind, text, kind == Edit::Kind::Add ? -1 : anyMention()};
    edit.entity = document.mentionCount == 0 || random.below(4) == 0 ? fmt::format("New_{}", random.below(3))
                                                                     : corpus.mentions[anyMention()].entity;
    int first = random.below(sizeOf(words));
    if (const auto span = kind == Edit::Kind::Span ? corpus.mentions[edit.mention].span : std::nullopt) {
        const auto own = std::ranges::lower_bound(words, span->begin, {}, &Span::begin) - words.begin();
        first = std::clamp(static_cast<int>(own) + random.below(3) - 1, 0, sizeOf(words) - 1);
    }
    const int last = std::min(sizeOf(words) - 1, first + random.below(3));
    edit.span = {words[first].begin,
                 kind == Edit::Kind::Add && random.below(8) == 0 ? words[first].begin : words[last].end};
    edit.form = kind == Edit::Kind::Add && random.below(4) > 0 ? random.below(sizeOf(corpus.scheme.forms)) : kNoLabel;
    return edit;
}

std::vector<std::string> annotationOf(const AnnotatedCorpus& data, bool withIds)
{
    const Corpus& corpus = data.corpus();
    std::vector<std::string> lines;
    for (int at = 0; at < data.size(); ++at) {
        const Mention& mention = corpus.mentions[at];
        const Span span = mention.span.value_or(Span{-1, -1});
        lines.push_back(fmt::format("{} {}-{} {} {} {}", mention.document, span.begin, span.end,
                                    entityWithin(corpus.documentOf(at).id, mention.entity),
                                    corpus.scheme.name(data.form(at)), withIds ? mention.id : ""));
    }
    std::ranges::sort(lines);
    return lines;
}

} // namespace rfs::test
