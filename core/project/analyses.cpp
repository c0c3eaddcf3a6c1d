#include "core/project/analyses.h"

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/numeric/tensor_file.h"

#include <fmt/format.h>

namespace rfs {
namespace {

constexpr int kRankingFolds = 5;

/// Changes with the corpus's files and with the release, whose features or fits may differ.
std::uint64_t corpusStamp(const Workspace& workspace)
{
    return stableHash(workspace.data().corpus().checksum() + REFSCOPE_VERSION);
}

Path probeFile(const Workspace& workspace, const RunInfo& run, Selection selection)
{
    return workspace.project().cacheFolder() / "probes" /
           fmt::format("{}-{}-{:016x}.json", run.id, nameOf(selection), corpusStamp(workspace));
}

Path rankingFile(const Workspace& workspace)
{
    return workspace.project().cacheFolder() / fmt::format("ranking-{:016x}.safetensors", corpusStamp(workspace));
}

Path importanceFile(const Workspace& workspace, const LabelledCorpus& data, const ImportanceRequest& request)
{
    return workspace.project().cacheFolder() / "importance" /
           fmt::format("{}-{}-{}-{:016x}.safetensors", data.corpus().scheme.taskOrFinest(request.ways).ways(),
                       nameOf(request.selection), request.seed, stableHash(data.revision(), corpusStamp(workspace)));
}

void tryToCache(const Path& file, const std::function<void()>& write)
{
    try {
        createFolder(file.parent_path());
        write();
    } catch (const InputError&) {
        return;
    }
}

} // namespace

std::optional<ProbeReport> cachedProbes(const Workspace& workspace, const RunInfo& run, const ProbeRequest& request)
{
    const LabelledCorpus& data = workspace.data();
    try {
        return readJsonFile(probeFile(workspace, run, request.selection), [&](const Json& json) {
            std::optional report = emptyReport(data, request.selection);
            for (const int feature : probedFeatures(data, request)) {
                const Feature& definition = data.features()[feature];
                const Json& stored = json.at(definition.name);
                std::vector<int> predicted = stored.at("predicted");
                if (predicted.size() != report->mentions.size() ||
                    std::any_of(predicted.begin(), predicted.end(),
                                [&](int v) { return v >= sizeOf(definition.values); })) {
                    return std::optional<ProbeReport>();
                }
                report->probes.push_back(scoreProbe(data, *report, feature, std::move(predicted), request.seed));
                report->probes.back().converged = stored.at("converged");
            }
            return report;
        });
    } catch (const InputError&) {
        return std::nullopt;
    }
}

ProbeReport probeRun(const Workspace& workspace, const RunInfo& run, const ProbeRequest& request, const Work& work)
{
    if (!workspace.typeOf(run).offersRepresentation) {
        throw InputError({.kind = "no-representation",
                          .cause = fmt::format("The model {} has no representation to probe.", run.request.model),
                          .remedy = "Probe a run of a neural model, such as c-rnn."});
    }
    if (auto cached = cachedProbes(workspace, run, request)) {
        return std::move(*cached);
    }
    ProbeReport report = runProbes(workspace.data(), *workspace.loadModel(run), request, work);
    if (request.features.empty()) {
        Json json;
        for (const Probe& probe : report.probes) {
            json[workspace.data().features()[probe.feature].name] = {{"converged", probe.converged},
                                                                     {"predicted", probe.predicted}};
        }
        const Path file = probeFile(workspace, run, request.selection);
        tryToCache(file, [&] { writeFile(file, toText(json)); });
    }
    return report;
}

std::optional<Importance> cachedImportance(const Workspace& workspace, const LabelledCorpus& data,
                                           const ImportanceRequest& request)
{
    try {
        const TensorFile file(importanceFile(workspace, data, request));
        const ValueGrid grid(data, request.selection);
        GridModels models{.rounds = static_cast<int>(file.matrix("rounds", 1, 1)[0][0])};
        for (int order = 0; order < sizeOf(columnOrders(grid)); ++order) {
            models.tables.push_back(file.matrix(std::to_string(order), grid.size(),
                                                data.corpus().scheme.taskOrFinest(request.ways).ways()));
        }
        return measureImportance(data, std::move(models), request);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Importance findImportance(const Workspace& workspace, const LabelledCorpus& data, const ImportanceRequest& request,
                          const Work& work)
{
    if (auto cached = cachedImportance(workspace, data, request)) {
        return std::move(*cached);
    }
    GridModels models = fitGridModels(data, workspace.catalog().importanceLearner, request, work);
    TensorFile file;
    Matrix rounds(1, 1);
    rounds[0][0] = static_cast<float>(models.rounds);
    file.add("rounds", rounds);
    for (int order = 0; order < sizeOf(models.tables); ++order) {
        file.add(std::to_string(order), models.tables[order]);
    }
    const Path path = importanceFile(workspace, data, request);
    tryToCache(path, [&] { file.write(path); });
    return measureImportance(data, std::move(models), request);
}

std::optional<Ranking> cachedRanking(const Workspace& workspace)
{
    try {
        const TensorFile file(rankingFile(workspace));
        const auto stamp = file.keys("stamp");
        return Ranking{
            file.matrix("probabilities", workspace.data().size(), sizeOf(workspace.data().corpus().scheme.forms)),
            stamp.empty() ? 0 : stamp.front()};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Ranking rankMentions(const Workspace& workspace, int seed, const Work& work)
{
    const std::uint64_t stamp = stableHash(workspace.data().revision(), seed);
    if (auto cached = cachedRanking(workspace); cached && cached->stamp == stamp) {
        return std::move(*cached);
    }
    const ModelType& type = workspace.catalog().model(workspace.catalog().rankingModel);
    const RunRequest request{.model = type.name, .selection = Selection::All, .seed = seed};
    Ranking ranking{predictOutOfFold(workspace.data(), type, request, kRankingFolds, work), stamp};
    TensorFile file;
    file.add("stamp", std::vector{stamp});
    file.add("probabilities", ranking.probabilities);
    tryToCache(rankingFile(workspace), [&] { file.write(rankingFile(workspace)); });
    return ranking;
}

} // namespace rfs
