#pragma once

#include "core/base/progress.h"
#include "core/features/tagger.h"
#include "core/storage/files.h"

#include <memory>
#include <optional>
#include <vector>

// The CoNLL-U files that the tagger learns from.
namespace rfs {

/// One file, or those below a folder, sorted.
[[nodiscard]] std::vector<Path> treebankFiles(const Path& place);

/// The sentences of one split, which GUM's lists or the files' names give. Without either, all are train.
[[nodiscard]] std::vector<TaggedSentence> readTreebank(const Path& place, std::string_view split);

/// A folder called gum in or near the corpus's, or else among the user's data.
[[nodiscard]] std::optional<Path> treebankNear(const Path& corpusFolder);

/// Trained on the train split, once: it is kept in the user's cache. Throws an InputError if there are no Penn tags.
[[nodiscard]] std::shared_ptr<const Tagger> taggerFor(const Path& place, Progress& progress);

} // namespace rfs
