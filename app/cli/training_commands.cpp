#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/analysis/comparison.h"
#include "core/analysis/evaluation.h"
#include "core/analysis/run_reading.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/learning/run_json.h"
#include "core/project/run_removal.h"
#include "core/report/word_exhibits.h"
#include "core/workflows/repetition.h"
#include "core/workflows/run_import.h"

#include <fmt/format.h>

namespace rfs::cli {
namespace {

Run trainAndTell(const Call& call, const Workspace& workspace, const RunRequest& request)
{
    if (const std::string cost = workspace.estimate(request, call.work()); !cost.empty()) {
        note(cost);
    }
    Run run =
        workspace
            .train(request, call.work(),
                   [](const Epoch& epoch) {
                       note(fmt::format("Epoch {}: loss {:.4f}, dev loss {:.4f}, dev macro-F1 {:.2f} ({:.1f} s)",
                                        epoch.number, epoch.trainLoss, epoch.devLoss, epoch.devMacroF1, epoch.seconds));
                   })
            .run;
    for (const std::string& notice : run.info.notices) {
        if (!contains(workspace.notices(), notice)) {
            note(notice);
        }
    }
    return run;
}

std::string runText(const RunInfo& run)
{
    Table table({"split", "accuracy", "precision", "recall", "macro-F1"});
    for (const auto& [split, scores] : {std::pair(kDev, std::optional(run.dev)), std::pair(kTest, run.test)}) {
        if (scores) {
            const ClassScores macro = scores->macro();
            table.add({std::string(split), formatScore(scores->accuracy()), formatScore(macro.precision),
                       formatScore(macro.recall), formatScore(macro.f1)});
        }
    }
    const std::string kept = fmt::format(", keeping epoch {} of {}", run.bestEpoch, run.curve.size());
    return fmt::format("Run {}: {:.1f} s{}\n\n{}\n\nOn {}:\n{}", run.id, run.seconds, run.curve.empty() ? "" : kept,
                       table.text(), run.test ? kTest : kDev, confusionText(run.test.value_or(run.dev)));
}

std::string wordsText(const RunInfo& run)
{
    if (run.words.empty()) {
        return {};
    }
    Table table({"words", "mentions", "accuracy", "95% interval", "edit distance", "pronoun F1"});
    for (const std::string& part : tellingParts(run.words)) {
        const WordScores& scores = run.words.at(part);
        table.add({titleOfPart(part), grouped(scores.mentions), formatScore(scores.accuracy), scores.interval.text(),
                   formatScore(scores.editDistance), scores.pronounF1 ? formatScore(*scores.pronounF1) : ""});
    }
    return fmt::format("\n\nThose are the forms. The words on {}, for which \"realise --scores\" adds baselines:\n{}",
                       run.test ? kTest : kDev, table.text());
}

struct TrainCall : TrainingCall {
    using TrainingCall::TrainingCall;
    const bool& estimate =
        addFlag("--estimate", "Only say what it will download, and how long a transformer will take");
};

void train(const TrainCall& call)
{
    const RunRequest request = call.runRequest();
    if (call.estimate) {
        const std::string cost = call.openProject().estimate(request, call.work());
        call.report({{"estimate", cost}}, cost.empty() ? "This needs no download and no long preparation." : cost);
        return;
    }
    const Workspace workspace = call.openProject();
    try {
        const Run run = trainAndTell(call, workspace, request);
        const std::string_view split = reportedSplit(workspace.data(), request.selection);
        const Evaluation::Part part =
            evaluateOn(workspace.data(), run, workspace.data().labelled(request.selection, split));
        Json json = toJson(run.info);
        json["intervals"] = intervalsJson(part.accuracy, part.macroF1);
        call.report(json, fmt::format("{}\n\nOn {}, macro-F1 is {} (95% interval: {}), from {}.{}", runText(run.info),
                                      split, formatScore(part.scores.macro().f1), part.macroF1.text(2),
                                      describeTexts(workspace.data(), part.mentions), wordsText(run.info)));
    } catch (const Cancelled&) {
        if (const Path checkpoints = workspace.project().cacheFolder() / "checkpoints"; !isVacant(checkpoints)) {
            note(fmt::format("A transformer's training resumes under the same command, from its checkpoint in {}.",
                             shownPath(checkpoints)));
        }
        throw;
    }
}

struct ImportRunCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::string& name = addRequired("--name", "NAME", "What to call the run");
    const std::string& predictions = addRequired(
        "--predictions", "FILE", "JSON Lines of {id, probabilities}, or CSV with id and a column for each class");
    const std::vector<std::string>& vectors = addRepeated(
        "--vectors", "LAYER=FILE.npy", "A row for each line of predictions; may be repeated, with the last layer last");
    const Selection& selection = addSelection(Selection::Paper);
};

void importOutsideRun(const ImportRunCall& call)
{
    RunImport request{.name = call.name, .predictions = call.predictions, .selection = call.selection};
    for (const std::string& layer : call.vectors) {
        request.layers.emplace_back(*splitPairs("--vectors", {layer}).begin());
    }
    const RunInfo run = importRun(call.openProject(), request, call.work());
    std::ranges::for_each(run.notices, note);
    call.report(toJson(run), runText(run));
}

struct RenameRunCall : RunCall {
    using RunCall::RunCall;
    const std::string& name = addRequired("--name", "NAME", "What to call the run; empty for no name");
};

void renameRun(const RenameRunCall& call)
{
    const RunStore store = Project(call.project).runs();
    const RunInfo before = store.find(call.run);
    store.rename(before, call.name);
    const RunInfo run = store.find(before.id);
    call.report({{"run", run.id}, {"name", run.name}},
                fmt::format(R"(Run {} is now called "{}".)", run.id, run.title()));
}

void deleteRun(const RunCall& call)
{
    const Project project(call.project);
    const RunInfo run = project.runs().find(call.run);
    const std::uintmax_t bytes = removeRun(project, run);
    call.report({{"run", run.id}, {"freed_bytes", bytes}},
                fmt::format("Deleted run {}, which freed {:.1f} MB.", run.id, static_cast<double>(bytes) / 1e6));
}

void runs(const ProjectCall& call)
{
    const Workspace workspace = call.openProject();
    const RunStore::Listing listing = workspace.project().runs().list();
    for (const Problem& problem : listing.problems) {
        warn({problem.located()});
    }
    Table table({"run", "name", "created", "dev F1", "test F1", "labels", "unlike the defaults"});
    for (const RunInfo& run : listing.runs) {
        const bool stale = run.isStale(workspace.data());
        if (call.wantsJson()) {
            Json json = toJson(run);
            json["stale"] = stale;
            printLine(toText(json));
        }
        table.add({run.id, run.name, run.created, formatScore(run.dev.macro().f1),
                   run.test ? formatScore(run.test->macro().f1) : "", stale ? "stale" : "current",
                   call.catalog().departures(run.request)});
    }
    if (!call.wantsJson()) {
        printLine(table.text());
    }
}

void reportComparison(const Call& call, const Comparison& comparison)
{
    if (const std::string caveat = caveatOnComparing(comparison.oldRun, comparison.newRun); !caveat.empty()) {
        warn({caveat});
    }
    Json json{{"old_run", comparison.oldRun.id}, {"new_run", comparison.newRun.id}, {"split", comparison.split}};
    Table table({"labels", "model", "accuracy", "macro-F1"});
    std::string matrices;
    for (const auto& [age, column] :
         {std::pair("old", &comparison.oldLabels), std::pair("new", &comparison.newLabels)}) {
        json[fmt::format("{}_labels", age)] = {{"old_model", toJson(column->oldModel)},
                                               {"new_model", toJson(column->newModel)},
                                               {"majority", briefJson(column->majority)}};
        for (const auto& [model, scores] : {std::pair("old", &column->oldModel), std::pair("new", &column->newModel),
                                            std::pair("majority", &column->majority)}) {
            table.add({age, model, formatScore(scores->accuracy()), formatScore(scores->macro().f1)});
            if (scores != &column->majority) {
                matrices +=
                    fmt::format("\n\nThe {} model against the {} labels:\n{}", model, age, confusionText(*scores));
            }
        }
    }
    call.report(json,
                fmt::format("Old run {}, new run {}, on {}.\nCorrections change the task: compare scores only "
                            "against the same labels.\n\n{}{}",
                            comparison.oldRun.id, comparison.newRun.id, comparison.split, table.text(), matrices));
}

struct RetrainCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::string& run = addText("--run", "ID", "The run to repeat, with its seed; default the latest", "latest");
};

void retrain(const RetrainCall& call)
{
    const Workspace workspace = call.openProject();
    const Run oldRun = workspace.loadRun(namedRun(workspace, call.run), call.work());
    RunRequest request = requestToRepeat(workspace, oldRun.info);
    if (!oldRun.info.isStale(workspace.data())) {
        warn({fmt::format("No label has changed since run {} was trained.", oldRun.info.id)});
    } else if (!oldRun.seenTexts.empty()) {
        warn({describeChanges(oldRun.info, workspace.data(), oldRun.seenTexts)});
    }
    request.seed = call.givenSeed().value_or(request.seed);
    reportComparison(call, compareRuns(workspace.data(), oldRun, trainAndTell(call, workspace, request)));
}

struct CompareCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::string& oldRun = addArgument("OLD", "A run");
    const std::string& newRun = addArgument("NEW", "Another run");
};

void compare(const CompareCall& call)
{
    const Workspace workspace = call.openProject();
    const RunStore store = workspace.project().runs();
    const auto load = [&](const std::string& name) {
        Run run = workspace.loadRun(store.find(name), call.work());
        if (run.info.hasOtherTexts(workspace.data())) { // Changed labels are what this command is for.
            warn({describeChanges(run.info, workspace.data(), run.seenTexts)});
        }
        return run;
    };
    reportComparison(call, compareRuns(workspace.data(), load(call.oldRun), load(call.newRun)));
}

std::string modelsHelp(const Catalog& catalog)
{
    std::string help = "Models, and their options for --set with the defaults:";
    for (const ModelType& type : catalog.models) {
        help += fmt::format("\n  {}: {}", type.name, type.description);
        for (const Option& option : type.options) {
            help += fmt::format("\n    {:<22}{}", option.key + "=" + toString(option.fallback), option.help);
            if (const auto others = type.grid.find(option.key); others != type.grid.end()) {
                help += fmt::format(" Tuning also tries {}.", joined(others->second, " and "));
            }
        }
    }
    return help;
}

} // namespace

void addTrainingCommands(Program& program)
{
    program.add("train", "Train a model, keep the epoch that is best on dev, and store the run", train,
                modelsHelp(program.catalog()));
    program.add("import-run", "Store the predictions and vectors of your own model as a run", importOutsideRun);
    program.add("runs", "List the runs, oldest first", runs);
    program.add("rename-run", "Give a run a name, by which lists show it and --run finds it", renameRun);
    program.add("delete-run", "Delete a run, and whatever only it used", deleteRun);
    program.add("retrain", "Repeat a run on the corrected labels, and compare the two", retrain);
    program.add("compare", "Score two runs against the labels that each was trained with", compare);
}

} // namespace rfs::cli
