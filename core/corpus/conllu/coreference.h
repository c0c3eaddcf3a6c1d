#pragma once

#include "core/corpus/conllu/sentences.h"
#include "core/language/token.h"

#include <string>
#include <vector>

namespace rfs::conllu {

/// A mention as the attribute Entity marks it.
struct Bracket {
    std::string entity;
    std::string type;
    std::vector<Span> parts; ///< Of words; several if it is discontinuous.
};

/// Reads CorefUD's brackets, such as "(e1-person(e2-place)" and "e1)", in the words of one document. `fields` names
/// what an opening one holds. Of those, only the id and the type are kept. Throws an InputError if they do not balance.
[[nodiscard]] std::vector<Bracket> readBrackets(const std::vector<Word>& words, std::string_view fields);

} // namespace rfs::conllu
