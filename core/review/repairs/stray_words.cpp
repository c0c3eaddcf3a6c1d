#include "core/review/repairs/stray_words.h"

#include "core/base/containers.h"

namespace rfs::repairs {
namespace {

using english::WordClass;

/// A longer mention may hold a clause, which can begin and end in any word.
constexpr int kLongestPhrase = 14;

bool isOneOf(const TextWord& word, std::initializer_list<std::string_view> keys)
{
    return word.spelling->isEnglish && !word.spelling->word.isAcronym && contains(keys, word.spelling->word.key);
}

class Trimmer {
public:
    Trimmer(const Usage& usage, int mention)
        : m_usage(usage), m_mention(usage.corpus().mentions[mention]), m_entity(usage.entityOf(mention)),
          m_words(usage.wordsOf(m_mention.document)), m_whole(usage.rangeOf(mention))
    {
    }

    [[nodiscard]] Span trim() const
    {
        const WordingUse& own = m_usage.of(slice(m_words, m_whole));
        const bool isClause =
            m_mention.isLiteral && !m_usage.corpus().traits.hasTemplates && m_whole.end > m_whole.begin + 2;
        if (own.ids.contains(m_entity) || isClause) {
            return m_whole;
        }
        Span range = withinOneSentence();
        if (range.end - range.begin > 1 && endsInPronoun(range)) {
            return {range.end - 1, range.end};
        }
        while (range.end - range.begin > 1) {
            const Span later{range.begin + 1, range.end};
            const Span earlier{range.begin, range.end - 1};
            if (isStray(range, later)) {
                range = later;
            } else if (isStray(range, earlier)) {
                range = earlier;
            } else {
                break;
            }
        }
        const auto isEmpty = [](const TextWord& word) { return word.spelling->isFunctionWord; };
        return std::ranges::all_of(slice(m_words, range), isEmpty) ? m_whole : range;
    }

private:
    [[nodiscard]] bool isInId(const TextWord& word) const { return m_usage.of(word).ids.contains(m_entity); }

    /// Returns whether other mentions of the entity hold this word.
    [[nodiscard]] bool isUsedElsewhere(const TextWord& word) const
    {
        const std::map<int, int>& entities = m_usage.of(word).entities;
        const auto found = entities.find(m_entity);
        return found != entities.end() && found->second > 1;
    }

    /// Returns whether these words can stand for the entity by themselves.
    [[nodiscard]] bool isComplete(Span range) const
    {
        const TextWords words = slice(m_words, range);
        if (words.size() == 1 && isOneOf(words.front(), {"he", "she", "it", "they", "him", "them", "who", "which", "i",
                                                         "me", "we", "us", "you"})) {
            return true;
        }
        if (words.size() == 1 && words.front().is(WordClass::PossessiveDeterminer) && m_usage.nestsMentions()) {
            return false;
        }
        const WordingUse& use = m_usage.of(words);
        const bool isOwnWording = &use == &m_usage.of(slice(m_words, m_whole));
        const auto names = [&](const TextWord& word) {
            return word.spelling->word.isCapitalised && !word.spelling->isFunctionWord &&
                   (isInId(word) || isUsedElsewhere(word));
        };
        return use.countFor(m_entity) > (isOwnWording ? 1 : 0) || use.ids.contains(m_entity) ||
               std::ranges::all_of(withoutArticle(words), names);
    }

    /// Of a span that runs over the end of a sentence, this returns the part that refers to the entity.
    [[nodiscard]] Span withinOneSentence() const
    {
        for (int at = m_whole.begin + 1; at < m_whole.end; ++at) {
            if (m_words[at].opensSentence && !(isInId(m_words[at - 1]) && isInId(m_words[at]))) {
                const Span before{m_whole.begin, at};
                const Span after{at, m_whole.end};
                const bool isAfter = isComplete(after) || (at + 1 == m_whole.end && m_words[at].is(WordClass::Pronoun));
                if (isComplete(before) && (!isAfter || at + 1 == m_whole.end)) {
                    return isAfter && !m_usage.of(slice(m_words, before)).ids.contains(m_entity) ? after : before;
                }
                if (isAfter) {
                    return after;
                }
            }
        }
        return m_whole;
    }

    /// No phrase ends in "he" or "their".
    [[nodiscard]] bool endsInPronoun(Span range) const
    {
        const TextWord& last = m_words[range.end - 1];
        const auto names = [&](const TextWord& word) { return !word.spelling->isFunctionWord && isInId(word); };
        return isOneOf(last, {"he", "she", "they", "its", "their"}) && !last.isJoined && !last.isProper() &&
               !isComplete({range.begin, range.end - 1}) && std::ranges::none_of(slice(m_words, range), names) &&
               m_usage.of(last).beyondEdge[0] + m_usage.of(slice(m_words, {range.end - 1, range.end})).marked >=
                   m_usage.of(last).atEdge[1] - 1;
    }

    /// Judges the one word that `range` has and `rest` lacks.
    [[nodiscard]] bool isStray(Span range, Span rest) const
    {
        const int side = rest.begin == range.begin ? 1 : 0;
        const TextWord& word = m_words[side == 0 ? range.begin : rest.end];
        const TextWord& second = m_words[side == 0 ? rest.begin : rest.end]; // It is the later of the two at the cut.
        const bool isKnown = isComplete(rest);
        if ((!isKnown && !word.spelling->isEnglish) || word.spelling->hasNoCase || second.isJoined || word.isProper() ||
            word.spelling->hasDigit || (!isKnown && range.end - range.begin > kLongestPhrase)) {
            return false;
        }
        const WordUse& use = m_usage.of(word);
        const int kept = std::max(0, use.atEdge.at(side) - 1);
        const int dropped = use.beyondEdge.at(side);
        if (isLinking(word, side)) {
            if (isKnown) {
                return kept <= dropped + use.unmarked && !opensId(word, second, side);
            }
            const bool isEstimate = side == 0 && (second.spelling->hasDigit || second.is(WordClass::Numeral)) &&
                                    isOneOf(word, {"about", "around", "over", "under", "between"});
            const bool isDegree =
                side == 0 && isOneOf(second, {"least", "most", "much", "many"}) && isOneOf(word, {"at", "as"});
            return kept * 6 <= dropped && !isEstimate && !isDegree && !opensId(word, second, side) &&
                   !mayEndClause(rest, side);
        }
        if (isInId(word) || word.is(WordClass::Article) ||
            (side == 0 && word.is(WordClass::Demonstrative) && (!isKnown || !second.isProper()))) {
            return false;
        }
        // A common noun may have one more modifier than elsewhere, and where whole phrases are marked, so may any
        // phrase.
        const auto isSpecific = [](const TextWord& one) {
            return one.spelling->word.isCapitalised || one.spelling->hasDigit || one.is(WordClass::Pronoun);
        };
        const TextWords core = withoutArticle(slice(m_words, rest));
        const bool isName = m_usage.nestsMentions()
                                ? std::ranges::all_of(core, isSpecific)
                                : std::ranges::any_of(core, isSpecific) || m_usage.of(core).ids.contains(m_entity);
        if (!isKnown || !isName) {
            return word.spelling->isEnglish && dropped >= (isKnown ? 2 : 4) && kept * 20 <= dropped && !isNoun(word) &&
                   !word.is(WordClass::Pronoun) && !mayEndClause(rest, side);
        }
        // In "the Boeing plant" and "a US national", the last word is the head.
        if (side == 1 && m_words[range.begin].is(WordClass::Article) &&
            (isNoun(word) || isOneOf(m_words[range.begin], {"a", "an"})) && !word.followsMark) {
            return false;
        }
        const int outside = std::max(dropped, m_usage.nestsMentions() ? 0 : use.unmarked);
        const int wordedSo = m_usage.of(slice(m_words, range)).countFor(m_entity) - 1;
        const bool needsEvidence = !word.spelling->isEnglish || isNoun(word) || word.spelling->word.isCapitalised ||
                                   (side == 1 && m_words[rest.end - 1].is(WordClass::PossessiveDeterminer));
        return kept * 4 <= outside && wordedSo * 4 <= m_usage.of(slice(m_words, rest)).countFor(m_entity) &&
               (outside > 0 || !needsEvidence);
    }

    /// Returns whether English grammar allows no noun phrase with this word at that side.
    static bool isLinking(const TextWord& word, int side)
    {
        return word.is(WordClass::Preposition) || word.is(WordClass::Auxiliary) ||
               isOneOf(word, {"and", "or", "but", "because", "when", "while", "whereas", "although", "if"}) ||
               (side == 1 && (word.is(WordClass::Article) || isOneOf(word, {"which", "who", "whose", "where"})));
    }

    /// A title may begin with any word: "Into Battle".
    [[nodiscard]] bool opensId(const TextWord& word, const TextWord& second, int side) const
    {
        const std::string& id = m_usage.idOf(m_entity);
        return side == 0 && isInId(word) && isInId(second) &&
               english::wordsOf(id).front().key == word.spelling->word.key;
    }

    [[nodiscard]] bool isNoun(const TextWord& word) const
    {
        const WordUse& use = m_usage.of(word);
        return word.is(WordClass::Generic) || word.is(WordClass::Unit) ||
               use.afterArticle * 10 > use.marked + use.unmarked;
    }

    /// A phrase that holds a clause may end in a verb or a preposition: "the man that she spoke to".
    [[nodiscard]] bool mayEndClause(Span rest, int side) const
    {
        const auto opensClause = [](const TextWord& word) {
            return isOneOf(word,
                           {"that", "which", "who", "what", "where", "to", "i", "you", "we", "he", "she", "they"});
        };
        return side == 1 && std::ranges::any_of(slice(m_words, rest), opensClause);
    }

    const Usage& m_usage;
    const Mention& m_mention;
    int m_entity;
    TextWords m_words;
    Span m_whole;
};

} // namespace

Span withoutStrayWords(const Usage& usage, int mention)
{
    return usage.wordsOfMention(mention).size() < 2 ? usage.rangeOf(mention) : Trimmer(usage, mention).trim();
}

} // namespace rfs::repairs
