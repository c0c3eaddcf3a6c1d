#pragma once

#include "core/base/error.h"
#include "core/language/token.h"

namespace rfs {

/// A mention in typed text: [entity], [words|entity] or [words|entity|form].
struct Marking {
    Span source; ///< With its brackets.
    Span words;  ///< In the plain text.
    std::string entity;
    std::string form;
    Span formSource; ///< Where the form stands; without one, empty and at the closing bracket.
    int fields = 1;
    int wordsEnd = 0;             ///< In the source: at its first bar, or else its closing bracket.
    std::vector<int> underscores; ///< Where the source has those that are read as spaces, because it has one field.
};

struct MarkedText {
    std::string plain;
    std::vector<Marking> markings; ///< In the order of their opening brackets.
};

/// An InputError about a place in the text, without a file or a line.
class BracketError : public InputError {
public:
    BracketError(const std::string& cause, int offset);
    [[nodiscard]] int offset() const { return m_offset; }

private:
    int m_offset;
};

/// Mentions may nest. A backslash makes the bracket, bar or backslash after it a plain one. Runs of white space become
/// one space, or one line break if they hold an empty line.
[[nodiscard]] MarkedText readMarkedText(std::string_view source);
/// So that readMarkedText() takes none of it for markup.
[[nodiscard]] std::string withoutMarkup(std::string_view words);

} // namespace rfs
