#pragma once

#include "core/annotation/review_state.h"

namespace rfs {

/// Writes a row for each edit, each changed label, each flag, each conflict and each unmatched decision. Returns their
/// number.
int exportChanges(const ReviewState& state, const Path& file);

/// Throws the InputError that exportChanges() would, if `file` lies in the corpus or is anything but a change list.
void requireChangeListPlace(const Corpus& corpus, const Path& file);

/// Throws an InputError if `path` is one of the corpus's files, or lies in its folder.
void requireOutsideCorpus(const Corpus& corpus, const Path& path);

} // namespace rfs
