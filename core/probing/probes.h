#pragma once

#include "core/features/labelled_corpus.h"
#include "core/learning/model.h"
#include "core/learning/scores.h"

namespace rfs {

struct ProbeRequest {
    Selection selection = Selection::Paper;
    std::vector<int> features; ///< Empty for the paper's eight.
    int seed = 1;              ///< Of the random baseline.
};

/// How well one feature can be read off a model's representation.
struct Probe {
    int feature = 0;
    std::vector<int> predicted; ///< For each of the report's mentions.
    bool converged = true;
    Scores scores;
    Scores majority; ///< Always the value that is commonest among the scored mentions, as in the paper.
    Scores random;   ///< Each value equally likely.
};

struct ProbeReport {
    Selection selection = Selection::Paper;
    std::string split;
    std::vector<int> mentions; ///< Those scored.
    std::vector<Probe> probes;
};

/// The features that the request stands for, each once.
[[nodiscard]] std::vector<int> probedFeatures(const LabelledCorpus& data, const ProbeRequest& request);

/// A report without probes. Throws an InputError if the corpus has nothing to fit or nothing to score them on.
[[nodiscard]] ProbeReport emptyReport(const LabelledCorpus& data, Selection selection);

/// Scores a probe's answers, beside both baselines.
[[nodiscard]] Probe scoreProbe(const LabelledCorpus& data, const ProbeReport& report, int feature,
                               std::vector<int> predicted, int seed);

/// Fits a logistic regression from the representation to each feature on train, and scores it on test.
[[nodiscard]] ProbeReport runProbes(const LabelledCorpus& data, const Model& model, const ProbeRequest& request,
                                    const Work& work);

/// The feature's value for each of these mentions.
[[nodiscard]] std::vector<int> featureValues(const Dataset& dataset, int feature, const std::vector<int>& mentions);

} // namespace rfs
