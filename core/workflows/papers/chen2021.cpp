#include "core/workflows/papers/chen2021.h"

#include "core/analysis/evaluation.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/numeric/statistics.h"
#include "core/workflows/papers/chen2021_figures.h"

#include <fmt/format.h>

namespace rfs {
namespace {

using Cell = Reproduction::Cell;

constexpr double kProbeTolerance = 3;

/// The paper's row for a model and task, or an empty object.
Json publishedRow(const char* table, const std::string& model, int ways)
{
    static const Json published = parseJson(readFile(":/chen2021.json"));
    for (const Json& row : published.at(table)) {
        if (row.at("model") == model && row.at("ways") == ways) {
            return row;
        }
    }
    return Json::object();
}

/// The row with the paper's highest F1 on a task.
Json papersBest(int ways)
{
    Json best = Json::object();
    for (const std::string& model : reproducedModels()) {
        const Json row = publishedRow("table3", model, ways);
        best = row.value("macro_f1", 0.0) > best.value("macro_f1", 0.0) ? row : best;
    }
    return best;
}

std::string shown(const Json& number)
{
    return number.is_null() ? "–" : fmt::format("{:.2f}", number.get<double>());
}

std::string taskName(int ways)
{
    return ways == 0 ? "" : fmt::format("{}-way", ways);
}

Exhibit tableThree(const std::vector<Cell>& cells)
{
    Exhibit exhibit{
        .name = "table3",
        .title = "Table 3: macro-averaged scores",
        .notes = {"Ours are means over the seeds, with the sample standard deviation of F1. A model with a star is not "
                  "in the paper, and stands beside the paper's best on that task."},
        .table = {{"Task", "Model", "Precision", "paper", "Recall", "paper", "F1", "paper", "F1 gain", "Seeds"}},
        .textColumns = 2};
    std::vector<Cell> byTask = cells;
    sortBy(byTask, [](const Cell& cell) { return -cell.ways; });
    for (const Cell& cell : byTask) {
        Json paper = publishedRow("table3", cell.model, cell.ways);
        const bool isOurs = paper.empty();
        paper = isOurs ? papersBest(cell.ways) : paper;
        if (cell.ways == byTask.front().ways && !cell.study.runs.empty() &&
            (cell.study.bestOnDev().inputs.contains("vectors") ||
             cell.study.bestOnDev().request.settings.contains("bert"))) {
            exhibit.notes.push_back(cell.model + ": " + cell.study.bestOnDev().notices.at(0));
        }
        const bool isTrained = !cell.study.runs.empty();
        const std::vector<double> f1s = cell.study.scores(&ClassScores::f1);
        const auto mean = [&](double ClassScores::*measure) {
            return isTrained ? Json(meanOf(cell.study.scores(measure))) : Json();
        };
        Json ids = Json::array();
        for (const RunInfo& run : cell.study.runs) {
            ids.push_back(run.id);
        }
        const Json row{{"model", cell.model},
                       {"ways", cell.ways},
                       {"seeds", f1s.size()},
                       {"precision", mean(&ClassScores::precision)},
                       {"recall", mean(&ClassScores::recall)},
                       {"macro_f1", mean(&ClassScores::f1)},
                       {"macro_f1_deviation", f1s.size() > 1 ? Json(deviationOf(f1s)) : Json()},
                       {"paper_precision", paper.value("precision", Json())},
                       {"paper_recall", paper.value("recall", Json())},
                       {"paper_macro_f1", paper.value("macro_f1", Json())},
                       {"paper_model", paper.value("model", Json())},
                       {"runs", ids}};
        exhibit.rows.push_back(row);
        exhibit.table.push_back(
            {taskName(cell.ways), cell.model + (isOurs ? "*" : ""), shown(row["precision"]),
             shown(row["paper_precision"]), shown(row["recall"]), shown(row["paper_recall"]),
             shown(row["macro_f1"]) + (f1s.size() > 1 ? " ± " + shown(deviationOf(f1s)) : ""),
             shown(row["paper_macro_f1"]),
             isTrained && !paper.empty() ? fmt::format("{:+.2f}", meanOf(f1s) - paper["macro_f1"].get<double>()) : "–",
             std::to_string(f1s.size())});
    }
    return exhibit;
}

/// Adds our row and the paper's. `scores` picks the probe or one of its baselines.
void addProbeRows(Exhibit& exhibit, const std::string& model, int ways, const ProbeReport& report,
                  Scores ScoresWithBaselines::*scores)
{
    const Json paper = publishedRow("table4", model, ways);
    std::vector<std::string> ours{model, taskName(ways), "ours"};
    std::vector<std::string> theirs{"", "", "paper"};
    for (int i = 0; i < sizeOf(report.probes); ++i) {
        const Scores& own = report.probes[i].*scores;
        const Json accuracy = paper.empty() ? Json() : paper["accuracy"].at(i);
        const Json f1 = paper.empty() ? Json() : paper["macro_f1"].at(i);
        const bool isFar = !paper.empty() && std::abs(own.accuracy() - accuracy.get<double>()) > kProbeTolerance;
        exhibit.rows.push_back({{"model", model},
                                {"ways", ways == 0 ? Json() : Json(ways)},
                                {"feature", report.probes[i].name},
                                {"accuracy", own.accuracy()},
                                {"macro_f1", own.macro().f1},
                                {"paper_accuracy", accuracy},
                                {"paper_macro_f1", f1}});
        ours.push_back(fmt::format("{}{:.2f} ({:.2f})", isFar ? "*" : "", own.accuracy(), own.macro().f1));
        theirs.push_back(paper.empty() ? "–" : fmt::format("{} ({})", shown(accuracy), shown(f1)));
    }
    exhibit.table.push_back(ours);
    if (!paper.empty()) {
        exhibit.table.push_back(theirs);
    }
}

Exhibit tableFour(const std::vector<Cell>& cells)
{
    Exhibit exhibit{
        .name = "table4",
        .title = "Table 4: probes, as accuracy (macro-F1)",
        .notes =
            {"Each row probes the run that is best on dev. A star marks an accuracy more than 3 points from the "
             "paper's.",
             "The paper's figures stand as printed. For c-rnn and c-rnn-glove its DisStat and Syn columns look "
             "swapped: "
             "DisStat mostly lies below its own majority baseline, and once exchanged the pairs match the other "
             "models'.",
             "WebNLG has no syntax. Syn, and LocPro with it, are guessed from the template here, so they are functions "
             "of what a model reads and easier to probe than a parser's roles."},
        .table = {{"Model", "Task", ""}},
        .textColumns = 3};
    for (const Cell& cell : cells) {
        if (!cell.probes) {
            continue;
        }
        if (exhibit.rows.empty()) {
            for (const Probe& probe : cell.probes->probes) {
                exhibit.table.front().push_back(probe.name);
            }
            addProbeRows(exhibit, "random", 0, *cell.probes, &Probe::random);
            addProbeRows(exhibit, "majority", 0, *cell.probes, &Probe::majority);
        }
        addProbeRows(exhibit, cell.model, cell.ways, *cell.probes, &Probe::scores);
    }
    return exhibit;
}

Exhibit beyondThePaper(const Workspace& workspace, const LabelledCorpus& labels, const std::vector<Cell>& cells)
{
    Exhibit exhibit{
        .name = "generalisation",
        .title = "Unseen categories, and calibration",
        .notes = {"Means over the seeds. Unseen categories have no text in train; numbers, dates and quoted "
                  "strings are left out, as everywhere. The calibration error is the mean gap, in points, between "
                  "confidence and accuracy over 15 bins. The paper reports neither."},
        .table = {{"Model", "Task", "Unseen F1", "Unseen accuracy", "Majority accuracy", "Calibration error",
                   "on unseen", "Brier score"}},
        .textColumns = 2};
    for (const Cell& cell : cells) {
        std::map<std::string, std::vector<double>> values;
        for (const RunInfo& run : cell.study.runs) {
            const Evaluation one = evaluate(labels, workspace.project().runs().load(run, labels));
            values["calibration_error"].push_back(one.seen.calibration.error);
            values["brier"].push_back(one.seen.calibration.brier);
            if (one.unseen) {
                values["unseen_macro_f1"].push_back(one.unseen->scores.macro().f1);
                values["unseen_accuracy"].push_back(one.unseen->scores.accuracy());
                values["unseen_majority_accuracy"].push_back(one.unseen->majority.accuracy());
                values["unseen_calibration_error"].push_back(one.unseen->calibration.error);
            }
        }
        if (values.empty()) {
            continue;
        }
        Json& row = exhibit.rows.emplace_back(Json{{"model", cell.model}, {"ways", cell.ways}});
        std::vector<std::string>& texts = exhibit.table.emplace_back(std::vector{cell.model, taskName(cell.ways)});
        for (const char* key : {"unseen_macro_f1", "unseen_accuracy", "unseen_majority_accuracy", "calibration_error",
                                "unseen_calibration_error", "brier"}) {
            row[key] = values[key].empty() ? Json() : Json(meanOf(values[key]));
            texts.push_back(shown(row[key]));
        }
        texts.back() = fmt::format("{:.3f}", meanOf(values["brier"]));
    }
    return exhibit;
}

Exhibit settingsUsed(const Catalog& catalog, const std::vector<std::string>& known, const std::vector<Cell>& cells)
{
    Exhibit exhibit{.name = "settings",
                    .title = "Settings",
                    .table = {{"Model", "Task", "Unlike the defaults", "Settings tried", "Dev F1", "Seconds a run"}},
                    .textColumns = 3};
    for (const Cell& cell : cells) {
        if (cell.study.runs.empty()) {
            continue;
        }
        const RunRequest& request = cell.study.runs.front().request;
        std::vector<double> dev;
        std::vector<double> seconds;
        for (const RunInfo& run : cell.study.runs) {
            dev.push_back(run.dev.macro().f1);
            seconds.push_back(run.seconds);
        }
        std::sort(seconds.begin(), seconds.end());
        exhibit.rows.push_back({{"model", cell.model},
                                {"ways", cell.ways},
                                {"settings", request.settings},
                                {"trials", cell.study.trials.size()},
                                {"dev_macro_f1", meanOf(dev)},
                                {"seconds", quantile(seconds, 0.5)}});
        exhibit.table.push_back({cell.model, taskName(cell.ways), catalog.departures(request),
                                 std::to_string(cell.study.trials.size()), shown(meanOf(dev)),
                                 fmt::format("{:.0f}", quantile(seconds, 0.5))});
        for (const std::string& notice : cell.study.bestOnDev().notices) {
            const auto isOfEveryTask = [&](const Cell& other) {
                return other.model != cell.model || other.study.runs.empty() ||
                       contains(other.study.bestOnDev().notices, notice);
            };
            const std::string note =
                fmt::format("{}{}: {}", cell.model,
                            std::ranges::all_of(cells, isOfEveryTask) ? "" : ", " + taskName(cell.ways), notice);
            if (!contains(exhibit.notes, note) && !contains(known, notice)) {
                exhibit.notes.push_back(note);
            }
        }
    }
    return exhibit;
}

} // namespace

Report chenReport(const Workspace& workspace, const LabelledCorpus& labels, const Reproduction::Results& results)
{
    const auto count = [&](std::string_view split) { return labels.labelled(Selection::Paper, split).size(); };
    Report report{"Chen, Same and van Deemter (2021), reproduced", labels.corpus().notices()};
    report.notes.push_back(fmt::format("Made by RefScope {} with the corpus's original labels and the paper's "
                                       "selection: {} training, {} dev and {} test "
                                       "mentions. Scores are on {}. The paper's figures are for WebNLG v1.5.",
                                       REFSCOPE_VERSION, count(kTrain), count(kDev), count(kTest),
                                       count(kTest) > 0 ? kTest : kDev));
    report.exhibits = {tableThree(results.cells), tableFour(results.cells)};
    std::ranges::move(chenFigures(labels, results), std::back_inserter(report.exhibits));
    report.exhibits.push_back(beyondThePaper(workspace, labels, results.cells));
    report.exhibits.push_back(settingsUsed(workspace.catalog(), report.notes, results.cells));

    return report;
}

} // namespace rfs
