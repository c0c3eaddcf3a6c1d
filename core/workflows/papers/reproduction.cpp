#include "core/workflows/papers/reproduction.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/storage/file_lock.h"
#include "core/workflows/papers/chen2021.h"
#include "core/workflows/project_importance.h"
#include "core/workflows/run_probing.h"

#include <fmt/format.h>

#include <set>
#include <tuple>

namespace rfs {
namespace {

std::string jobName(const RunRequest& request)
{
    return fmt::format("{}, {}-way", request.model, request.ways);
}

/// A run that cannot be loaded counts as one that still needs them, so that the other runs are reported.
bool needsProbes(const Workspace& workspace, const RunInfo& run)
{
    try {
        return workspace.loadModel(run)->representation() != nullptr;
    } catch (const InputError&) {
        return true;
    }
}

} // namespace

std::vector<std::string> reproducedModels()
{
    return {"xgboost", "c-rnn", "c-rnn-glove", "c-rnn-bert", "conatt", "conatt-glove", "best"};
}

std::vector<RunRequest> requestsOf(const Catalog& catalog, const ReproductionRequest& request,
                                   const std::vector<std::string>& usual)
{
    std::vector<RunRequest> runs;
    for (const std::string& name : request.models.empty() ? usual : request.models) {
        const ModelType& type = catalog.model(name);
        RunRequest run{.model = type.name, .seed = request.firstSeed};
        for (const Option& option : type.options) {
            for (const std::string& key : {option.key, type.name + "." + option.key}) {
                if (request.settings.contains(key)) {
                    run.settings[option.key] = request.settings.at(key);
                }
            }
        }
        const Settings checked(type.options, run.settings);
        if (!contains(runs, run)) {
            runs.push_back(std::move(run));
        }
    }
    // An option of a model that is left out is harmless, so that one command line serves any --models.
    std::vector<std::string> keys;
    for (const ModelType& type : catalog.models) {
        for (const Option& option : type.options) {
            keys.insert(keys.end(), {option.key, type.name + "." + option.key});
        }
    }
    for (const auto& [key, value] : request.settings) {
        if (!contains(keys, key)) {
            throw UsageError(
                fmt::format(R"(No model has the option "{}". "refscope-cli train --help" lists them.)", key));
        }
    }
    return runs;
}

Reproduction::Reproduction(Workspace workspace, ReproductionRequest request)
    : m_workspace(std::move(workspace)), m_labels(m_workspace.data().asInFiles()), m_request(std::move(request))
{
    if (!m_labels.corpus().traits.hasTemplates) {
        throw InputError(
            {.file = m_labels.corpus().location.string(),
             .kind = "other-corpus",
             .cause = "Chen, Same and van Deemter's figures are for WebNLG.",
             .remedy =
                 "Reproduce them in a project of that corpus. Their models can be trained, tuned and probed on any."});
    }
    for (RunRequest run : requestsOf(m_workspace.catalog(), m_request, reproducedModels())) {
        for (const Task& task : m_labels.corpus().scheme.tasks) {
            run.ways = task.ways();
            m_studies.push_back({run, m_request.seeds, m_request.tunes});
            if (run.model == "xgboost") {
                m_importances.push_back({.ways = task.ways(), .seed = m_request.firstSeed});
            }
        }
    }
}

std::vector<std::string> Reproduction::outlook(const Work& work) const
{
    std::vector<std::string> sentences(1);
    int missing = 0;
    for (int job = 0; job < sizeOf(m_studies); ++job) {
        const RunRequest& run = m_studies[job].run;
        const int own = isOurs(job) ? findStudy(m_workspace, m_labels, m_studies[job]).missing : 0;
        missing += own;
        const auto isAbout = [&](const std::string& sentence) { return sentence.starts_with(run.model + ":"); };
        if (own == 0 || std::ranges::any_of(sentences, isAbout)) {
            continue;
        }
        try {
            if (const std::string cost = m_workspace.estimate(run, work); !cost.empty()) {
                sentences.push_back(run.model + ": " + cost);
            }
        } catch (const InputError& error) {
            sentences.push_back(fmt::format("{}: this will fail. {}", run.model, error.what()));
        }
    }
    sentences.front() =
        missing == 0
            ? "Every run is trained already."
            : fmt::format("{} to train. Each is kept when it ends, so the same request resumes after an interruption.",
                          counted(missing, "run"));
    return sentences;
}

std::vector<std::string> Reproduction::run(const Work& work, const std::function<void(const std::string&)>& tell) const
{
    std::vector<std::string> failures;
    const auto attempt = [&](int job, const std::string& name, const std::function<void()>& action) {
        try {
            if (isOurs(job)) {
                action();
            }
        } catch (const InputError& error) {
            failures.push_back(fmt::format("{} failed. {}", name, error.what()));
            tell(failures.back());
        }
    };
    int total = 0;
    for (int job = 0; job < sizeOf(m_studies); ++job) {
        total += isOurs(job) ? findStudy(m_workspace, m_labels, m_studies[job]).missing : 0;
    }
    int done = 0;
    for (int job = 0; job < sizeOf(m_studies); ++job) {
        attempt(job, jobName(m_studies[job].run), [&] {
            const Study study = completeStudy(m_workspace, m_labels, m_studies[job], work, [&](const RunInfo& run) {
                const std::string options = m_workspace.catalog().departures(run.request);
                ++done;
                tell(fmt::format("Run {} of {}: {}{}{}. Dev macro-F1 {:.2f} after {}.", done, std::max(done, total),
                                 jobName(run.request), options.empty() ? "" : ", ", options, run.dev.macro().f1,
                                 formatDuration(run.seconds)));
            });
            if (m_workspace.loadModel(study.bestOnDev())->representation() != nullptr) {
                std::ignore = probeRun(m_workspace, study.bestOnDev(), {.seed = m_request.firstSeed}, work);
            }
        });
    }
    for (int job = 0; job < sizeOf(m_importances); ++job) {
        attempt(sizeOf(m_studies) + job, fmt::format("Importance, {}-way", m_importances[job].ways),
                [&] { std::ignore = findImportance(m_workspace, m_labels, m_importances[job], work); });
    }
    return failures;
}

Reproduction::Results Reproduction::collect() const
{
    Results results;
    for (const StudyRequest& request : m_studies) {
        Cell cell{request.run.model, request.run.ways, findStudy(m_workspace, m_labels, request)};
        if (cell.study.missing == 0) {
            cell.probes = cachedProbes(m_workspace, cell.study.bestOnDev(), {.seed = m_request.firstSeed});
        }
        const bool isFinished =
            cell.study.missing == 0 && (cell.probes || !needsProbes(m_workspace, cell.study.bestOnDev()));
        results.unfinished += isFinished ? 0 : 1;
        results.cells.push_back(std::move(cell));
    }
    for (const ImportanceRequest& request : m_importances) {
        if (auto importance = cachedImportance(m_workspace, m_labels, request)) {
            results.importances.push_back(std::move(*importance));
        } else {
            ++results.unfinished;
        }
    }
    return results;
}

Reproduction::Written Reproduction::write(const Path& folder, const std::vector<std::string>& failures,
                                          Progress& progress) const
{
    const FileLock lock(folder / ".lock", progress);
    progress.begin("Writing the report");
    const Results results = collect();
    Report report = chenReport(m_workspace, m_labels, results);
    if (results.unfinished > 0) {
        report.notes.push_back(fmt::format("This report is not whole: {} of {} jobs are unfinished.",
                                           results.unfinished, m_studies.size() + m_importances.size()));
    }
    report.notes.insert(report.notes.end(), failures.begin(), failures.end());
    writeReport(report, folder);
    return {std::move(report), results.unfinished};
}

} // namespace rfs
