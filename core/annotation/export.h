#pragma once

#include "core/annotation/review_state.h"
#include "core/corpus/format.h"

namespace rfs {

/// An ExportResult counts what an export wrote.
struct ExportResult {
    int files = 0;
    int changed = 0; ///< Labels.
};

/// Writes the whole corpus into `folder`, which must be empty or missing, with only the bytes of changed labels
/// different. The files appear together or not at all. Throws an InputError rather than write into the source.
ExportResult exportCorpus(const AnnotatedCorpus& data, const CorpusFormat& format, const Path& folder,
                          Progress& progress);

/// Likewise in RefScope's JSON Lines, whatever the corpus's format: corpus.jsonl, with the change list as changes.csv.
ExportResult exportJsonLines(const ReviewState& state, const Path& folder, Progress& progress);

/// Writes a row for each changed label, each flag, each conflict and each unmatched decision. Returns their number.
int exportChanges(const ReviewState& state, const Path& file);

/// Throws the InputError that exportChanges() would, if `file` lies in the corpus or is anything but a change list.
void requireChangeListPlace(const Corpus& corpus, const Path& file);

/// Throws an InputError if `path` is one of the corpus's files, or lies in its folder.
void requireOutsideCorpus(const Corpus& corpus, const Path& path);

} // namespace rfs
