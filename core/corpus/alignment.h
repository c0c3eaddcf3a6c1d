#pragma once

#include "core/corpus/corpus.h"

namespace rfs {

/// Finds each expression of a filled template in the text that the writer typed.
/// The two differ in spacing, quotes and letter case, and sometimes in words. Of an expression's
/// occurrences, the one wins whose neighbours agree best with the template's, keeping the template's order.
/// A span is empty where the text does not have the expression. Spans never overlap.
[[nodiscard]] std::vector<std::optional<Span>> alignExpressions(const FilledText& filled, std::string_view text);

/// Finds as much as it can of a template's words in the text, in their order, and ignores the same differences. A span
/// is empty where the text does not have the word there.
[[nodiscard]] std::vector<std::optional<Span>> alignWords(const std::vector<std::string_view>& words,
                                                          std::string_view text);

} // namespace rfs
