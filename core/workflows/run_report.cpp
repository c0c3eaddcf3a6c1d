#include "core/workflows/run_report.h"

#include "core/analysis/run_reading.h"
#include "core/analysis/variation.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/features/discourse.h"
#include "core/report/charts.h"
#include "core/report/explanation_exhibit.h"
#include "core/report/figure_exhibits.h"
#include "core/report/tree_exhibit.h"
#include "core/workflows/reported_analyses.h"

#include <fmt/format.h>

namespace rfs {

namespace {

constexpr int kErrorsShown = 12;

/// A table whose rows are its cells. Numbers are shown to two decimals.
Exhibit tableOf(const char* name, std::string title, const std::vector<std::string>& header,
                const std::vector<Json>& rows, int textColumns)
{
    Exhibit exhibit{.name = name, .title = std::move(title), .table = {header}, .textColumns = textColumns};
    for (const Json& cells : rows) {
        Json& row = exhibit.rows.emplace_back();
        std::vector<std::string>& texts = exhibit.table.emplace_back();
        for (int column = 0; column < sizeOf(header); ++column) {
            const Json& cell = row[replaced(replaced(lowered(header[column]), " ", "_"), "-", "_")] = cells[column];
            texts.push_back(cell.is_string()         ? cell.get<std::string>()
                            : cell.is_number_float() ? fmt::format("{:.2f}", cell.get<double>())
                                                     : toText(cell));
        }
    }
    return exhibit;
}

Exhibit settingsTable(const RunInfo& info, const Corpus& corpus)
{
    std::vector<std::pair<std::string, std::string>> facts{
        {"corpus", corpus.location.filename().string()},
        {"corpus checksum", info.corpusChecksum.substr(0, 16)},
        {"classes", joined(info.dev.labels, ", ")},
        {"selection", nameOf(info.request.selection)},
        {"corrected labels", std::to_string(info.correctedLabels)},
        {"texts with edited mentions", std::to_string(info.editedTexts)},
        {"seed", std::to_string(info.request.seed)},
        {"threads", std::to_string(info.threads)},
        {"trained", fmt::format("{}, in {}", info.created, formatDuration(info.seconds))}};
    for (const auto& [key, value] : info.request.settings) {
        // A report is handed on, so it does not tell where the user keeps files.
        facts.emplace_back(key, Path(value).is_absolute() ? Path(value).filename().string() : value);
    }
    std::vector<Json> rows;
    rows.reserve(facts.size());
    for (const auto& [key, value] : facts) {
        rows.push_back(Json::array({key, value}));
    }
    return tableOf("settings", "How it was trained", {"Setting", "Value"}, rows, 2);
}

Exhibit splitTable(const LabelledCorpus& data, const Run& run)
{
    std::vector<Json> rows;
    for (const std::string& name : data.corpus().splits()) {
        const Scores scores = run.score(data, name);
        const Scores majority = scores.always(argMax(run.info.trainCounts));
        if (scores.total() > 0) {
            rows.push_back(
                Json::array({name, scores.total(), scores.accuracy(), scores.macro().precision, scores.macro().recall,
                             scores.macro().f1, majority.accuracy(), majority.macro().f1}));
        }
    }
    Exhibit exhibit = tableOf("scores", "Scores",
                              {"Split", "Mentions", "Accuracy", "Macro-precision", "Macro-recall", "Macro-F1",
                               "Majority accuracy", "Majority F1"},
                              rows, 1);
    exhibit.notes = {"Macro scores count each class alike, however rare. The majority baseline always answers the "
                     "class that is commonest in train."};
    return exhibit;
}

Exhibit classTable(const Scores& scores, const std::string& scored)
{
    std::vector<Json> rows;
    for (int label = 0; label < sizeOf(scores.labels); ++label) {
        const ClassScores own = scores.ofClass(label);
        rows.push_back(Json::array({scores.labels[label], scores.goldCount(label), own.precision, own.recall, own.f1}));
    }
    return tableOf("classes", "Each class on " + scored, {"Class", "Mentions", "Precision", "Recall", "F1"}, rows, 1);
}

/// The expression in brackets, with a few words on each side.
std::string inContext(const Corpus& corpus, int index)
{
    constexpr int reach = 50;
    const Mention& mention = corpus.mentions[index];
    std::string own = "[" + (mention.expression.empty() ? kGap : mention.expression) + "]";
    if (!mention.span) {
        return own;
    }
    const std::string& text = corpus.documentOf(index).text;
    const auto [begin, end] = *mention.span;
    const std::size_t from = begin <= reach ? 0 : text.rfind(' ', begin - reach) + 1;
    const std::size_t until = text.find(' ', end + reach);
    return (from > 0 ? "… " : "") + text.substr(from, begin - from) + own + text.substr(end, until - end) +
           (until == std::string::npos ? "" : " …");
}

Exhibit errorTable(const LabelledCorpus& data, const Run& run, std::vector<int> mentions)
{
    std::erase_if(mentions, [&](int mention) {
        return run.predicted[mention] == kNoLabel || run.predicted[mention] == run.task.classOf(data.form(mention));
    });
    const auto confidence = [&](int mention) -> double { return run.probabilities[mention][run.predicted[mention]]; };
    sortBy(mentions, [&](int mention) { return -confidence(mention); });
    mentions.resize(std::min(kErrorsShown, sizeOf(mentions)));
    std::vector<Json> rows;
    rows.reserve(mentions.size());
    for (const int index : mentions) {
        rows.push_back(Json::array({data.corpus().mentions[index].id, inContext(data.corpus(), index),
                                    data.corpus().scheme.name(data.form(index)), run.task.labels[run.predicted[index]],
                                    confidence(index)}));
    }
    return tableOf("errors", "Its most confident errors", {"Id", "In its text", "Label", "Predicted", "Probability"},
                   rows, 4);
}

/// For a later mention, which has a context worth showing.
Exhibit exampleOf(const Workspace& workspace, const Run& run, const Model& model, const std::vector<int>& mentions,
                  const Work& work)
{
    const std::vector<ModelInput>& inputs = workspace.data().dataset(run.info.request.selection).inputs();
    const auto later =
        std::ranges::find_if(mentions, [&](int mention) { return antecedentOf(inputs[mention]).has_value(); });
    const int mention = later == mentions.end() ? mentions.front() : *later;
    const ModelInput& input = inputs[mention];
    Exhibit exhibit = explanationExhibit(asReadBy(run.info, input), explain(model, input, work),
                                         run.task.labels[argMax(model.predict({&input, 1}, work).row(0))]);
    exhibit.notes = {fmt::format("An example: mention {}.", workspace.data().corpus().mentions[mention].id)};
    return exhibit;
}

} // namespace

Report reportOnRun(const Workspace& workspace, const RunInfo& info, const Work& work)
{
    const ModelType& type = workspace.typeOf(info);
    const Run run = workspace.loadRun(info, work);
    const LabelledCorpus data = run.heldOut(workspace.data());
    const auto model = workspace.loadModel(info);
    const std::string scored(reportedSplit(data, info.request.selection));
    const std::vector<int> mentions = data.labelled(info.request.selection, scored);
    const Scores scores = run.score(data, scored);

    Report report{fmt::format("Run {}", info.id), {fmt::format("{}: {}", type.name, type.description)}};
    std::ranges::copy(info.notices, std::back_inserter(report.notes));
    if (info.isStale(data)) {
        report.notes.push_back(describeChanges(info, data, run.seenTexts) +
                               " Its scores here are against today's labels.");
    }
    if (const std::optional<Variation> variation = measureVariation(data, &run, 1)) {
        report.notes.push_back(variation->summary());
    }
    report.exhibits = {splitTable(data, run), matrixExhibit("Confusion on " + scored, scores),
                       classTable(scores, scored)};
    if (!info.curve.empty()) {
        report.exhibits.push_back(curveExhibit(info.curve, info.bestEpoch));
    }
    const Evaluation::Part headline = evaluateOn(data, run, mentions);
    report.exhibits.front().notes.push_back(fmt::format("On {}, the 95% interval of macro-F1 is {}, from {}.", scored,
                                                        headline.macroF1.text(),
                                                        describeTexts(data, headline.mentions)));
    report.exhibits.push_back(reliabilityExhibit(evaluate(data, run).seen.calibration));
    if (model->tree() != nullptr) {
        const DecisionTree& tree = model->tree()->structure();
        report.exhibits.push_back(treeExhibit(tree, run.task.labels, tree.openTo(3)));
    } else if (!mentions.empty() && model->readsTexts()) {
        report.exhibits.push_back(exampleOf(workspace, run, *model, mentions, work));
    }
    addAnalyses(report, workspace, info, model->representation() != nullptr, work);
    report.exhibits.insert(report.exhibits.end(),
                           {errorTable(data, run, mentions), settingsTable(info, data.corpus())});
    return report;
}

} // namespace rfs
