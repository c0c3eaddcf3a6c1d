#pragma once

#include "core/corpus/corpus.h"

namespace rfs {

/// Adds a remark for each way in which files that did load give a run less than they seem to hold: unknown labels,
/// texts outside the splits, dropped references, miscounted spans, an unfinished download. Every run stores them.
void noteOmissions(Corpus& corpus);

} // namespace rfs
