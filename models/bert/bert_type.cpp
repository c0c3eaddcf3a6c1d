#include "models/bert/bert_type.h"

#include "core/base/text.h"
#include "core/fetch/resources.h"
#include "core/numeric/products.h"
#include "models/bert/bert_model.h"
#include "models/bert/retraining.h"
#include "models/neural/recurrent_types.h"
#include "models/neural/trainer.h"

#include <fmt/format.h>

namespace rfs::bert {
namespace {

constexpr double kUnfrozenRate = 2e-5;

bool isFrozen(const Settings& settings)
{
    return settings.text("weights") == "frozen";
}

TrainedModel fitHead(const std::shared_ptr<const TextEncoder>& encoder, const std::string& sharedName,
                     neural::NetworkInput& feed, const Training& training, const Work& work)
{
    const neural::Shape shape = BertModel::shapeOf(encoder->config(), training.settings, training.classes);
    feed.modelWith = [&](Weights weights) {
        return std::make_shared<BertModel>(encoder, sharedName, std::move(weights), training.settings,
                                           training.classes);
    };
    return fitNetwork(shape, initialWeights(shape, Random(training.seed).next()), feed, training, work);
}

/// Footnote 2's variant: the network's gradient goes on into BERT.
TrainedModel trainUnfrozen(const Path& folder, const Training& training, const Work& work)
{
    const BertConfig config(folder);
    const std::shared_ptr transformer =
        neural::makeTransformer(config.shape, config.readWeights(folder / kBertWeightsFile));
    const auto encoder = std::make_shared<const TextEncoder>(config, transformer);

    const TextsWithTargets train(training.train.inputs, training.train.labels);
    TextsWithTargets dev(training.dev.inputs, {});

    neural::NetworkInput feed{train.texts};
    Random random(stableHash("dropout", training.seed));
    std::optional<PackedTexts> packed;
    Matrix vectors;
    feed.beforeStep = [&](neural::Batch batch) {
        std::vector<int> numbers;
        for (const neural::EncodedText* text : batch) {
            numbers.push_back(static_cast<int>(text - feed.train.data()));
        }
        packed.emplace(config, gather(train.tokens, numbers));
        vectors = packed->pool(transformer->forward(packed->sequences(), random.next(), work.threads));
        int row = 0;
        for (const int number : numbers) {
            neural::EncodedText& text = feed.train[number];
            text.vectors = vectors.view().rowBlock(row, sizeOf(text.words));
            row += sizeOf(text.words);
        }
    };
    int step = 0;
    feed.afterGradient = [&](neural::Network& network, double done) {
        transformer->backward(packed->spread(network.vectorGradients()));
        transformer->update(AdamStep(kUnfrozenRate * (1 - done), ++step));
    };
    Encodings devVectors;
    feed.beforeDev = [&] {
        devVectors = dev.encodeWith(*encoder, work);
        feed.dev = dev.texts;
        work.progress.begin("Training BERT and the network");
    };
    Weights best;
    feed.onBestEpoch = [&] { best = transformer->get(Transformer::Part::Values); };

    work.progress.begin("Training BERT and the network");
    TrainedModel trained = fitHead(encoder, "", feed, training, work);
    transformer->set(Transformer::Part::Values, best);
    return trained;
}

TrainedModel trainFrozen(const std::string& name, const Training& training, const Work& work)
{
    const auto encoder = BertModel::sharedEncoder(training.storage, name);

    TextsWithTargets train(training.train.inputs, training.train.labels);
    TextsWithTargets dev(training.dev.inputs, {});
    const std::array vectors{train.encodeWith(*encoder, work), dev.encodeWith(*encoder, work)};
    neural::NetworkInput feed{train.texts, dev.texts};

    work.progress.begin("Training on BERT's encodings");
    return fitHead(encoder, name, feed, training, work);
}

TrainedModel trainOnBert(const Training& training, const Work& work)
{
    const std::string& named = training.settings.text("bert");
    const Path folder =
        Retraining(named.empty() ? obtain(bertDownload(), work.progress) : Path(named), training).run(work);
    TrainedModel trained = isFrozen(training.settings) ? trainFrozen(folder.filename().string(), training, work)
                                                       : trainUnfrozen(folder, training, work);
    trained.notices = {describeRetraining(folder)};
    return trained;
}

/// Operations a second that BERT can expect here: a share of what a short trial of plain products reaches.
double trialRate(int threads)
{
    constexpr int side = 256;
    constexpr double share = 0.8;
    const Matrix a(side, side);
    Matrix product(side, side);
    const Stopwatch watch;
    int count = 0;
    for (; watch.seconds() < 0.05; ++count) {
        multiply(a, a, product);
    }
    return share * threads * count * 2 * std::pow(side, 3) / watch.seconds();
}

std::string estimateBert(const Training& training, std::span<const ModelInput> all, const Work& work)
{
    const std::string& named = training.settings.text("bert");
    const Download download = bertDownload();
    std::string warning = named.empty() ? download.warning() : "";
    const double trainTokens = TextsWithTargets(training.train.inputs, {}).texts.back().words.back();
    const TextsWithTargets corpus(all, {});

    // Until BERT is here, its size is that of the default one, and a token is taken for 1.2 pieces.
    double operations = 170e6;
    double width = 768;
    double toLearn = 1.2 * trainTokens * training.settings.integer("retrain_epochs");
    double toEncode = 1.2 * corpus.texts.back().words.back();
    if (warning.empty()) {
        const Retraining retraining(named.empty() ? download.defaultFolder() : Path(named), training);
        operations = retraining.config().operationsPerPiece();
        width = retraining.config().shape.width;
        toLearn = retraining.piecesLeft();
        const auto folder = retraining.finished();
        toEncode =
            folder && isFrozen(training.settings)
                ? BertModel::sharedEncoder(training.storage, folder->filename().string())->piecesToEncode(corpus.tokens)
                : TextEncoder(retraining.config(), nullptr).piecesToEncode(corpus.tokens);
    }
    const double toTune = isFrozen(training.settings) ? 0 : 1.2 * trainTokens * training.settings.integer("epochs");

    const double secondsPerPiece = operations / trialRate(work.threads);
    constexpr double passesToLearn = 2.5; // Three products in place of one, but in bfloat16 on many processors.
    const double learning = toLearn * passesToLearn * secondsPerPiece;
    const double tuning = toTune * passesToLearn * secondsPerPiece;
    const double encoding = toEncode * secondsPerPiece;
    if (learning + tuning + encoding < 60) {
        return warning;
    }
    std::string text = fmt::format(
        "{}{}On {}, BERT needs about {} for the retraining that is left, which can be cancelled and resumed, and {} to "
        "encode the texts, which takes {} MB.",
        warning, warning.empty() ? "" : " ", counted(work.threads, "thread"), formatDuration(learning),
        formatDuration(encoding), std::lround(toEncode * width * sizeof(float) / 1e6));
    return text + (isFrozen(training.settings)
                       ? " Later runs reuse both."
                       : fmt::format(" Training it unfrozen takes about {} more, and cannot be resumed.",
                                     formatDuration(tuning)));
}

} // namespace
} // namespace rfs::bert

namespace rfs {

ModelType centredRnnBertType()
{
    ModelType type = centredRnnType();
    type.name = "c-rnn-bert";
    type.description = "c-RNN reads the states of a BERT that was retrained on the delexicalised training texts.";
    std::erase_if(type.options, [](const Option& option) { return option.key == "antecedents"; });
    type.options.insert(
        type.options.end(),
        {
            {.key = "bert",
             .help = "A folder with a BERT; empty for bert-base-cased, which is downloaded once.",
             .fallback = "",
             .names = Option::Names::Folder},
            {"retrain_epochs", "Passes of masked-LM retraining; all seeds and tasks share the result.", 25, 0, 1000},
            {"masking", "Share of the pieces that retraining asks for.", 0.15, 0.01, 0.9},
            {.key = "head",
             .help = "gru puts c-RNN on BERT; linear reads the target's state through one feed-forward layer.",
             .fallback = "gru",
             .choices = {"gru", "linear"}},
            {.key = "weights",
             .help = "Whether BERT stays as it was retrained, or goes on learning with the head, which is slow.",
             .fallback = "frozen",
             .choices = {"frozen", "unfrozen"}},
        });
    type.train = bert::trainOnBert;
    type.load = bert::BertModel::load;
    type.estimate = bert::estimateBert;
    return type;
}

} // namespace rfs
