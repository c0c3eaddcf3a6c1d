#include "core/annotation/anchor_finder.h"

#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/base/text.h"

namespace rfs {
namespace {

constexpr int kQuotedWords = 8;
constexpr int kMostQuotedBytes = 200;

std::pair<int, int> orderOf(const std::optional<Span>& words)
{
    return words ? std::pair(words->begin, words->end) : std::pair(-1, -1);
}

/// A place between two words stands for the beginning of the second.
Span bytesOf(Span place, const std::vector<Span>& words, const Document& document)
{
    const int begin = place.begin < sizeOf(words) ? words[place.begin].begin : sizeOf(document.text);
    return {begin, place.end > place.begin ? words[place.end - 1].end : begin};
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
        layout.marks = 1;
        for (int mention = document.firstMention; mention < document.firstMention + document.mentionCount; ++mention) {
            const Mention& own = m_corpus.mentions[mention];
            const auto [begin, end] = layout.mentions.emplace(orderOf(layout.placeOf(own)), mention)->first;
            layout.marks = stableHash(entityWithin(document.id, own.entity), layout.marks + begin);
            layout.marks = stableHash(m_corpus.writtenLabel(mention), layout.marks + end);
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

Place AnchorFinder::placeOf(const Mention& mention, Quote quote)
{
    const Document& document = m_corpus.documents[mention.document];
    const Layout& layout = layoutOf(mention.document);
    Place place{document.id, document.key, document.fingerprint, layout.placeOf(mention)};
    place.marks = layout.marks;
    place.copies = document.copies;
    if (quote == Quote::Context) {
        place.file = shownPath(m_corpus.files[document.file].name);
        place.line = mention.line;
    }
    if (quote == Quote::Context && mention.span && place.words) {
        const auto [begin, end] = *mention.span;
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
    return place;
}

Anchor AnchorFinder::anchorOf(int mention, Quote quote)
{
    const Mention& own = m_corpus.mentions[mention];
    Place place = placeOf(own, quote);
    std::vector<int> twins = mentionsAt(own.document, place.words, own.expression);
    place.isShared = std::erase_if(twins, [&](int other) { return m_corpus.mentions[other].entity != own.entity; }) > 0;
    place.rank = indexOf(twins, mention);
    place.count = sizeOf(twins);
    return {own.id, own.entity, own.expression, std::move(place)};
}

Anchor AnchorFinder::anchorOf(const Mention& edited, Place::Source source)
{
    Place place = placeOf(edited, Quote::Context);
    place.source = source;
    if (edited.span && place.words) {
        const Span whole = bytesOf(*place.words, layoutOf(edited.document).words, m_corpus.documents[edited.document]);
        place.insets = {edited.span->begin - whole.begin, whole.end - edited.span->end};
    }
    return {edited.id, edited.entity, edited.expression, std::move(place)};
}

Anchor AnchorFinder::anchorOfId(const std::string& id, Quote quote)
{
    if (const int mention = mentionWithId(id); mention >= 0) {
        return anchorOf(mention, quote);
    }
    const std::string_view textId = std::string_view(id).substr(0, id.size() - additionInId(id).size());
    const auto text = std::ranges::find(m_corpus.documents, textId, &Document::id);
    if (textId == id || text == m_corpus.documents.end()) {
        return {id};
    }
    return anchorOf({.id = id, .document = static_cast<int>(text - m_corpus.documents.begin())}, Place::Source::Edit);
}

std::string AnchorFinder::idOf(const Anchor& anchor)
{
    if (anchor.place && anchor.place->source == Place::Source::Edit) {
        const int text = textOf(anchor);
        return text < 0 || marksOf(text) != anchor.place->marks
                   ? ""
                   : m_corpus.documents[text].id + std::string(additionInId(anchor.mention));
    }
    const int mention = find(anchor);
    return mention < 0 ? "" : m_corpus.mentions[mention].id;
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
        // A new decision asks for one text, which is found far sooner than all are indexed.
        if (m_firstText < 0) {
            const auto found = std::ranges::find(m_corpus.documents, anchor.place->text, &Document::key);
            m_firstText = found == m_corpus.documents.end() ? 0 : static_cast<int>(found - m_corpus.documents.begin());
        }
        if (m_firstText < sizeOf(m_corpus.documents) && m_corpus.documents[m_firstText].key == anchor.place->text) {
            return m_firstText;
        }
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

std::optional<Span> AnchorFinder::wordsOf(const Anchor& anchor, const Place& place, int text)
{
    return m_corpus.documents[text].fingerprint == place.fingerprint ? place.words : follow(anchor, place, text);
}

int AnchorFinder::find(const Anchor& anchor)
{
    const int text = textOf(anchor);
    if (text < 0 || !anchor.place) {
        return -1;
    }
    const Place& place = *anchor.place;
    const std::optional<Span> words = wordsOf(anchor, place, text);
    return words || m_corpus.documents[text].fingerprint == place.fingerprint
               ? chooseAmong(mentionsAt(text, words, anchor.expression), anchor, place)
               : -1;
}

std::optional<Span> AnchorFinder::spanOf(const Anchor& anchor)
{
    const int text = textOf(anchor);
    if (text < 0 || !anchor.place) {
        return std::nullopt;
    }
    const Document& document = m_corpus.documents[text];
    const std::vector<Span>& words = layoutOf(text).words;
    const std::optional<Span> place = wordsOf(anchor, *anchor.place, text);
    if (!place || place->begin < 0 || place->begin > place->end || place->end > sizeOf(words)) {
        return std::nullopt;
    }
    // The insets of a zero count white space, which may have changed.
    const Span whole = bytesOf(*place, words, document);
    const int least = place->begin > 0 ? words[place->begin - 1].end : 0;
    const auto moved = [&](int from, std::int64_t distance) {
        int at = static_cast<int>(std::clamp<std::int64_t>(from + distance, least, sizeOf(document.text)));
        while (at > least && (static_cast<unsigned char>(document.text[at]) & 0xC0U) == 0x80) {
            --at;
        }
        return at;
    };
    const int begin = moved(whole.begin, anchor.place->insets.first);
    return Span{begin, place->begin == place->end
                           ? begin
                           : std::max(begin, moved(whole.end, -std::int64_t{anchor.place->insets.second}))};
}

} // namespace rfs
