#include "app/cli/command.h"
#include "app/cli/terminal.h"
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

void tune(const Invocation& call)
{
    const StudyRequest request{call.runRequest(), call.integer("--seeds", 5, 1, kMaxSeeds), !call.has("--no-tuning")};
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

ReproductionRequest reproductionRequest(const Invocation& call)
{
    const std::vector<std::string> papers{"chen2021", "greenbacker2009"};
    if (!contains(papers, call.text("--paper"))) {
        throw UsageError(unknownName("paper", call.text("--paper"), papers));
    }
    ReproductionRequest request{
        .settings = call.pairs("--set"),
        .seeds = call.integer("--seeds", call.text("--paper") == papers.front() ? 5 : 1, 1, kMaxSeeds),
        .firstSeed = call.seed(),
        .tunes = !call.has("--no-tuning")};
    for (const std::string& list : call.texts("--models")) {
        for (const std::string_view name : split(list, ',')) {
            request.models.push_back(call.catalog().model(trimmed(name)).name);
        }
    }
    const std::string shard = call.text("--shard", "1/1");
    const std::vector<std::string_view> parts = split(shard, '/');
    request.shard = parts.size() == 2 ? parseInteger(parts[0]).value_or(-1) : -1;
    request.shards = parts.size() == 2 ? parseInteger(parts[1]).value_or(0) : 0;
    if (request.shards < 1 || request.shard < 0 || request.shard > request.shards) {
        throw UsageError(fmt::format(R"(--shard needs I/N, with I from 1 to N or from 0 to N - 1, not "{}".)", shard));
    }
    return request;
}

void reproduce(const Invocation& call)
{
    const ReproductionRequest request = reproductionRequest(call);
    const Workspace workspace = call.openProject();
    const std::string paper = call.text("--paper");
    const std::optional<Reproduction> chen =
        paper == "chen2021" ? std::optional(Reproduction(workspace, request)) : std::nullopt;
    const Path folder = call.text("--out", (workspace.project().folder() / "reports" / paper).string());
    const std::vector<std::string> outlook =
        chen ? chen->outlook(call.work()) : std::vector{greenbackerOutlook(workspace)};
    if (call.has("--estimate")) {
        call.report({{"estimate", joined(outlook, " ")}}, joined(outlook, "\n"));
        return;
    }
    createFolder(folder); // Better to fail now than after hours.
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

void merge(const Invocation& call)
{
    const Workspace workspace = call.openProject();
    const std::string checksum = workspace.data().corpus().checksum();
    std::vector<Project> others;
    for (const std::string& path : call.texts("OTHER")) {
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

std::vector<Command> experimentCommands()
{
    using Count = Parameter::Count;
    const Parameter seeds{"--seeds", "N", "How many seeds, counting up from --seed; default 5"};
    const Parameter untuned{"--no-tuning", "", "Take the default options without trying others"};
    std::vector<Parameter> tuning = runRequestParameters();
    tuning.insert(tuning.end(), {seeds, untuned});
    return {
        {"tune", "Try a small grid on dev, train the best with several seeds, and probe the best of those", tuning,
         tune,
         R"(An option that you set is not tuned. "train --help" lists the models, their options and their grids.)"},
        {"reproduce",
         "Write a paper's tables and figures, ours beside the published ones",
         {projectParameter(),
          {"--paper", "NAME", "chen2021 on WebNLG, or greenbacker2009 on GREC", Count::Required},
          {seeds.name, seeds.value, seeds.help + ", or 1 for greenbacker2009"},
          {"--models", "M,...",
           fmt::format("Default {}, or {}", joined(reproducedModels(), ","), joined(greenbackerModels(), ",")),
           Count::Repeated},
          {"--set", "[MODEL.]KEY=VALUE", "An option of one model, or of all that have it; may be repeated",
           Count::Repeated},
          untuned,
          {"--shard", "I/N", "Do only every Nth job"},
          {"--out", "DIR", "Where to write; default reports/PAPER in the project"},
          {"--estimate", "", "Only say how many runs are left, what is downloaded, and what BERT will cost"}},
         reproduce,
         "It uses the corpus's original labels, and takes up where an earlier call stopped."},
        {"merge",
         "Take over the runs of other projects of the same corpus",
         {projectParameter(), {"OTHER", "", "One or more projects", Count::OneOrMore}},
         merge},
    };
}

} // namespace rfs::cli
