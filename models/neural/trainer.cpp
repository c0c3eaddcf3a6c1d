#include "models/neural/trainer.h"

#include "core/learning/epoch_log.h"
#include "core/learning/scores.h"
#include "models/neural/recurrent_model.h"

#include <fmt/format.h>

namespace rfs::neural {
namespace {

/// A word seen n times is read as unknown in a share a / (a + n) of the steps: rare words teach the network
/// what to do with unseen ones.
std::vector<Noise::Substitute> substitutesFor(const std::vector<EncodedText>& texts, const Vocabulary& vocabulary)
{
    constexpr float a = 0.25F;
    std::vector<float> counts(vocabulary.size());
    for (const EncodedText& text : texts) {
        for (const int word : text.words) {
            ++counts[word];
        }
    }
    std::vector<Noise::Substitute> substitutes(vocabulary.size());
    for (int word = 0; word < vocabulary.size(); ++word) {
        substitutes[word] = {vocabulary.unknownFor(word), a / (a + counts[word])};
    }
    return substitutes;
}

/// Weighs each target by its class's count to the power of -balance, scaled to a mean of 1.
void weighTargets(std::vector<EncodedText>& texts, const Training& training)
{
    const double balance = training.settings.real("balance");
    const std::vector<int> counts = countClasses(training.train.labels, training.classes);
    double mean = 0;
    for (const int count : counts) {
        mean += count == 0 ? 0 : std::pow(count, 1 - balance) / sizeOf(training.train.labels);
    }
    for (EncodedText& text : texts) {
        for (Target& target : text.targets) {
            target.weight = static_cast<float>(std::pow(counts[target.label], -balance) / mean);
        }
    }
}

} // namespace

TrainedModel trainRecurrent(Architecture architecture, const Training& training, const Work& work)
{
    const Settings& settings = training.settings;
    Vocabulary vocabulary(training.train.inputs);
    const Shape shape{architecture, vocabulary.size(), settings.integer("size"), training.classes};
    auto train = encodeTexts(training.train.inputs, training.train.labels, vocabulary, antecedentsOf(settings));
    weighTargets(train, training);
    const auto dev = encodeTexts(training.dev.inputs, {}, vocabulary, antecedentsOf(settings));

    Random random(training.seed);
    Weights best = initialWeights(shape, random.next());
    Noise noise(shape.size, settings.real("dropout"), substitutesFor(train, vocabulary), random.next());
    const auto network = makeNetwork(settings, shape, best, work.threads);
    const int epochs = settings.integer("epochs");
    Matrix devProbabilities(sizeOf(training.dev.inputs), training.classes);
    EpochLog log(training);
    int step = 0;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        const Batches batches(train, settings.integer("batch"), &random);
        const std::string detail = fmt::format("epoch {} of {}", epoch + 1, epochs);
        double loss = 0;
        for (int index = 0; index < batches.size(); ++index) {
            const double done = (epoch + static_cast<double>(index) / batches.size()) / epochs;
            work.progress.advance(done, detail);
            noise.nextStep();
            loss += network->backpropagate(batches[index], noise) * countTargets(batches[index]);
            network->update(AdamStep(settings.real("learning_rate") * (1 - done), ++step));
        }
        inferAll(*network, dev, &Outputs::probabilities, devProbabilities, [&](double) { work.progress.check(); });
        if (log.record(loss / sizeOf(training.train.inputs), devProbabilities)) {
            best = network->weights();
        }
    }
    return log.finish(std::make_shared<RecurrentModel>(shape, std::move(vocabulary), std::move(best), settings));
}

} // namespace rfs::neural
