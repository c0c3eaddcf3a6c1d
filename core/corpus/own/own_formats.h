#pragma once

#include "core/corpus/format.h"

// The two formats for a researcher's own texts, which bring their own labels. docs/corpora.md describes them.
namespace rfs {

[[nodiscard]] std::shared_ptr<const CorpusFormat> jsonLinesFormat();
[[nodiscard]] std::shared_ptr<const CorpusFormat> bracketedFormat();

} // namespace rfs
