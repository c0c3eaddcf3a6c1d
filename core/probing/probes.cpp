#include "core/probing/probes.h"

#include "core/base/random.h"
#include "core/probing/logistic_regression.h"

namespace rfs {

std::vector<int> featureValues(const Dataset& dataset, int feature, const std::vector<int>& mentions)
{
    const auto values = gather(dataset.values(feature), mentions);
    return {values.begin(), values.end()};
}

std::vector<int> probedFeatures(const LabelledCorpus& data, const ProbeRequest& request)
{
    std::vector<int> features;
    for (int feature = 0; feature < sizeOf(data.features()); ++feature) {
        if (request.features.empty() ? data.features()[feature].inPaper : contains(request.features, feature)) {
            features.push_back(feature);
        }
    }
    return features;
}

ProbeReport emptyReport(const LabelledCorpus& data, Selection selection)
{
    // Labels play no part here, so a decision never changes which mentions are probed.
    const auto has = [&](std::string_view split) {
        return contains(data.corpus().splits(), split) && !data.mentions(selection, split).empty();
    };
    if (!has(kTrain) || !(has(kTest) || has(kDev))) {
        throw InputError({.file = data.corpus().location.string(),
                          .kind = "nothing-to-probe",
                          .cause = "Probes need mentions in train, and others in test or dev.",
                          .remedy = R"(Open a larger corpus, or choose the selection "all".)"});
    }
    const std::string split(has(kTest) ? kTest : kDev);
    return {selection, split, data.mentions(selection, split)};
}

Probe scoreProbe(const LabelledCorpus& data, const ProbeReport& report, int feature, std::vector<int> predicted,
                 int seed)
{
    const Dataset& dataset = data.dataset(report.selection);
    const Feature& definition = data.features()[feature];
    const int classes = sizeOf(definition.values);
    const std::vector<int> gold = featureValues(dataset, feature, report.mentions);

    Random random(stableHash(definition.name, seed));
    std::vector<int> guesses(gold.size());
    std::generate(guesses.begin(), guesses.end(), [&] { return random.below(classes); });

    Probe probe{.feature = feature, .predicted = std::move(predicted)};
    probe.scores = Scores::of(definition.values, gold, probe.predicted);
    probe.majority = probe.scores.always(argMax(countClasses(gold, classes)));
    probe.random = Scores::of(definition.values, gold, guesses);
    return probe;
}

ProbeReport runProbes(const LabelledCorpus& data, const Model& model, const ProbeRequest& request, const Work& work)
{
    ProbeReport report = emptyReport(data, request.selection);
    const Dataset& dataset = data.dataset(request.selection);
    const std::vector<int> train = data.mentions(request.selection, kTrain);
    const std::vector<int> features = probedFeatures(data, request);
    std::vector<ProbeTarget> targets;
    targets.reserve(features.size());
    for (const int feature : features) {
        targets.push_back({featureValues(dataset, feature, train), sizeOf(data.features()[feature].values)});
    }

    work.progress.begin("Computing representations");
    const Matrix scored = model.represent(gather(dataset.inputs(), report.mentions), work);
    const Matrix fitted = model.represent(gather(dataset.inputs(), train), work);
    work.progress.begin("Fitting probes");
    const auto classifiers = fitLogisticRegressions(fitted, targets, work);
    for (int i = 0; i < sizeOf(features); ++i) {
        report.probes.push_back(
            scoreProbe(data, report, features[i], argMaxOfRows(classifiers[i].probabilities(scored)), request.seed));
        report.probes.back().converged = classifiers[i].converged;
    }
    return report;
}

} // namespace rfs
