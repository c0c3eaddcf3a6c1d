#pragma once

#include "core/corpus/revised_text.h"

namespace rfs {

/// Returns the source of one text in brackets with other mentions. Its line breaks, its spacing and the markup of the
/// mentions that have not changed stay as they were typed.
[[nodiscard]] std::string withRevisedBrackets(std::string_view source, const RevisedText& text);

} // namespace rfs
