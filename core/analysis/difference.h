#pragma once

#include "core/learning/bootstrap.h"
#include "core/learning/run.h"

namespace rfs {

/// A Difference sets two runs of one task side by side, against the labels in effect.
struct Difference {
    /// The second run's score less the first's, with a paired bootstrap over entries.
    struct Gain {
        double points = 0;
        Interval interval;
        double pValue = 1; ///< Two-sided.
    };
    static constexpr int kDraws = 2000;

    std::string split;
    Selection selection = Selection::Paper;
    Scores first;
    Scores second;
    Gain accuracy;
    Gain macroF1;
    std::vector<int> mentions; ///< Those on which the runs differ.
    int onlyFirstRight = 0;
    int onlySecondRight = 0;

    /// Whether the gain in macro-F1 is more than the luck of the sample, in a sentence.
    [[nodiscard]] std::string verdict() const;
};

/// Over the mentions that both runs' selections have, in the reported split. Throws an InputError if the tasks differ.
[[nodiscard]] Difference differenceOf(const LabelledCorpus& data, const Run& first, const Run& second, int seed);

} // namespace rfs
