#pragma once

#include "core/corpus/remarking.h"

// A template and a lexicalisation both spell a text out with tags for its mentions. This is how they follow an edit.
namespace rfs::webnlg {

/// A Piece is one word or tag.
struct Piece {
    std::string written;
    std::string words; ///< This is what to look for in the text, such as "be" for "VP[tense=past] be".
    int mention = -1;  ///< It is -1 for a word, and for a tag without a reference.
    int old = -1;      ///< This is its place before the edit, or -1 if it is new.
};

/// A NewSpan says where a mention is to stand.
struct NewSpan {
    int source = -1; ///< This is its place among the text's mentions in the files, or -1 if it was added.
    std::optional<Span> span;
};

/// Returns the pieces for other mentions of the text. Those that come in count `mentionsInFiles`, and those that go
/// out count `wanted`. The words of a mention that has gone take its place, and a new one takes that of its words.
/// Where the pieces do not agree with the text around a new mention, the text's words replace them.
[[nodiscard]] std::vector<Piece> reshaped(const std::vector<Piece>& pieces, std::string_view text,
                                          std::span<const Mention> mentionsInFiles, const std::vector<NewSpan>& wanted);

/// Returns the pieces of a text's template, with its tokens as what is written.
[[nodiscard]] std::vector<Piece> piecesOf(const Document& document, std::span<const Mention> mentions);

/// One marker serves all texts, since a document has its template's tokens.
[[nodiscard]] std::shared_ptr<const TextMarker> templateMarker();

} // namespace rfs::webnlg
