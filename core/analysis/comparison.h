#pragma once

#include "core/learning/run.h"

namespace rfs {

/// A Comparison scores two runs of one task, each against the labels that each was trained with. Corrections change the
/// task, so only scores against the same labels compare, and each set of labels has its own majority baseline.
struct Comparison {
    struct Column {
        Scores oldModel;
        Scores newModel;
        Scores majority; ///< Always the class that is commonest in train under these labels.
    };

    RunInfo oldRun;
    RunInfo newRun;
    std::string split;
    Column oldLabels;
    Column newLabels;
};

/// Throws an InputError if the tasks differ.
void requireSameTask(const Run& first, const Run& second);

/// Over the mentions of the new run's selection that both have predicted. Throws an InputError if the tasks differ.
[[nodiscard]] Comparison compareRuns(const LabelledCorpus& data, const Run& oldRun, const Run& newRun);

} // namespace rfs
