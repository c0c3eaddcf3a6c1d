#pragma once

#include "core/learning/run.h"
#include "core/storage/tensor_file.h"

// A run knows which texts it was trained and tuned on, so that no score counts them as held out after the corpus has
// changed. The record is part of the file with its predictions.
namespace rfs {

/// Adds the fingerprints of the texts in train, dev and test.
void recordSeenTexts(TensorFile& predictions, const LabelledCorpus& data);

/// Says for each text whether it stands in dev or test although the run was trained on it, or in test although the run
/// was tuned on it. An edited text counts as its earlier versions do. The result is empty if there is no such text.
[[nodiscard]] std::vector<bool> findSeenTexts(const TensorFile& predictions, const RunInfo& run,
                                              const LabelledCorpus& data);

} // namespace rfs
