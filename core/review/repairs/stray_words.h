#pragma once

#include "core/review/repairs/usage.h"

namespace rfs::repairs {

/// Returns the positions of the words that a mention should keep. They are all of its own if none is stray.
[[nodiscard]] Span withoutStrayWords(const Usage& usage, int mention);

} // namespace rfs::repairs
