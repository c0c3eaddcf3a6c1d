#include "core/annotation/anchor_finder.h"

#include "core/base/containers.h"
#include "core/base/text.h"

namespace rfs {
namespace {

constexpr int kQuotedWords = 8;
constexpr int kMostQuotedBytes = 200;

std::pair<int, int> orderOf(const std::optional<Span>& words)
{
    return words ? std::pair(words->begin, words->end) : std::pair(-1, -1);
}

/// In CoNLL-U an entity's id begins with that of its text, which may be the name of a file.
std::string_view entityWithin(std::string_view textId, std::string_view entity)
{
    return entity.starts_with(textId) && entity.substr(textId.size()).starts_with('/') ? entity.substr(textId.size())
                                                                                       : entity;
}

/// Returns the only place in the text that has the quoted words on both sides of so many words.
std::optional<Span> findQuote(std::u16string_view text, const Anchor& anchor, const Place& place)
{
    const WordHashes before = hashesOfWords(place.before);
    const WordHashes own = hashesOfWords(anchor.expression);
    const WordHashes quote = before + own + hashesOfWords(place.after);
    const auto at = text.find(quote);
    if (sizeOf(quote) - sizeOf(own) < kQuotedWords || at == std::u16string_view::npos || text.rfind(quote) != at) {
        return std::nullopt;
    }
    const int begin = static_cast<int>(at) + sizeOf(before);
    return Span{begin, begin + sizeOf(own)};
}

} // namespace

std::optional<Span> AnchorFinder::Layout::placeOf(const Mention& mention) const
{
    if (!mention.span) {
        return std::nullopt;
    }
    const int begin =
        static_cast<int>(std::ranges::upper_bound(words, mention.span->begin, {}, &Span::end) - words.begin());
    const int end =
        static_cast<int>(std::ranges::lower_bound(words, mention.span->end, {}, &Span::begin) - words.begin());
    return Span{begin, mention.span->begin == mention.span->end ? begin : std::max(begin, end)};
}

const AnchorFinder::Layout& AnchorFinder::layoutOf(int text)
{
    const auto [found, isNew] = m_layouts.try_emplace(text);
    Layout& layout = found->second;
    if (isNew) {
        const Document& document = m_corpus.documents[text];
        layout.words = plainWordsOf(document.text);
        for (int mention = document.firstMention; mention < document.firstMention + document.mentionCount; ++mention) {
            layout.mentions.emplace(orderOf(layout.placeOf(m_corpus.mentions[mention])), mention);
        }
    }
    return layout;
}

std::vector<int> AnchorFinder::mentionsAt(int text, const std::optional<Span>& words, std::string_view expression)
{
    std::vector<int> mentions;
    for (auto [one, end] = layoutOf(text).mentions.equal_range(orderOf(words)); one != end; ++one) {
        const std::string& own = m_corpus.mentions[one->second].expression;
        if (own == expression || fingerprintOf(own) == fingerprintOf(expression)) {
            mentions.push_back(one->second);
        }
    }
    return mentions;
}

Anchor AnchorFinder::anchorOf(int mention, Quote quote)
{
    const Mention& own = m_corpus.mentions[mention];
    const Document& document = m_corpus.documents[own.document];
    const Layout& layout = layoutOf(own.document);
    Place place{document.id, document.key, document.fingerprint, layout.placeOf(own)};
    std::vector<int> twins = mentionsAt(own.document, place.words, own.expression);
    place.isShared = std::erase_if(twins, [&](int other) { return m_corpus.mentions[other].entity != own.entity; }) > 0;
    place.rank = indexOf(twins, mention);
    place.count = sizeOf(twins);
    place.copies = document.copies;
    if (quote == Quote::Context) {
        place.file = shownPath(m_corpus.files[document.file].name);
        place.line = own.line;
    }
    if (quote == Quote::Context && own.span && place.words) {
        const auto [begin, end] = *own.span;
        int first = begin;
        for (int word = place.words->begin - 1; word >= std::max(0, place.words->begin - kQuotedWords) &&
                                                begin - layout.words[word].begin <= kMostQuotedBytes;
             --word) {
            first = layout.words[word].begin;
        }
        int last = end;
        for (int word = place.words->end; word < std::min(sizeOf(layout.words), place.words->end + kQuotedWords) &&
                                          layout.words[word].end - end <= kMostQuotedBytes;
             ++word) {
            last = layout.words[word].end;
        }
        place.before = document.text.substr(first, begin - first);
        place.after = document.text.substr(end, last - end);
    }
    return {own.id, own.entity, own.expression, std::move(place)};
}

int AnchorFinder::mentionWithId(std::string_view id)
{
    if (m_mentionOfId.empty()) {
        m_mentionOfId.reserve(m_corpus.mentions.size());
        for (int mention = 0; mention < sizeOf(m_corpus.mentions); ++mention) {
            m_mentionOfId.emplace(m_corpus.mentions[mention].id, mention);
        }
    }
    const auto found = m_mentionOfId.find(id);
    return found == m_mentionOfId.end() ? -1 : found->second;
}

void AnchorFinder::indexTexts()
{
    std::vector<int> textOfKnown(m_corpus.history ? m_corpus.history->texts.size() : 0, -1);
    for (int text = 0; text < sizeOf(m_corpus.documents); ++text) {
        const Document& document = m_corpus.documents[text];
        m_textOfKey.emplace(document.key, text);
        if (document.hasOwnId) {
            m_textOfId.emplace(document.id, text);
        }
        if (m_corpus.history) {
            textOfKnown[document.known] = text;
        } else {
            m_textsOfWords.emplace(document.fingerprint, text);
        }
    }
    for (int known = 0; known < sizeOf(textOfKnown); ++known) {
        m_textOfKey.emplace(m_corpus.history->texts[known].key, -1);
        for (const TextVersion& version : m_corpus.history->texts[known].versions) {
            if (!version.words.empty()) {
                m_textsOfWords.emplace(version.fingerprint, textOfKnown[known]);
            }
        }
    }
}

int AnchorFinder::textOf(const Anchor& anchor)
{
    if (!anchor.place) {
        return -1;
    }
    if (m_textOfKey.empty()) {
        indexTexts();
    }
    if (const auto known = m_textOfKey.find(anchor.place->text); known != m_textOfKey.end()) {
        return known->second;
    }
    // The anchor comes from a project that first met the text under another id, or with other words.
    if (anchor.place->copies == 1 && m_textsOfWords.count(anchor.place->fingerprint) == 1) {
        return m_textsOfWords.find(anchor.place->fingerprint)->second;
    }
    const auto named = m_textOfId.find(anchor.place->textId);
    return named == m_textOfId.end() ? -1 : named->second;
}

std::optional<Span> AnchorFinder::follow(const Anchor& anchor, const Place& place, int text)
{
    const Document& document = m_corpus.documents[text];
    if (m_corpus.history && place.words) {
        const std::vector<TextVersion>& versions = m_corpus.history->texts[document.known].versions;
        const auto version = std::ranges::find(versions, place.fingerprint, &TextVersion::fingerprint);
        if (version != versions.end() && !version->words.empty()) {
            return m_alignments.try_emplace({text, place.fingerprint}, version->words, versions.back().words)
                .first->second.follow(*place.words);
        }
    }
    return place.words ? findQuote(hashesOfWords(document.text), anchor, place) : std::nullopt;
}

int AnchorFinder::chooseAmong(const std::vector<int>& candidates, const Anchor& anchor, const Place& place) const
{
    if (candidates.empty()) {
        return -1;
    }
    const Document& document = m_corpus.documentOf(candidates.front());
    const auto hasEntity = [&](const Mention& mention) {
        return entityWithin(document.id, mention.entity) == entityWithin(place.textId, anchor.entity);
    };
    std::vector<int> twins = candidates;
    std::erase_if(twins, [&](int mention) { return !hasEntity(m_corpus.mentions[mention]); });
    if (!twins.empty()) {
        return sizeOf(twins) == place.count && place.rank >= 0 && place.rank < place.count ? twins[place.rank] : -1;
    }
    // In an unchanged text, the same words with another entity have been linked anew. In an edited one they are the
    // same
    // mention only if the entity has been renamed. A gap has no words to go by.
    const bool isAlone =
        candidates.size() == 1 && place.count == 1 && !place.isShared && place.words && !anchor.expression.empty();
    const bool mayBeRenamed =
        !m_corpus.traits.hasTemplates &&
        (m_corpus.traits.numbersEntities || std::ranges::none_of(m_corpus.mentionsOf(document), hasEntity));
    return isAlone && (document.fingerprint == place.fingerprint || mayBeRenamed) ? candidates.front() : -1;
}

int AnchorFinder::find(const Anchor& anchor)
{
    const int text = textOf(anchor);
    if (text < 0 || !anchor.place) {
        return -1;
    }
    const Place& place = *anchor.place;
    const bool isUnchanged = m_corpus.documents[text].fingerprint == place.fingerprint;
    const std::optional<Span> words = isUnchanged ? place.words : follow(anchor, place, text);
    return isUnchanged || words ? chooseAmong(mentionsAt(text, words, anchor.expression), anchor, place) : -1;
}

} // namespace rfs
