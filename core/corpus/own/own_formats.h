#pragma once

#include "core/corpus/format.h"
#include "core/storage/encoding.h"

// The two formats for a researcher's own texts, which bring their own labels. docs/corpora.md describes them.
namespace rfs {

[[nodiscard]] std::shared_ptr<const CorpusFormat> jsonLinesFormat();
[[nodiscard]] std::shared_ptr<const CorpusFormat> bracketedFormat();

/// Bytes of a text to replace.
struct Splice {
    Span old;
    std::string text;
};

/// The file's bytes, in its own encoding, with only these different.
[[nodiscard]] std::string spliced(const DecodedText& text, std::vector<Splice> splices);

} // namespace rfs
