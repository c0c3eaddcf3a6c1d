#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/annotation/change_list.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/learning/run_json.h"
#include "core/numeric/statistics.h"
#include "core/workflows/papers/greenbacker2009.h"
#include "core/workflows/papers/reproduction.h"
#include "core/workflows/run_probing.h"

#include <fmt/format.h>

namespace rfs::cli {
namespace {

constexpr int kMaxSeeds = 1000;

struct TuneCall : TrainingCall {
    using TrainingCall::TrainingCall;
    const std::optional<int>& seeds =
        addNumber("--seeds", "N", "How many seeds, counting up from --seed; default 5", 1, kMaxSeeds);
    const bool& noTuning = addFlag("--no-tuning", "Take the default options without trying others");
};

void tune(const TuneCall& call)
{
    const StudyRequest request{call.runRequest(), call.seeds.value_or(5), !call.noTuning};
    const Workspace workspace = call.openProject();
    if (const std::string cost = workspace.estimate(request.run, call.work()); !cost.empty()) {
        note(cost);
    }
    const Study study = completeStudy(workspace, workspace.data(), request, call.work(), [](const RunInfo& run) {
        note(fmt::format("Run {}: dev macro-F1 {:.2f} after {}.", run.id, run.dev.macro().f1,
                         formatDuration(run.seconds)));
    });

    const RunInfo& best = study.bestOnDev();
    Json json{{"model", best.request.model},
              {"ways", best.request.ways},
              {"settings", best.request.settings},
              {"best_run", best.id}};
    Table table({"stage", "run", "dev F1", "test F1", "unlike the defaults"});
    for (const auto& [stage, runs] : {std::pair("trials", &study.trials), std::pair("runs", &study.runs)}) {
        for (const RunInfo& run : *runs) {
            json[stage].push_back(toJson(run));
            const bool isTrial = runs == &study.trials; // Test scores play no part in the choice, so none is shown.
            table.add({isTrial ? "grid" : "seeds", run.id, formatScore(run.dev.macro().f1),
                       run.test && !isTrial ? formatScore(run.test->macro().f1) : "",
                       call.catalog().departures(run.request)});
        }
    }
    std::string summary = fmt::format("On {}, over {}:", best.test ? kTest : kDev, counted(sizeOf(study.runs), "seed"));
    for (const auto& [key, measure] :
         {std::pair("macro_precision", &ClassScores::precision), std::pair("macro_recall", &ClassScores::recall),
          std::pair("macro_f1", &ClassScores::f1)}) {
        const std::vector<double> scores = study.scores(measure);
        json[key] = {{"mean", meanOf(scores)}, {"deviation", deviationOf(scores)}};
        summary += fmt::format("\n  {:<16}{:.2f}{}", replaced(key, "_", " "), meanOf(scores),
                               scores.size() > 1 ? " ± " + formatScore(deviationOf(scores)) : "");
    }
    if (workspace.loadModel(best)->representation() != nullptr) {
        const ProbeReport report =
            probeRun(workspace, best, {.selection = best.request.selection, .seed = call.seed()}, call.work());
        summary += fmt::format("\n\nProbe accuracies of {}, the best on dev:", best.id);
        for (const Probe& probe : report.probes) {
            json["probes"][probe.name] = briefJson(probe.scores);
            summary += fmt::format("\n  {:<16}{:.2f}", probe.name, probe.scores.accuracy());
        }
    }
    call.report(json, table.text() + "\n\n" + summary);
}

struct ReproduceCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::string& paper = addChoice("--paper", "NAME", "chen2021 on WebNLG, or greenbacker2009 on GREC",
                                         {"chen2021", "greenbacker2009"}, Presence::Required);
    const std::optional<int>& seeds = addNumber(
        "--seeds", "N", "How many seeds, counting up from --seed; default 5, or 1 for greenbacker2009", 1, kMaxSeeds);
    const std::vector<std::string>& models = addRepeated(
        "--models", "M,...",
        fmt::format("Default {}, or {}", joined(reproducedModels(), ","), joined(greenbackerModels(), ",")));
    const Pairs& settings =
        addPairs("--set", "[MODEL.]KEY=VALUE", "An option of one model, or of all that have it; may be repeated");
    const bool& noTuning = addFlag("--no-tuning", "Take the default options without trying others");
    const std::string& shard = addText("--shard", "I/N", "Do only every Nth job", "1/1");
    const std::optional<std::string>& out =
        addOptional("--out", "DIR", "Where to write; default reports/PAPER in the project");
    const bool& estimate =
        addFlag("--estimate", "Only say how many runs are left, what is downloaded, and what BERT will cost");
};

ReproductionRequest reproductionRequest(const ReproduceCall& call)
{
    ReproductionRequest request{.settings = call.settings,
                                .seeds = call.seeds.value_or(call.paper == "chen2021" ? 5 : 1),
                                .firstSeed = call.seed(),
                                .tunes = !call.noTuning};
    for (const std::string& list : call.models) {
        for (const std::string_view name : split(list, ',')) {
            request.models.push_back(call.catalog().model(trimmed(name)).name);
        }
    }
    const std::string& shard = call.shard;
    const std::vector<std::string_view> parts = split(shard, '/');
    request.shard = parts.size() == 2 ? parseInteger(parts[0]).value_or(-1) : -1;
    request.shards = parts.size() == 2 ? parseInteger(parts[1]).value_or(0) : 0;
    if (request.shards < 1 || request.shard < 0 || request.shard > request.shards) {
        throw UsageError(fmt::format(R"(--shard needs I/N, with I from 1 to N or from 0 to N - 1, not "{}".)", shard));
    }
    return request;
}

void reproduce(const ReproduceCall& call)
{
    const ReproductionRequest request = reproductionRequest(call);
    const Workspace workspace = call.openProject();
    const std::string& paper = call.paper;
    const std::optional<Reproduction> chen =
        paper == "chen2021" ? std::optional(Reproduction(workspace, request)) : std::nullopt;
    const Path folder = call.out.value_or((workspace.project().folder() / "reports" / paper).string());
    const std::vector<std::string> outlook =
        chen ? chen->outlook(call.work()) : std::vector{greenbackerOutlook(workspace)};
    if (call.estimate) {
        call.report({{"estimate", joined(outlook, " ")}}, joined(outlook, "\n"));
        return;
    }
    // Better to fail now than after hours.
    if (call.out) {
        requireOutsideCorpus(workspace.data().corpus(), folder);
    }
    requireReportFolder(folder);
    createFolder(folder);
    note(joined(outlook, "\n"));
    std::vector<std::string> failures = chen ? chen->run(call.work(), note) : std::vector<std::string>();
    const Reproduction::Written written =
        chen ? chen->write(folder, failures, call.work().progress)
             : reproduceGreenbacker(workspace, request, folder, call.work(), note, failures);

    Json tables = Json::array();
    std::string text = joined(written.report.notes, "\n");
    for (const Exhibit& exhibit : written.report.exhibits) {
        if (exhibit.rows.empty()) {
            continue;
        }
        tables.push_back(
            {{"name", exhibit.name}, {"title", exhibit.title}, {"notes", exhibit.notes}, {"rows", exhibit.rows}});
        text += "\n\n" + exhibitText(exhibit);
    }
    call.report({{"paper", paper},
                 {"path", folder.string()},
                 {"unfinished", written.unfinished},
                 {"failures", failures},
                 {"tables", tables}},
                fmt::format("{}\n\nThe report is {}, with CSV, LaTeX and SVG files beside it.", text,
                            (folder / kReportPage).string()));
    if (!failures.empty()) {
        throw InputError(
            {.kind = "jobs-failed",
             .cause = fmt::format("{} failed, and the report lacks their results.", counted(sizeOf(failures), "job")),
             .remedy = "Mend the causes above and repeat the command, or name other --models."});
    }
}

struct MergeCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::vector<std::string>& others = addArguments("OTHER", "One or more projects");
};

void merge(const MergeCall& call)
{
    const Workspace workspace = call.openProject();
    const std::string checksum = workspace.data().corpus().checksum();
    std::vector<Project> others;
    for (const std::string& path : call.others) {
        const Project& other = others.emplace_back(path);
        const std::vector<RunInfo> runs = other.runs().list().runs;
        const bool fits = runs.empty() || std::ranges::count(runs, checksum, &RunInfo::corpusChecksum) > 0;
        if (!fits ||
            (workspace.data().corpus().splitIsSeeded && other.splitSeed() != workspace.project().splitSeed())) {
            throw InputError({.file = path,
                              .kind = "other-corpus",
                              .cause = "This project's runs were trained on other files, or on another split of them.",
                              .remedy = "Merge projects of one corpus. Nothing was merged."});
        }
    }
    int added = 0;
    for (const Project& other : others) {
        added += workspace.project().mergeRuns(other);
    }
    call.report({{"runs", added}}, counted(added, "run") + " added.");
}

} // namespace

void addExperimentCommands(Program& program)
{
    program.add(
        "tune", "Try a small grid on dev, train the best with several seeds, and probe the best of those", tune,
        R"(An option that you set is not tuned. "train --help" lists the models, their options and their grids.)");
    program.add("reproduce", "Write a paper's tables and figures, ours beside the published ones", reproduce,
                "It uses the corpus's original labels, and takes up where an earlier call stopped.");
    program.add("merge", "Take over the runs of other projects of the same corpus", merge);
}

} // namespace rfs::cli
