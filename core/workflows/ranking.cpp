#include "core/workflows/ranking.h"

#include "core/base/random.h"
#include "core/storage/cache.h"
#include "core/storage/tensor_file.h"

#include <fmt/format.h>

namespace rfs {
namespace {

constexpr int kRankingFolds = 5;

Path rankingFile(const Workspace& workspace)
{
    return workspace.project().cacheFolder() / fmt::format("ranking-{:016x}.safetensors", workspace.cacheStamp());
}

} // namespace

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
