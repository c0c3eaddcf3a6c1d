#pragma once

#include "core/corpus/format.h"

namespace rfs {

/// CoNLL-U with coreference in CorefUD's notation. Forms follow from the gold syntax; a corrected one is stored in the
/// last column of the mention's first word, as RefForm=END:ENTITY:FORM.
[[nodiscard]] std::shared_ptr<const CorpusFormat> conlluFormat();

} // namespace rfs
