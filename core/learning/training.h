#pragma once

#include "core/learning/run.h"

namespace rfs {

/// A TrainedRun is a finished run together with its model.
struct TrainedRun {
    Run run;
    std::shared_ptr<const Model> model;
};

/// Trains on the train split, keeps the epoch that is best on dev, predicts every mention and scores dev and test.
/// Without a dev split, a tenth of the training entries stands in for it, and a notice says so.
[[nodiscard]] TrainedRun trainRun(const LabelledCorpus& data, const ModelType& type, const RunRequest& request,
                                  const Work& work, const EpochListener& onEpoch = {}, const Storage& storage = {});

/// Trains as trainRun() does, only to show each epoch's model to `onSnapshot`. Returns the curve.
[[nodiscard]] std::vector<Epoch> replayRun(const LabelledCorpus& data, const ModelType& type, const RunRequest& request,
                                           const Work& work, const Storage& storage,
                                           const std::function<void(const Model&)>& onSnapshot);

/// ModelType::estimate for this request; empty if there is nothing to say.
[[nodiscard]] std::string estimateRun(const LabelledCorpus& data, const ModelType& type, const RunRequest& request,
                                      const Work& work, const Storage& storage);

/// The request with the ways and every setting spelt out and paths made absolute, as a run records it.
[[nodiscard]] RunRequest speltOut(const LabelledCorpus& data, const ModelType& type, RunRequest request);

/// Moves the mentions of about a tenth of the entries out of `train`. One entry alone serves as both.
[[nodiscard]] std::vector<int> holdOut(const Corpus& corpus, std::vector<int>& train, int seed);

/// The mentions that trainRun() learns from.
[[nodiscard]] std::vector<int> learntMentions(const LabelledCorpus& data, const RunRequest& request);

/// What a model learns from. The articles of `unseen` are left out of `train`, and an empty `dev` is held out of it.
[[nodiscard]] Training prepareTraining(const LabelledCorpus& data, const ModelType& type, const RunRequest& request,
                                       std::vector<int> train, std::vector<int>& dev, const std::vector<int>& unseen);

/// A run with every mention predicted by `model`, and scored on `dev` and on test.
[[nodiscard]] Run scoreModel(const LabelledCorpus& data, const Model& model, const RunRequest& request,
                             const std::vector<int>& dev, const Work& work);

/// Probabilities for every mention, each from a model that saw no text of its entry. All splits take part.
/// Mentions outside the request's selection are predicted too.
[[nodiscard]] Matrix predictOutOfFold(const LabelledCorpus& data, const ModelType& type, const RunRequest& request,
                                      int folds, const Work& work);

} // namespace rfs
