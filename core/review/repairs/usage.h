#pragma once

#include "core/annotation/annotated_corpus.h"
#include "core/review/repairs/text_words.h"

#include <array>
#include <map>
#include <set>

namespace rfs::repairs {

/// A WordUse counts where one word stands in the corpus. The arrays have a mention's start first, and then its end.
struct WordUse {
    std::array<int, 2> atEdge{};     ///< It is the outermost of a mention's several words.
    std::array<int, 2> beyondEdge{}; ///< It stands next to a mention.
    int unmarked = 0;
    int marked = 0;
    int small = 0;  ///< It has no capital.
    int proper = 0; ///< See TextWord::isProper().
    int afterArticle = 0;
    std::map<int, int> entities; ///< This counts the innermost mentions that hold it, by their entities.
    std::set<int> ids;           ///< These entities have it in their ids.
};

/// A WordingUse counts the mentions that consist of the same words, whatever their article.
struct WordingUse {
    std::map<int, int> entities;
    std::set<int> ids; ///< These entities have it as their id, with or without a qualifier in brackets.
    int marked = 0;
    int withArticle = 0;
    std::map<int, int> forms; ///< This counts the labels of those without an article.

    [[nodiscard]] int countFor(int entity) const;
};

/// Usage is what a corpus's annotation says of its words. It is the only evidence for repairs besides English grammar,
/// so they follow the corpus's own conventions.
class Usage {
public:
    /// `data` must outlive it.
    explicit Usage(const AnnotatedCorpus& data);

    [[nodiscard]] const AnnotatedCorpus& data() const { return m_data; }
    [[nodiscard]] const Corpus& corpus() const { return m_data.corpus(); }
    [[nodiscard]] TextWords wordsOf(int text) const { return m_words[text]; }
    /// Returns the positions of a mention's words among those of its text.
    [[nodiscard]] Span rangeOf(int mention) const { return m_ranges[mention]; }
    [[nodiscard]] TextWords wordsOfMention(int mention) const;
    [[nodiscard]] const WordUse& of(const TextWord& word) const { return m_wordUses[word.key()]; }
    /// The counts are all zero for words that are nowhere a mention or an id.
    [[nodiscard]] const WordingUse& of(TextWords words) const;

    // Entities are numbered. Where each text deals out its own ids, the same id in two texts has two numbers.
    [[nodiscard]] int entityOf(int mention) const { return m_entityOf[mention]; }
    [[nodiscard]] const std::string& idOf(int entity) const { return m_ids[entity]; }
    [[nodiscard]] int mentionCountOf(int entity) const { return m_mentionCounts[entity]; }
    /// Counts the entity's pronouns by genderOf().
    [[nodiscard]] const std::array<int, 3>& gendersOf(int entity) const { return m_genders[entity]; }
    /// Returns the entities of the text's mentions and triples.
    [[nodiscard]] const std::set<int>& entitiesOf(int text) const { return m_entitiesOf[text]; }
    /// Returns whether a text may refer to an entity that it has no mention or triple of.
    [[nodiscard]] bool mayBorrowEntities(int text) const;
    [[nodiscard]] bool sharesIds() const { return m_sharesIds; }
    [[nodiscard]] bool nestsMentions() const { return m_nested * 50 > m_data.size(); }
    /// Returns whether a possessive "'s" is usually part of its mention.
    [[nodiscard]] bool marksClitics() const { return m_cliticLead > 0; }
    /// Returns whether four in five words with a capital in mid-sentence lie in a mention.
    [[nodiscard]] bool marksMostNames() const { return m_nameLead > 0; }

private:
    [[nodiscard]] bool findIfIdsAreShared() const;
    void numberEntities();
    void countIds();
    void countMention(int mention);
    void countWords();

    const AnnotatedCorpus& m_data;
    Vocabulary m_vocabulary;
    std::vector<std::vector<TextWord>> m_words;
    std::vector<Span> m_ranges;
    std::vector<WordUse> m_wordUses;
    std::unordered_map<std::uint64_t, WordingUse> m_wordings;
    std::vector<int> m_entityOf;
    std::vector<std::string> m_ids;
    std::vector<int> m_mentionCounts;
    std::vector<std::array<int, 3>> m_genders;
    std::vector<std::set<int>> m_entitiesOf;
    bool m_sharesIds = true;
    int m_nested = 0;
    int m_cliticLead = 0;
    int m_nameLead = 0;
};

} // namespace rfs::repairs
