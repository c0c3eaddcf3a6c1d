#pragma once

#include "core/features/labelled_corpus.h"
#include "core/learning/model.h"
#include "core/learning/run.h"
#include "core/learning/scores.h"

#include <vector>

namespace rfs {

/// FoldScores are the results of a cross-validation.
struct FoldScores {
    std::vector<Scores> folds;
    Scores pooled; ///< Of all folds' predictions together.
};

/// On the train split. Folds keep the texts of an entry, and copies of an article, together. Dev chooses the epochs.
[[nodiscard]] FoldScores crossValidateRun(const LabelledCorpus& data, const ModelType& type, const RunRequest& request,
                                          int folds, const Work& work, const Storage& storage);

} // namespace rfs
