// The measurements that need RefScope's insides. run.py calls this, and reads one JSON object.
#include "app/catalog.h"
#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/corpus/bracketed_text.h"
#include "core/learning/explanation.h"
#include "core/numeric/products.h"
#include "core/numeric/tensor_file.h"
#include "core/probing/logistic_regression.h"
#include "core/probing/probes.h"
#include "models/bert/text_encoder.h"
#include "models/neural/batches.h"
#include "models/neural/vocabulary.h"
#include "ui/probing/scatter_map.h"
#include "ui/window/main_window.h"

#include <QApplication>

#include <ctime>
#include <iostream>
#include <set>

#include <QMouseEvent>
#include <sys/resource.h>

namespace rfs {
namespace {

/// The median and the slowest of `count` calls, and the most processor time that one took, in milliseconds.
Json timeCalls(int count, const std::function<void(int)>& call)
{
    std::vector<double> times;
    std::clock_t busiest = 0;
    for (int i = 0; i < count; ++i) {
        const Stopwatch watch;
        const std::clock_t before = std::clock();
        call(i);
        busiest = std::max(busiest, std::clock() - before);
        times.push_back(1000 * watch.seconds());
    }
    std::sort(times.begin(), times.end());
    return {{"median", times[times.size() / 2]},
            {"worst", times.back()},
            {"worst_cpu", 1000.0 * static_cast<double>(busiest) / CLOCKS_PER_SEC}};
}

/// Until the jobs have ended and the window is painted.
void settle(const ui::MainWindow& window)
{
    while (!window.isIdle()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::processEvents();
}

Json measureDecisions(ui::Session& session, ui::MainWindow& window)
{
    session.setFilter({});
    window.showView("review");
    settle(window);
    const auto change = [&](const std::function<DecisionLog::Outcome(DecisionLog&)>& action) {
        session.changeLog({}, action);
        settle(window);
    };
    Json result = timeCalls(10, [&](int i) {
        std::vector<Choice> choices;
        for (int mention = i; sizeOf(choices) < 2000; mention += session.data().size() / 2001) {
            choices.push_back({mention, Verdict::Label, 0});
        }
        change([&](DecisionLog& log) { return log.decide(choices, {"benchmark"}); });
    });
    for (int i = 0; i < 10; ++i) {
        change([](DecisionLog& log) { return log.undo("benchmark"); });
    }
    return result;
}

/// A lasso around the whole map: each move of the mouse, and its release, which filters the browser.
Json measureLasso(ui::MainWindow& window)
{
    window.showView("representation");
    settle(window);
    auto* map = window.findChild<ui::ScatterMap*>();
    const auto send = [&](QEvent::Type type, int step) {
        const QPointF at(map->width() * (0.5 + std::cos(step / 16.0)), map->height() * (0.5 + std::sin(step / 16.0)));
        QMouseEvent event(type, at, at, Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(map, &event);
        settle(window);
    };
    send(QEvent::MouseButtonPress, 0);
    const Json moves = timeCalls(100, [&](int step) { send(QEvent::MouseMove, step); });
    return {{"move", moves}, {"release", timeCalls(5, [&](int /*call*/) { send(QEvent::MouseButtonRelease, 100); })}};
}

Json measureFilters(ui::Session& session, const ui::MainWindow& window)
{
    using Filter = MentionFilter;
    const std::vector<Filter> filters{{.search = "e"},
                                      {.search = "united states"},
                                      {.search = "zzz/"},
                                      {.split = "test"},
                                      {.category = "Airport"},
                                      {.entity = "United_States"},
                                      {.goldForms = {2}},
                                      {.predicted = 1},
                                      {.outcome = Filter::Outcome::Wrong},
                                      {.feature = 2},
                                      {}};
    return timeCalls(3 * sizeOf(filters), [&](int i) {
        session.setFilter(filters[i % filters.size()]);
        settle(window);
    });
}

Json measureWindow(const Path& project, bool onlyFilters)
{
    ui::Session session(standardCatalog());
    ui::MainWindow window(session, ui::MainWindow::Memory::Forget);
    window.show();
    session.open(project);
    settle(window);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const std::chrono::duration<double> now = std::chrono::system_clock::now().time_since_epoch();
    Json result{{"opened_at", now.count()}, {"open_mb", static_cast<double>(usage.ru_maxrss) * 1024 / 1e6}};
    result["select_ms"] = timeCalls(200, [&](int i) {
        session.selectMention(static_cast<int>(static_cast<std::int64_t>(i) * session.data().size() / 200));
        settle(window);
    });
    result["filter_ms"] = measureFilters(session, window);
    if (onlyFilters) {
        return result;
    }
    result["lasso_ms"] = measureLasso(window);
    result["decision_ms"] = measureDecisions(session, window);
    return result;
}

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
        static_cast<void>(explain(workspace.typeOf(run), *model, inputs[4], work));
    });
}

/// Also writes the vectors and the features' values, for scikit-learn.
Json measureProbes(const Workspace& workspace, const Path& file, const Work& work)
{
    const LabelledCorpus& data = workspace.data();
    const Dataset& dataset = data.dataset(Selection::Paper);
    const auto model = workspace.loadModel(workspace.project().runs().find("latest"));
    const std::array mentions{data.mentions(Selection::Paper, kTrain), data.mentions(Selection::Paper, kTest)};
    const std::array vectors{model->represent(gather(dataset.inputs(), mentions[0]), work),
                             model->represent(gather(dataset.inputs(), mentions[1]), work)};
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

/// Every text's pieces, and the last states of a sample of them, for check_bert.py.
Json dumpBert(const Workspace& workspace, const Path& folder)
{
    const LabelledCorpus& data = workspace.data();
    bert::Blueprint blueprint(folder);
    blueprint.addEntities(
        neural::Vocabulary(gather(data.dataset(Selection::Paper).inputs(), data.labelled(Selection::Paper, kTrain)))
            .entities());
    Json texts = Json::array();
    std::vector<bert::Pieces> sample;
    for (const Document& document : data.corpus().documents) {
        Json& text = texts.emplace_back(
            Json{{"tokens", Json::array()}, {"ids", blueprint.tokeniser.split(*document.tokens).pieces}});
        for (const Token& token : *document.tokens) {
            text["tokens"].push_back(token.text);
        }
        if (texts.size() % (data.corpus().documents.size() / 100 + 1) == 0) {
            std::ranges::move(blueprint.tokeniser.windows(text["ids"], blueprint.shape.positions),
                              std::back_inserter(sample));
        }
    }
    const Matrix states =
        neural::makeTransformer(blueprint.shape, blueprint.readWeights(folder / bert::kBertWeightsFile))
            ->encode(sample);
    return {{"entities", blueprint.tokeniser.entities()},
            {"texts", texts},
            {"sample", sample},
            {"states", std::vector(states.values().begin(), states.values().end())}};
}

Json measure(const std::string& what, const Path& project, const Path& output, int threads)
{
    if (what == "window" || what == "filters") {
        return measureWindow(project, what == "filters");
    }
    Progress progress;
    const Work work{progress, threads};
    const Workspace workspace(standardCatalog(), Project(project), work);
    if (what == "probes") {
        return measureProbes(workspace, output, work);
    }
    if (what == "bert") {
        return dumpBert(workspace, output);
    }
    return what == "steps" ? countWork(workspace) : measureWhatIf(workspace, {progress});
}

} // namespace
} // namespace rfs

int main(int argc, char** argv)
{
    if (argc != 5) {
        std::cerr << "Usage: refscope-benchmark window|filters|what-if|probes|steps|bert PROJECT PATH THREADS\n";
        return 2;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setStyle("Fusion");
    std::cout << rfs::toText(rfs::measure(argv[1], argv[2], argv[3], std::stoi(argv[4]))) << '\n';
    return 0;
}
