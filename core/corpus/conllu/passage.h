#pragma once

#include "core/corpus/conllu/coreference.h"
#include "core/corpus/conllu/syntax.h"

namespace rfs::conllu {

/// RefScope's own attributes in the last column hold corrected forms, and the names that users gave to entities.
inline constexpr std::string_view kFormAttribute = "RefForm";
inline constexpr std::string_view kNameAttribute = "RefName";

/// A Passage is one document of a file. Its views point into the file's text.
struct Passage {
    std::string id;
    std::string genre;
    int line = 0;
    bool hasOwnId = true;
    std::string fields;      ///< This is what "# global.Entity" says.
    std::vector<Word> words; ///< Their heads are positions among all of them.
    std::vector<Node> nodes; ///< There is one for each word.
    std::string text;
};

void readPassages(std::string_view file, const std::string& fileName, const std::function<void(Passage&)>& take);

/// A MentionKey names one mention, in the corpus and in the attribute RefForm of its first word.
struct MentionKey {
    std::string id;
    std::string inForms; ///< It ends with a colon.
    int firstWord = 0;
};
[[nodiscard]] std::vector<MentionKey> keysOf(const Passage& passage, const std::vector<Bracket>& brackets);

/// Returns the items of RefForm or RefName by their keys, which end with a colon.
[[nodiscard]] std::map<std::string, std::string> storedItems(const Word& word, std::string_view attribute);

/// An EntityInFile is what RefScope calls one entity of a passage.
struct EntityInFile {
    std::string name;
    std::string type;
};
/// The result goes by the ids that the brackets have.
[[nodiscard]] std::map<std::string, EntityInFile> entitiesOf(const Passage& passage,
                                                             const std::vector<Bracket>& brackets);
/// Returns a name as RefName holds it.
[[nodiscard]] std::string encodedName(const std::string& name);

} // namespace rfs::conllu
