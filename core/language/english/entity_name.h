#pragma once

#include "core/language/english/words.h"

namespace rfs::english {

/// A NamePart says which part of an entity's id a word stands for.
enum class NamePart { None, Core, Qualifier };

/// A NameMatch tells how some words relate to an entity's name.
struct NameMatch {
    std::vector<NamePart> parts; ///< One for each word.
    bool isWhole = false;        ///< Every word of the core is there, function words aside.
};

/// An EntityName is the name that an entity's id gives. In "Georgetown_(city),_Guyana" the core is "Georgetown"; the
/// rest qualifies it.
class EntityName {
public:
    explicit EntityName(std::string_view id);

    [[nodiscard]] WordSpan words() const { return m_words; }
    [[nodiscard]] WordSpan core() const { return words().first(m_coreSize); }

    /// Allows for plurals, slips of the keyboard, abbreviations, acronyms and words written together or apart.
    [[nodiscard]] NameMatch match(WordSpan expression) const;

private:
    /// The number of the name's words, from `first` on, that `word` stands for.
    [[nodiscard]] int lengthMatched(const Word& word, int first) const;
    [[nodiscard]] int lengthAbbreviated(std::string_view acronym, int first) const;

    Words m_words;
    int m_coreSize = 0;
};

} // namespace rfs::english
