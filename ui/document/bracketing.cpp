#include "ui/document/bracketing.h"

#include "core/base/containers.h"
#include "ui/shared/strings.h"

#include <tuple>

namespace rfs::ui {
namespace {

using Insertion = Bracketing::Insertion;

/// At one byte, mentions close from the inside, then come zeros, and then mentions open from the outside.
std::vector<Insertion> insertionsFor(const Corpus& corpus, const std::vector<ShownChain>& chains)
{
    std::vector<Insertion> insertions;
    for (int chain = 0; chain < sizeOf(chains); ++chain) {
        for (const int mention : chains[chain].mentions) {
            if (const std::optional<Span> span = corpus.mentions[mention].span) {
                insertions.push_back({Insertion::Kind::Opening, mention, chain, span->begin});
                if (span->begin == span->end) {
                    insertions.push_back({Insertion::Kind::Gap, mention, chain, span->end});
                }
                insertions.push_back({Insertion::Kind::Closing, mention, chain, span->end});
                insertions.push_back({Insertion::Kind::Label, mention, chain, span->end});
            }
        }
    }
    sortBy(insertions, [&](const Insertion& one) {
        const Span span = corpus.mentions[one.mention].span.value_or(Span());
        if (span.begin == span.end) {
            return std::tuple(one.byte, 1, 0, one.mention);
        }
        return one.kind == Insertion::Kind::Opening ? std::tuple(one.byte, 2, -span.end, one.mention)
                                                    : std::tuple(one.byte, 0, -span.begin, -one.mention);
    });
    return insertions;
}

/// Returns the shortest beginnings, of three letters or more, that tell the forms apart.
QStringList shortFormNames(const FormScheme& scheme)
{
    QStringList names;
    for (const std::string& form : scheme.forms) {
        int length = 3;
        const auto isAlike = [&](const std::string& other) {
            return other != form && qs(other).startsWith(qs(form).left(length));
        };
        while (length < qs(form).size() &&
               (qs(form)[length].isLowSurrogate() || std::ranges::any_of(scheme.forms, isAlike))) {
            ++length;
        }
        names << qs(form).left(length);
    }
    return names;
}

} // namespace

Bracketing::Bracketing(const AnnotatedCorpus& data, int text)
    : m_plain(data.corpus().documents[text].text), m_offsets(characterOffsets(m_plain)),
      m_chains(shownChains(data, text)), m_insertions(insertionsFor(data.corpus(), m_chains)),
      m_firstMention(data.corpus().documents[text].firstMention), m_mentions(data.corpus().documents[text].mentionCount)
{
    const QString plain = qs(m_plain).replace('\r', ' ');
    const QStringList forms = shortFormNames(data.corpus().scheme);
    // Beside right-to-left words, a label's number and letters would mix with those of its neighbours.
    const bool isolatesLabels = std::ranges::any_of(
        plain, [](QChar c) { return c.direction() == QChar::DirR || c.direction() == QChar::DirAL; });
    int done = 0;
    for (Insertion& one : m_insertions) {
        m_text += QStringView(plain).mid(done, m_offsets[one.byte] - done);
        done = m_offsets[one.byte];
        one.characters.begin = sizeOf(m_text);
        if (one.kind == Insertion::Kind::Label) {
            const int number = m_chains[one.chain].number;
            m_text += isolatesLabels ? u"\u2066" : u"";
            m_text += number > 0 ? QString::number(number) + QChar::Nbsp : QString();
            m_text += data.form(one.mention) == kNoLabel ? "?" : forms[data.form(one.mention)];
            m_text += isolatesLabels ? u"\u2069" : u"";
            const bool isZero = data.corpus().mentions[one.mention].expression.empty();
            m_text += isZero && done < plain.size() && plain[done].isLetter() ? " " : "";
        } else {
            m_text += one.kind == Insertion::Kind::Opening ? "[" : one.kind == Insertion::Kind::Gap ? kGap : "]";
        }
        one.characters.end = sizeOf(m_text);
        one.insertedSoFar = sizeOf(m_text) - done;
        std::optional<Span>& whole = m_mentions[one.mention - m_firstMention];
        whole = Span{whole.value_or(one.characters).begin, one.characters.end};
    }
    m_text += QStringView(plain).mid(done);
}

std::optional<Span> Bracketing::charactersOfMention(int mention) const
{
    const int at = mention - m_firstMention;
    return at >= 0 && at < sizeOf(m_mentions) ? m_mentions[at] : std::nullopt;
}

Span Bracketing::charactersOf(Span bytes) const
{
    const auto before = [this](auto next) { return next == m_insertions.begin() ? 0 : std::prev(next)->insertedSoFar; };
    const int begin =
        m_offsets[bytes.begin] + before(std::ranges::upper_bound(m_insertions, bytes.begin, {}, &Insertion::byte));
    const int end =
        m_offsets[bytes.end] + before(std::ranges::lower_bound(m_insertions, bytes.end, {}, &Insertion::byte));
    return {begin, std::max(begin, end)};
}

const Insertion* Bracketing::lastFrom(int position) const
{
    const auto next =
        std::ranges::upper_bound(m_insertions, position, {}, [](const Insertion& one) { return one.characters.begin; });
    return next == m_insertions.begin() ? nullptr : &*std::prev(next);
}

const Insertion* Bracketing::insertionAt(int position) const
{
    const Insertion* last = lastFrom(position);
    return last != nullptr && position < last->characters.end ? last : nullptr;
}

int Bracketing::byteAt(int position) const
{
    const Insertion* last = lastFrom(position);
    if (last != nullptr && position <= last->characters.end) {
        return last->byte;
    }
    const int plain = position - (last == nullptr ? 0 : last->insertedSoFar);
    auto byte =
        std::min(sizeOf(m_plain), static_cast<int>(std::ranges::lower_bound(m_offsets, plain) - m_offsets.begin()));
    while (byte < sizeOf(m_plain) && (static_cast<unsigned char>(m_plain[byte]) & 0xC0U) == 0x80U) {
        ++byte;
    }
    return byte;
}

int Bracketing::mentionAt(int position) const
{
    if (const Insertion* insertion = insertionAt(position)) {
        return insertion->mention;
    }
    int innermost = -1;
    int latestBegin = -1;
    for (int at = 0; at < sizeOf(m_mentions); ++at) {
        const Span whole = m_mentions[at].value_or(Span());
        if (whole.covers({position, position + 1}) && whole.begin > latestBegin) {
            innermost = m_firstMention + at;
            latestBegin = whole.begin;
        }
    }
    return innermost;
}

} // namespace rfs::ui
