#include "core/review/repairs/usage.h"

#include "core/annotation/chains.h"
#include "core/base/containers.h"
#include "core/base/text.h"

namespace rfs::repairs {
namespace {

/// About a third of English words are function words or pronouns. Other languages have some that look the same.
bool looksEnglish(const std::vector<std::vector<TextWord>>& texts)
{
    int lead = 0;
    for (const std::vector<TextWord>& words : texts) {
        for (const TextWord& word : words) {
            const bool isCommon = word.spelling->isFunctionWord ? !word.is(english::WordClass::NameParticle)
                                                                : word.is(english::WordClass::Pronoun);
            lead += isCommon ? 7 : -1;
        }
    }
    return lead > 0;
}

} // namespace

int WordingUse::countFor(int entity) const
{
    const auto found = entities.find(entity);
    return found == entities.end() ? 0 : found->second;
}

Usage::Usage(const AnnotatedCorpus& data) : m_data(data)
{
    for (const Document& document : corpus().documents) {
        std::vector<TextWord>& words = m_words.emplace_back(m_vocabulary.wordsOf(document.text));
        for (const Mention& mention : corpus().mentionsOf(document)) {
            const Span range = m_ranges.emplace_back(wordsAt(words, mention.span.value_or(Span())));
            m_nested += range.begin < range.end && words[range.begin].isMarked() ? 1 : 0;
            std::for_each(words.begin() + range.begin, words.begin() + range.end,
                          [this](TextWord& word) { word.mention = sizeOf(m_ranges) - 1; });
        }
    }
    if (!looksEnglish(m_words)) {
        m_vocabulary.forgetEnglish();
    }
    m_sharesIds = findIfIdsAreShared();
    numberEntities();
    m_mentionCounts.resize(m_ids.size());
    m_genders.resize(m_ids.size());
    countIds();
    for (int mention = 0; mention < data.size(); ++mention) {
        countMention(mention);
    }
    countWords();
}

TextWords Usage::wordsOfMention(int mention) const
{
    return slice(m_words[corpus().mentions[mention].document], m_ranges[mention]);
}

const WordingUse& Usage::of(TextWords words) const
{
    static const WordingUse kUnused;
    const auto found = m_wordings.find(hashOf(withoutArticle(words)));
    return found == m_wordings.end() ? kUnused : found->second;
}

bool Usage::mayBorrowEntities(int text) const
{
    return m_sharesIds && corpus().entries[corpus().documents[text].entry].triples.empty();
}

/// Ids are shared if an id that recurs in another text mostly has a name with a word in common there.
bool Usage::findIfIdsAreShared() const
{
    if (corpus().traits.hasTemplates || corpus().traits.numbersEntities) {
        return corpus().traits.hasTemplates;
    }
    std::unordered_map<std::string_view, std::map<int, std::set<int>>> namesByText;
    bool hasTellingId = false;
    for (int at = 0; at < m_data.size(); ++at) {
        const Mention& mention = corpus().mentions[at];
        for (const TextWord& word : wordsOfMention(at)) {
            if (word.spelling->word.isCapitalised && !word.spelling->isFunctionWord &&
                !word.is(english::WordClass::Pronoun)) {
                namesByText[mention.entity][mention.document].insert(word.key());
                hasTellingId = hasTellingId || folded(mention.entity).starts_with(word.spelling->word.key);
            }
        }
    }
    int lead = 0;
    for (const auto& [entity, texts] : namesByText) {
        std::set<int> known;
        for (const auto& [text, keys] : texts) {
            if (!known.empty()) {
                lead += std::ranges::any_of(keys, [&known](int key) { return known.contains(key); }) ? 1 : -1;
            }
            known = keys;
        }
    }
    return lead > 0 || (lead == 0 && hasTellingId);
}

void Usage::numberEntities()
{
    std::unordered_map<std::string_view, int> numbers;
    for (const Document& document : corpus().documents) {
        if (!m_sharesIds) {
            numbers = {};
        }
        std::set<int>& present = m_entitiesOf.emplace_back();
        const auto add = [&](std::string_view id) {
            const auto [place, isNew] = numbers.try_emplace(id, sizeOf(m_ids));
            if (isNew) {
                m_ids.emplace_back(id);
            }
            return *present.insert(place->second).first;
        };
        for (const Mention& mention : corpus().mentionsOf(document)) {
            m_entityOf.push_back(add(mention.entity));
        }
        for (const std::string_view id : entitiesOfTriples(corpus(), sizeOf(m_entitiesOf) - 1)) {
            add(id);
        }
    }
}

void Usage::countIds()
{
    m_wordUses.resize(m_vocabulary.size());
    for (int entity = 0; entity < sizeOf(m_ids) && !corpus().traits.numbersEntities; ++entity) {
        const std::string id = replaced(m_ids[entity], "_", " ");
        if (!corpus().traits.hasTemplates && id.find(' ') == std::string::npos && std::ranges::any_of(id, isDigit)) {
            continue; // This is a running number.
        }
        for (const std::string& name : {id, id.substr(0, id.find('('))}) {
            const std::vector<TextWord> words = m_vocabulary.wordsOf(name);
            m_wordUses.resize(m_vocabulary.size());
            for (const TextWord& word : words) {
                m_wordUses[word.key()].ids.insert(entity);
            }
            if (!words.empty()) {
                m_wordings[hashOf(withoutArticle(words))].ids.insert(entity);
            }
        }
    }
}

void Usage::countMention(int mention)
{
    const TextWords all = m_words[corpus().mentions[mention].document];
    const Span range = m_ranges[mention];
    const TextWords words = slice(all, range);
    ++m_mentionCounts[m_entityOf[mention]];
    if (const int gender = genderOf(words); gender >= 0) {
        ++m_genders[m_entityOf[mention]].at(gender);
    }
    if (words.empty()) {
        return;
    }
    WordingUse& wording = m_wordings[hashOf(withoutArticle(words))];
    ++wording.entities[m_entityOf[mention]];
    ++wording.marked;
    ++(withoutArticle(words).size() < words.size() ? wording.withArticle : wording.forms[m_data.form(mention)]);
    std::set<int> keys;
    for (const TextWord& word : words) {
        if (word.mention == mention && keys.insert(word.key()).second) {
            ++m_wordUses[word.key()].entities[m_entityOf[mention]];
        }
    }
    if (words.size() > 1) {
        ++m_wordUses[words.front().key()].atEdge[0];
        ++m_wordUses[words.back().key()].atEdge[1];
    }
    if (range.begin > 0 && !words.front().opensSentence) {
        ++m_wordUses[all[range.begin - 1].key()].beyondEdge[0];
    }
    if (range.end < sizeOf(all) && !all[range.end].opensSentence) {
        ++m_wordUses[all[range.end].key()].beyondEdge[1];
    }
    if (const TextWord& last = words.back(); last.endWithClitic > last.bytes.end) {
        m_cliticLead += corpus().mentions[mention].span.value_or(Span()).end >= last.endWithClitic ? 1 : -1;
    }
}

void Usage::countWords()
{
    for (const std::vector<TextWord>& words : m_words) {
        bool followsArticle = false;
        for (const TextWord& word : words) {
            WordUse& use = m_wordUses[word.key()];
            ++(word.isMarked() ? use.marked : use.unmarked);
            use.proper += word.isProper() ? 1 : 0;
            m_nameLead += !word.isProper() ? 0 : word.isMarked() ? 1 : -4;
            use.small += word.spelling->word.isCapitalised ? 0 : 1;
            use.afterArticle += followsArticle && !word.followsMark ? 1 : 0;
            followsArticle = word.spelling->isFunctionWord && word.is(english::WordClass::Article);
        }
    }
}

} // namespace rfs::repairs
