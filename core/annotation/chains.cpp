#include "core/annotation/chains.h"

#include "core/annotation/anchor.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/language/english/word_classes.h"
#include "core/language/phrases.h"

#include <fmt/format.h>

#include <unordered_map>

namespace rfs {
namespace {

constexpr int kTitleWords = 6;

std::string firstWordsOf(std::string_view expression, std::string_view separator, std::string_view ellipsis)
{
    const std::vector<std::string_view> words = splitWords(expression);
    const std::string start = joined({words.begin(), words.begin() + std::min(kTitleWords, sizeOf(words))}, separator);
    return sizeOf(words) > kTitleWords ? start + std::string(ellipsis) : start;
}

/// An id such as "b", "e12" or "abstract-124" tells nothing.
bool isTellingId(const Corpus& corpus, std::string_view id)
{
    return corpus.traits.hasNames || (id.size() > 1 && !isDigit(id.back()));
}

/// The lower the rank, the better a mention's words tell its entity.
int rankAsTitle(const AnnotatedCorpus& data, int mention)
{
    const std::string& expression = data.corpus().mentions[mention].expression;
    const int form = data.form(mention);
    const english::Words words = english::wordsOf(expression);
    if (words.empty()) {
        return 9;
    }
    if ((form != kNoLabel && data.corpus().scheme.isPronominal(form)) ||
        (words.size() == 1 && is(words.front(), english::WordClass::Pronoun))) {
        return 8;
    }
    const bool isPossessive = data.corpus().mentions[mention].isPossessive || words.back().clitic == "s";
    return (sizeOf(words) > kTitleWords ? 4 : 0) + (data.corpus().scheme.name(form) == "name" ? 0 : 2) +
           (isPossessive ? 1 : 0);
}

std::string titleOfChain(const AnnotatedCorpus& data, int text, const Chain& chain)
{
    const Corpus& corpus = data.corpus();
    const std::string_view id = entityWithin(corpus.documents[text].id, chain.entity);
    if (isTellingId(corpus, id)) {
        return replaced(id, "_", " ");
    }
    const auto best = std::ranges::min_element(chain.mentions, {}, [&](int one) { return rankAsTitle(data, one); });
    if (best == chain.mentions.end() || corpus.mentions[*best].expression.empty()) {
        return replaced(id, "_", " ");
    }
    return firstWordsOf(detokenised(corpus.mentions[*best].expression), " ", "…");
}

} // namespace

std::vector<Chain> chainsOf(const AnnotatedCorpus& data, int text)
{
    const Document& document = data.corpus().documents[text];
    std::vector<Chain> chains;
    std::unordered_map<std::string_view, int> places;
    for (int mention = document.firstMention; mention < document.firstMention + document.mentionCount; ++mention) {
        const std::string& entity = data.corpus().mentions[mention].entity;
        const auto [place, isNew] = places.try_emplace(entity, sizeOf(chains));
        (isNew ? chains.emplace_back(Chain{entity}) : chains[place->second]).mentions.push_back(mention);
    }
    for (Chain& chain : chains) {
        chain.title = titleOfChain(data, text, chain);
    }
    return chains;
}

std::string titleOfEntity(const AnnotatedCorpus& data, int text, const std::string& entity)
{
    const Document& document = data.corpus().documents[text];
    Chain chain{entity};
    for (int mention = document.firstMention; mention < document.firstMention + document.mentionCount; ++mention) {
        if (data.corpus().mentions[mention].entity == entity) {
            chain.mentions.push_back(mention);
        }
    }
    return titleOfChain(data, text, chain);
}

std::string titleOfEntity(const AnnotatedCorpus& data, int mention)
{
    const Mention& own = data.corpus().mentions[mention];
    return titleOfEntity(data, own.document, own.entity);
}

int neighbourInChain(const Corpus& corpus, int mention, int step)
{
    const Document& document = corpus.documentOf(mention);
    for (int other = mention + step;
         other >= document.firstMention && other < document.firstMention + document.mentionCount; other += step) {
        if (corpus.mentions[other].entity == corpus.mentions[mention].entity) {
            return other;
        }
    }
    return -1;
}

std::vector<std::string_view> entitiesOfTriples(const Corpus& corpus, int text)
{
    const int entry = corpus.documents[text].entry;
    std::vector<std::string_view> ids;
    for (const Triple& triple : corpus.entries[entry].triples) {
        ids.insert(ids.end(), {triple.subject, triple.object});
    }
    int first = text;
    while (first > 0 && corpus.documents[first - 1].entry == entry) {
        --first;
    }
    for (std::string_view& id : ids) {
        const std::string bare = id.find('\'') == std::string_view::npos ? "" : replaced(id, "'", "");
        for (int other = first;
             !bare.empty() && other < sizeOf(corpus.documents) && corpus.documents[other].entry == entry; ++other) {
            const std::span<const Mention> mentions = corpus.mentionsOf(corpus.documents[other]);
            const auto found = std::ranges::find(mentions, bare, &Mention::entity);
            id = found == mentions.end() ? id : found->entity;
        }
    }
    return ids;
}

std::string newEntityId(const Corpus& corpus, int text, std::string_view words)
{
    const Document& document = corpus.documents[text];
    std::string name = firstWordsOf(onOneLine(words), "_", "");
    name = (corpus.traits.numbersEntities ? document.id + "/" : "") + (name.empty() ? "entity" : name);
    std::string id = name;
    for (int copy = 2; std::ranges::count(corpus.mentionsOf(document), id, &Mention::entity) > 0; ++copy) {
        id = fmt::format("{}_{}", name, copy);
    }
    return id;
}

} // namespace rfs
