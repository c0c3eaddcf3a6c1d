#include "core/project/analyses.h"

#include "core/base/random.h"
#include "core/numeric/tensor_file.h"
#include "core/project/cache.h"

#include <fmt/format.h>

namespace rfs {
namespace {

constexpr int kRankingFolds = 5;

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

} // namespace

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
