#pragma once

#include "core/review/repairs/usage.h"

namespace rfs::repairs {

/// Returns the entity that a mention's words stand for elsewhere, if that is clearly not its own. Otherwise it is -1.
[[nodiscard]] int rightEntityFor(const Usage& usage, int mention);

/// An UnmarkedName is a run of words that is usually a mention, but not here.
struct UnmarkedName {
    int text = 0;
    Span range;
    int entity = -1; ///< It is -1 if the text would need a new one.
};

/// Returns them in the order of the corpus.
[[nodiscard]] std::vector<UnmarkedName> findUnmarkedNames(const Usage& usage);

} // namespace rfs::repairs
