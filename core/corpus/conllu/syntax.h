#pragma once

#include "core/corpus/conllu/sentences.h"
#include "core/corpus/corpus.h"
#include "core/corpus/forms.h"

#include <vector>

namespace rfs::conllu {

/// Sets a mention's form, role and whether it is a free choice, from the gold syntax of its words, which are positions
/// in `words`, whose heads are too. docs/corpora.md gives the rules. Returns the position of its head.
int classify(const std::vector<Word>& words, const std::vector<int>& own, const FormScheme& scheme, Mention& mention);

} // namespace rfs::conllu
