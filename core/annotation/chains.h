#pragma once

#include "core/annotation/annotated_corpus.h"

namespace rfs {

/// A Chain holds one entity's mentions in one text.
struct Chain {
    std::string entity;
    std::string title;         ///< See titleOfEntity().
    std::vector<int> mentions; ///< They are in the order of the text.
};

/// Returns the text's chains in the order of their first mentions.
[[nodiscard]] std::vector<Chain> chainsOf(const AnnotatedCorpus& data, int text);
/// Returns what people would call an entity: its id if that is a name, or else its most telling words in the text.
[[nodiscard]] std::string titleOfEntity(const AnnotatedCorpus& data, int text, const std::string& entity);
[[nodiscard]] std::string titleOfEntity(const AnnotatedCorpus& data, int mention);
/// Returns the next mention of the same entity in the text for a step of 1, and the previous one for -1. It is -1 at
/// the chain's end.
[[nodiscard]] int neighbourInChain(const Corpus& corpus, int mention, int step);
/// Returns the entities of a text's triples, spelt as the mentions of its entry have them. WebNLG's lack apostrophes.
[[nodiscard]] std::vector<std::string_view> entitiesOfTriples(const Corpus& corpus, int text);
/// Makes an id from these words that no entity of the text has yet.
[[nodiscard]] std::string newEntityId(const Corpus& corpus, int text, std::string_view words);

} // namespace rfs
