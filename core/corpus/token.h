#pragma once

#include <string>
#include <vector>

namespace rfs {

/// One token of a delexicalised text: a word as written, or an entity's id in place of its expression.
struct Token {
    std::string text;
    int sentence = 0;
    bool isEntity = false;
};
using Tokens = std::vector<Token>;

enum class SyntacticRole { Subject, Object };

/// The token that stands for `entity`: its id, with underscores for spaces.
[[nodiscard]] Token entityToken(std::string_view entity);

/// Sets each token's sentence. Names are hidden behind entity tokens, and their abbreviations with them.
void numberSentences(Tokens& tokens);

} // namespace rfs
