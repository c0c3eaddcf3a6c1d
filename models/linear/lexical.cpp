#include "models/linear/lexical.h"

#include "core/base/random.h"
#include "core/learning/epoch_log.h"
#include "core/learning/scores.h"
#include "core/storage/json.h"
#include "core/storage/tensor_file.h"
#include "models/linear/cue_index.h"
#include "models/linear/cues.h"

#include <fmt/format.h>

#include <numeric>

namespace rfs::linear {
namespace {

constexpr int kMentionsPerCheck = 4096; ///< Between looks at the progress: a few milliseconds.
constexpr float kStepSize = 0.03F;
constexpr float kInitialSquares = 0.1F; ///< Damps the first steps of a cue whose gradient is tiny.

/// For each mention, the numbers of its cues.
class CueRows {
public:
    /// `numberOf` turns a key into a number, or into -1 to leave the cue out.
    template <typename NumberOf>
    CueRows(std::span<const ModelInput> inputs, CueSet set, const Progress& progress, NumberOf numberOf)
    {
        std::vector<std::uint64_t> keys;
        for (const ModelInput& input : inputs) {
            progress.check();
            findCues(input, set, keys);
            for (const std::uint64_t key : keys) {
                if (const int cue = numberOf(key); cue >= 0) {
                    m_cues.push_back(cue);
                }
            }
            m_bounds.push_back(m_cues.size());
        }
    }

    [[nodiscard]] int size() const { return sizeOf(m_bounds) - 1; }
    [[nodiscard]] std::span<const int> all() const { return m_cues; }
    [[nodiscard]] std::span<const int> operator[](int row) const
    {
        return all().subspan(m_bounds[row], m_bounds[row + 1] - m_bounds[row]);
    }

private:
    std::vector<int> m_cues;
    std::vector<std::size_t> m_bounds{0};
};

/// `weights` has a row for each cue and a column for each class.
void classify(const Matrix& weights, std::span<const int> cues, float* probabilities)
{
    const int classes = weights.columns();
    std::fill_n(probabilities, classes, 0.0F);
    for (const int cue : cues) {
        std::transform(probabilities, probabilities + classes, weights[cue], probabilities, std::plus());
    }
    softmax({probabilities, probabilities + classes});
}

Matrix classifyAll(const Matrix& weights, const CueRows& rows)
{
    Matrix probabilities(rows.size(), weights.columns());
    for (int row = 0; row < rows.size(); ++row) {
        classify(weights, rows[row], probabilities[row]);
    }
    return probabilities;
}

CueRows knownCues(const CueIndex& index, CueSet set, std::span<const ModelInput> inputs, const Progress& progress)
{
    return {inputs, set, progress, [&](std::uint64_t key) { return index.find(key); }};
}

class LexicalModel final : public Model, public KnownWords {
public:
    LexicalModel(CueSet set, CueIndex index, Matrix weights)
        : m_set(set), m_index(std::move(index)), m_weights(std::move(weights))
    {
    }

    [[nodiscard]] Matrix predict(std::span<const ModelInput> inputs, const Work& work) const override
    {
        Matrix probabilities(sizeOf(inputs), m_weights.columns());
        for (int first = 0; first < sizeOf(inputs); first += kMentionsPerCheck) {
            work.progress.advance(static_cast<double>(first) / sizeOf(inputs));
            const int count = std::min(kMentionsPerCheck, sizeOf(inputs) - first);
            copy(classifyAll(m_weights, knownCues(m_index, m_set, inputs.subspan(first, count), work.progress)),
                 probabilities.view().rowBlock(first, count));
        }
        return probabilities;
    }

    [[nodiscard]] const KnownWords* knownWords() const override { return this; }
    [[nodiscard]] bool knows(const Token& token) const override { return m_index.find(cueOf(token)) >= 0; }

    void save(const Path& folder) const override
    {
        TensorFile file;
        file.add("keys", m_index.keys());
        file.add("weights", m_weights);
        file.write(folder / kWeightsFile);
    }

private:
    CueSet m_set;
    CueIndex m_index;
    Matrix m_weights;
};

/// Minimises the summed cross-entropy plus an L2 penalty with AdaGrad, one mention at a time. It uses one thread, so
/// the result depends on the seed alone.
class Descent {
public:
    Descent(int cues, const CueRows& rows, const Training& training)
        : m_weights(cues, training.classes), m_squares(cues, training.classes), m_average(cues, training.classes),
          m_decay(cues), m_errors(training.classes)
    {
        std::ranges::fill(m_squares.values(), kInitialSquares);
        // A cue's penalty is spread over its occurrences, so a step touches no other cue.
        const std::vector<int> counts = countClasses(rows.all(), cues);
        const auto penalty = static_cast<float>(training.settings.real("l2"));
        std::ranges::transform(counts, m_decay.begin(), [&](int count) { return penalty / static_cast<float>(count); });
    }

    /// Returns the mention's loss before the step.
    double step(std::span<const int> cues, int label)
    {
        classify(m_weights, cues, m_errors.data());
        const double loss = -std::log(m_errors[label] + 1e-12);
        m_errors[label] -= 1;
        for (const int cue : cues) {
            float* weights = m_weights[cue];
            float* squares = m_squares[cue];
            for (int c = 0; c < sizeOf(m_errors); ++c) {
                const float gradient = m_errors[c] + m_decay[cue] * weights[c];
                squares[c] += gradient * gradient;
                weights[c] -= kStepSize * gradient / std::sqrt(squares[c]);
            }
        }
        return loss;
    }

    /// Ends an epoch, counted from 1. Returns the mean of the epochs' weights, the later ones counting more, which
    /// evens out the order of the last few mentions.
    const Matrix& average(int epoch)
    {
        const float share = 2 / static_cast<float>(epoch + 1);
        std::ranges::transform(m_average.values(), m_weights.values(), m_average.values().begin(),
                               [&](float mean, float weight) { return mean + share * (weight - mean); });
        return m_average;
    }

private:
    Matrix m_weights;
    Matrix m_squares; ///< Of the gradients so far, summed.
    Matrix m_average;
    std::vector<float> m_decay;
    std::vector<float> m_errors;
};

/// Multiplies each class's odds by its share to the power of minus `balance`. Macro-F1 rewards answering a rare form
/// a little before it is the likeliest.
void favourRareClasses(const Training& training, float* bias)
{
    const std::vector<int> counts = countClasses(training.train.labels, training.classes);
    const double commonest = counts[argMax(counts)];
    for (int c = 0; c < training.classes; ++c) {
        if (counts[c] > 0) {
            bias[c] += static_cast<float>(training.settings.real("balance") * std::log(commonest / counts[c]));
        }
    }
}

TrainedModel trainLexical(CueSet set, const Training& training, const Work& work)
{
    EpochLog log(training);
    CueIndex index;
    const int bias = index.add(constantCue());
    const CueRows train(training.train.inputs, set, work.progress, [&](std::uint64_t key) { return index.add(key); });
    const CueRows dev = knownCues(index, set, training.dev.inputs, work.progress);

    Descent descent(sizeOf(index.keys()), train, training);
    Random random(training.seed);
    std::vector<int> order(train.size());
    std::iota(order.begin(), order.end(), 0);
    const int epochs = training.settings.integer("epochs");
    Matrix best;
    for (int epoch = 1; epoch <= epochs; ++epoch) {
        random.shuffle(order);
        double loss = 0;
        for (int i = 0; i < train.size(); ++i) {
            if (i % kMentionsPerCheck == 0) {
                work.progress.advance((epoch - 1 + static_cast<double>(i) / train.size()) / epochs,
                                      fmt::format("Epoch {} of {}", epoch, epochs));
            }
            loss += descent.step(train[order[i]], training.train.labels[order[i]]) / train.size();
        }
        Matrix weights = descent.average(epoch);
        favourRareClasses(training, weights[bias]);
        if (log.record(loss, classifyAll(weights, dev))) {
            best = std::move(weights);
        }
    }
    return log.finish(std::make_shared<LexicalModel>(set, std::move(index), std::move(best)));
}

std::shared_ptr<const Model> loadLexical(CueSet set, const Path& folder, const Settings& /*settings*/, int classes,
                                         const Storage& /*storage*/)
{
    const TensorFile file(folder / kWeightsFile);
    const std::vector<std::uint64_t> keys = file.keys("keys");
    Matrix weights = file.matrix("weights", sizeOf(keys), classes);
    CueIndex index;
    for (const std::uint64_t key : keys) {
        index.add(key);
    }
    if (index.keys().size() != keys.size() || index.find(constantCue()) < 0) {
        throw damagedFile(folder / kWeightsFile, "its keys are not those of a lexical model");
    }
    return std::make_shared<LexicalModel>(set, std::move(index), std::move(weights));
}

} // namespace
} // namespace rfs::linear

namespace rfs {

ModelType lexicalType(linear::CueSet cues)
{
    return {.name = "lexical",
            .description =
                "A fast logistic regression on the entity, its neighbouring words and its place in the discourse.",
            .options =
                {
                    {"epochs", "Passes over the training mentions; the one that is best on dev is kept.", 8, 1, 1000},
                    {"l2", "Penalty on large weights; more of it gives more cautious probabilities.", 2.0, 0, 1000},
                    {"balance",
                     "How far rare forms are favoured, from 0, which keeps the probabilities calibrated, to 1, which "
                     "treats all forms as equally common.",
                     0.1, 0, 1},
                },
            .grid = {{"l2", {"1", "4"}}},
            .train = std::bind_front(linear::trainLexical, cues),
            .load = std::bind_front(linear::loadLexical, cues)};
}

} // namespace rfs
