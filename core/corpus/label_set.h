#pragma once

#include "core/corpus/corpus.h"
#include "core/corpus/format.h"

namespace rfs {

/// A model learns at most so many forms. A corpus with more labels opens, so that they can be mapped.
inline constexpr int kMaxForms = 40;

/// Gives a corpus whose files bring their own labels its forms and tasks. If the labels, once mapped, are all among
/// WebNLG's, GREC's or VaREG's, it gets those forms; otherwise its own, in alphabetical order.
void adoptLabels(Corpus& corpus, const LabelSet& labels);

} // namespace rfs
