#include "core/language/token.h"

#include "core/base/text.h"

#include <algorithm>

namespace rfs {
namespace {

bool endsSentence(std::string_view word)
{
    if (word == "." || word == "!" || word == "?") {
        return true;
    }
    // A full stop glued to a word. Short words and words with inner stops are abbreviations: "St.", "a.s.l."
    return word.size() > 4 && word.ends_with('.') && std::all_of(word.begin(), word.end() - 1, isAsciiLetter);
}

/// Punctuation after a full stop still belongs to the sentence that it closes.
bool trailsSentence(std::string_view word)
{
    return word.find_first_not_of(".!?')") == std::string_view::npos;
}

} // namespace

Token entityToken(std::string_view entity)
{
    return {.text = replaced(entity, " ", "_"), .isEntity = true};
}

void numberSentences(Tokens& tokens)
{
    int sentence = 0;
    bool ended = false;
    for (Token& token : tokens) {
        if (ended && (token.isEntity || !trailsSentence(token.text))) {
            ++sentence;
            ended = false;
        }
        token.sentence = sentence;
        ended = ended || (!token.isEntity && endsSentence(token.text));
    }
}

} // namespace rfs
