// The measurements that need RefScope's insides. run.py calls this, and reads one JSON object.
#include "app/catalog.h"
#include "benchmarks/peak.h"
#include "benchmarks/timing.h"
#include "benchmarks/window_timings.h"
#include "core/analysis/explanation.h"
#include "core/analysis/probing/logistic_regression.h"
#include "core/analysis/probing/probes.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/bracketed_text.h"
#include "core/numeric/products.h"
#include "core/project/workspace.h"
#include "core/storage/json.h"
#include "core/storage/tensor_file.h"
#include "models/lm/pretrained.h"
#include "models/neural/batches.h"
#include "models/neural/vocabulary.h"
#include "ui/shared/style.h"

#include <QApplication>

#include <iostream>
#include <set>

namespace rfs {
namespace {

Json measureWhatIf(const Workspace& workspace, const Work& work)
{
    const RunInfo run = workspace.project().runs().find("latest");
    const auto model = workspace.loadModel(run);
    return timeCalls(100, [&](int /*call*/) {
        const auto inputs = workspace.data()
                                .dataset(Selection::Paper)
                                .inputsFor(parseBracketedText("[Alan_Bean] was born in [Wheeler,_Texas] and flew on "
                                                              "[Apollo_12], which was run by [NASA]. [Alan_Bean] "
                                                              "worked as a [Test_pilot] and is now retired."));
        static_cast<void>(model->predict(inputs, work));
        static_cast<void>(explain(*model, inputs[4], work));
    });
}

/// Also writes the vectors and the features' values, for scikit-learn.
Json measureProbes(const Workspace& workspace, const Path& file, const Work& work)
{
    const LabelledCorpus& data = workspace.data();
    const Dataset& dataset = data.dataset(Selection::Paper);
    const auto model = workspace.loadModel(workspace.project().runs().find("latest"));
    const std::array mentions{data.mentions(Selection::Paper, kTrain), data.mentions(Selection::Paper, kTest)};
    const std::array vectors{model->representation()->represent(gather(dataset.inputs(), mentions[0]), work),
                             model->representation()->represent(gather(dataset.inputs(), mentions[1]), work)};
    const std::vector<int> features{0, 1, 2, 3, 4, 5, 6, 7}; // The paper's.
    TensorFile tensors;
    std::vector<ProbeTarget> targets;
    for (const int split : {0, 1}) {
        const std::string name = split == 0 ? "train" : "test";
        tensors.add(name, vectors[split]);
        for (const int feature : features) {
            const std::vector<int> values = featureValues(dataset, feature, mentions[split]);
            tensors.add(name + "." + data.features()[feature].name,
                        std::vector<std::uint64_t>(values.begin(), values.end()));
            targets.push_back({values, sizeOf(data.features()[feature].values)});
        }
    }
    tensors.write(file);

    Json accuracies;
    const Json times = timeCalls(3, [&](int /*call*/) {
        const auto fits =
            fitLogisticRegressions(vectors[0], {targets.begin(), targets.begin() + sizeOf(features)}, work);
        for (int i = 0; i < sizeOf(features); ++i) {
            const Feature& feature = data.features()[features[i]];
            accuracies[feature.name] = Scores::of(feature.values, targets[sizeOf(features) + i].labels,
                                                  argMaxOfRows(fits[i].probabilities(vectors[1])))
                                           .accuracy();
        }
    });
    return {{"seconds", times["median"].get<double>() / 1000}, {"accuracy", accuracies}};
}

/// The forward products of one GRU over a batch, in units of size² multiply-adds.
struct GruWork {
    std::set<int> words;
    std::int64_t rows = 0;
    std::int64_t sequences = 0;

    void read(const neural::EncodedText& text, int begin, int end)
    {
        words.insert(text.words.begin() + begin, text.words.begin() + end);
        rows += end - begin;
        sequences += end > begin ? 1 : 0;
    }
    /// Three gates for each distinct word, and for each step but a sequence's first.
    [[nodiscard]] std::int64_t products() const { return 3 * (std::ssize(words) + rows - sequences); }
};

/// The products of one training epoch at batch 32, in the same units: once forward and twice backward.
Json countWork(const Workspace& workspace)
{
    const LabelledCorpus& data = workspace.data();
    const auto inputs = gather(data.dataset(Selection::Paper).inputs(), data.mentions(Selection::Paper, kTrain));
    const auto texts = neural::encodeTexts(inputs, {}, neural::Vocabulary(inputs), neural::Antecedents::Keep);
    Random random(1);
    const neural::Batches batches(texts, 32, &random);
    std::int64_t centred = 6 * std::ssize(inputs); // W_f.
    std::int64_t attended = 15 * std::ssize(inputs);
    for (int index = 0; index < batches.size(); ++index) {
        std::array<GruWork, 6> grus;
        for (const neural::EncodedText* text : batches[index]) {
            const int length = sizeOf(text->words);
            grus[0].read(*text, 0, text->targets.back().token + 1);
            grus[1].read(*text, text->targets.front().token, length);
            grus[2].read(*text, 0, text->targets.back().token);
            grus[3].read(*text, text->targets.front().token + 1, length);
            for (const neural::Target& target : text->targets) {
                grus[4].read(*text, 0, target.token);
                grus[5].read(*text, target.token + 1, length);
            }
        }
        centred += 3 * (grus[0].products() + grus[1].products());
        for (const GruWork& gru : std::span(grus).subspan(2)) {
            attended += 3 * (gru.products() + gru.rows); // And W_a.
        }
    }
    return {{"c-rnn", centred}, {"conatt", attended}, {"instruction_set", instructionSet()}};
}

/// Times steps of fine-tuning on the lines of a file, as benchmarks/tuning_peer.py does in PyTorch.
Json measureTuning(const Path& folder, const Path& file, int threads)
{
    constexpr int batch = 32;
    const lm::Pretrained model(folder);
    const neural::TransformerShape& shape = model.config.shape;
    const auto transformer = neural::makeTransformer(shape, lm::readAll(shape.parts(), model.weights()));
    const std::string text = readFile(file);
    const std::vector<std::string_view> lines = split(trimmed(text), '\n');
    std::vector<double> seconds;
    for (int first = 0; first + batch <= sizeOf(lines); first += batch) {
        std::vector<lm::Pieces> sequences;
        for (const std::string_view line : std::span(lines).subspan(first, batch)) {
            sequences.push_back(model.tokenizer.markers().around(model.tokenizer.split(line).pieces));
        }
        sortBy(sequences, sizeOf<lm::Pieces>);
        const Stopwatch watch;
        transformer->backward(transformer->forward(sequences, first, threads));
        transformer->update(AdamStep(1e-5, sizeOf(seconds) + 1));
        seconds.push_back(watch.seconds());
    }
    return {{"step_seconds", seconds}};
}

Json measure(const std::string& what, const Path& project, const Path& output, int threads)
{
    if (what == "window" || what == "filters") {
        return measureWindow(project, what == "filters");
    }
    if (what == "peak") {
        return measurePeak(threads);
    }
    if (what == "tuning") {
        return measureTuning(project, output, threads);
    }
    if (what == "editing") {
        return measureEditing(project);
    }
    if (what == "typing") {
        return measureTyping(project);
    }
    Progress progress;
    const Work work{progress, threads};
    const Workspace workspace(standardCatalog(), Project(project), work);
    if (what == "probes") {
        return measureProbes(workspace, output, work);
    }
    return what == "steps" ? countWork(workspace) : measureWhatIf(workspace, {progress});
}

} // namespace
} // namespace rfs

int main(int argc, char** argv)
{
    if (argc != 5) {
        std::cerr
            << "Usage: refscope-benchmark window|filters|editing|typing|what-if|probes|steps|tuning|peak PROJECT PATH "
               "THREADS\n";
        return 2;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    rfs::ui::applyStyle();
    std::cout << rfs::toText(rfs::measure(argv[1], argv[2], argv[3], std::stoi(argv[4]))) << '\n';
    return 0;
}
