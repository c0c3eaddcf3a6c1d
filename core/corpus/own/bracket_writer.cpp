#include "core/corpus/own/bracket_writer.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/corpus/own/brackets.h"
#include "core/corpus/splice.h"

#include <fmt/format.h>

#include <tuple>

namespace rfs {
namespace {

/// A NewMarking is a mention with its place in the source as it was, and all that follows its words.
struct NewMarking {
    Span words;
    std::string tail;
    const RevisedMention* mention = nullptr;
};

/// A SourceMap finds the place of the plain text's bytes in the source, which also has markup, other white space, and
/// perhaps accents apart from their letters.
class SourceMap {
public:
    SourceMap(std::string_view source, const MarkedText& text) : m_source(source), m_plain(text.plain)
    {
        std::vector<bool> isMarkup(source.size());
        for (const Marking& marking : text.markings) {
            isMarkup[marking.source.begin] = true;
            std::fill(isMarkup.begin() + marking.wordsEnd, isMarkup.begin() + marking.source.end, true);
            for (const int underscore : marking.underscores) { // It is a space in the plain text.
                isMarkup[underscore] = true;
            }
        }
        for (const Character& character : charactersOf(source)) {
            const Span bytes = placeOf(character.bytes, source);
            if (isMarkup[bytes.begin] || character.kind == Character::Kind::Space) {
                continue;
            }
            const bool follows = !m_characters.empty() && m_characters.back().end == bytes.begin;
            const std::string_view last = follows ? bytesIn(source, m_characters.back()) : "";
            const std::string both = std::string(last).append(character.bytes);
            const bool isEscaped = last == "\\" && withoutMarkup(character.bytes) != character.bytes;
            if (isEscaped || (follows && !isAscii(character.bytes) &&
                              countCodePoints(composed(both)) == countCodePoints(composed(last)))) {
                m_characters.back().end = bytes.end;
            } else {
                m_characters.push_back(bytes);
            }
        }
        for (const Character& character : charactersOf(m_plain)) {
            if (character.kind != Character::Kind::Space) {
                m_starts.push_back(placeOf(character.bytes, m_plain).begin);
            }
        }
    }

    [[nodiscard]] Span placeFor(Span words) const
    {
        const int first = charactersBefore(words.begin);
        const int end = charactersBefore(words.end);
        if (first < end) {
            return {m_characters[first].begin, m_characters[end - 1].end};
        }
        const bool leansLeft = first == sizeOf(m_characters) || (first > 0 && !isSpace(m_plain[words.begin - 1]));
        const int at = m_characters.empty() ? 0 : leansLeft ? m_characters[first - 1].end : m_characters[first].begin;
        return {at, at};
    }

    /// Returns the places of bars that are plain only because no bracket is open.
    [[nodiscard]] std::vector<int> bareBars() const
    {
        std::vector<int> bars;
        for (const Span character : m_characters) {
            if (bytesIn(m_source, character) == "|") {
                bars.push_back(character.begin);
            }
        }
        return bars;
    }

private:
    [[nodiscard]] int charactersBefore(int byte) const
    {
        return std::min(static_cast<int>(std::ranges::lower_bound(m_starts, byte) - m_starts.begin()),
                        sizeOf(m_characters));
    }

    std::string_view m_source;
    std::string_view m_plain;
    std::vector<Span> m_characters; ///< These are the plain text's, without its white space.
    std::vector<int> m_starts;      ///< They begin at these bytes of the plain text.
};

std::string tailFor(const RevisedMention& mention, const std::string& oldLabel)
{
    const std::string& label = mention.isRelabelled ? mention.label : oldLabel;
    return fmt::format("|{}{}{}]", withoutMarkup(mention.entity), label.empty() ? "" : "|", withoutMarkup(label));
}

/// Returns the splices that put the brackets in, ordered so that those at one place nest.
std::vector<Splice> bracketsOf(std::vector<NewMarking> markings, const RevisedText& text)
{
    sortBy(markings, [](const NewMarking& one) {
        return std::tuple(one.words.begin, one.words.begin < one.words.end, -one.words.end);
    });
    std::vector<Splice> splices;
    std::vector<const NewMarking*> open;
    const auto closeUntil = [&](int at) {
        for (; !open.empty() && open.back()->words.end <= at; open.pop_back()) {
            splices.push_back({{open.back()->words.end, open.back()->words.end}, open.back()->tail});
        }
    };
    for (const NewMarking& marking : markings) {
        closeUntil(marking.words.begin);
        if (!open.empty() && !open.back()->words.covers(marking.words)) {
            throw text.cannotHold(*marking.mention, fmt::format("begins inside “{}” and ends outside it",
                                                                open.back()->mention->expression));
        }
        splices.push_back({{marking.words.begin, marking.words.begin}, "["});
        open.push_back(&marking);
    }
    closeUntil(std::numeric_limits<int>::max());
    return splices;
}

} // namespace

std::string withRevisedBrackets(std::string_view source, const RevisedText& text)
{
    const MarkedText marked = readMarkedText(source);
    const SourceMap map(source, marked);
    std::vector<NewMarking> markings;
    std::vector<Splice> removals;
    for (int at = 0; at < sizeOf(marked.markings); ++at) {
        const Marking& old = marked.markings[at];
        const Span tail{old.wordsEnd, old.source.end};
        removals.push_back({{old.source.begin, old.source.begin + 1}, {}});
        removals.push_back({tail, {}});
        const RevisedMention* now = text.successorOf(fmt::format("{}/{}", text.inFiles->id, at + 1));
        // With one field, the words are the entity's name, so they must stay as they are.
        const auto isInside = [&](const RevisedMention& one) {
            return one.isMoved && overlap(one.span.value_or(Span()), old.words);
        };
        const bool keepsTail = now != nullptr && !now->isRelinked && !now->isRelabelled &&
                               (old.fields > 1 || (!now->isMoved && std::ranges::none_of(text.mentions, isInside)));
        if (now != nullptr) {
            const bool isOldZero = !now->isMoved && old.words.begin == old.words.end;
            markings.push_back({isOldZero ? Span{tail.begin, tail.begin} : map.placeFor(now->span.value_or(Span())),
                                keepsTail ? std::string(bytesIn(source, tail)) : tailFor(*now, old.form), now});
        }
        for (const int underscore : keepsTail ? std::vector<int>() : old.underscores) {
            removals.push_back({{underscore, underscore + 1}, " "});
        }
    }
    for (const RevisedMention& mention : text.mentions) {
        if (mention.source < 0) {
            markings.push_back(
                {map.placeFor(mention.span.value_or(Span())), tailFor(mention, mention.label), &mention});
        }
    }
    for (const int bar : map.bareBars()) {
        if (std::ranges::any_of(markings, [&](const NewMarking& one) { return one.words.covers({bar, bar + 1}); })) {
            removals.push_back({{bar, bar + 1}, "\\|"});
        }
    }
    std::vector<Splice> splices = bracketsOf(std::move(markings), text);
    splices.insert(splices.end(), removals.begin(), removals.end());
    return spliced(source, {0, sizeOf(source)}, std::move(splices));
}

} // namespace rfs
