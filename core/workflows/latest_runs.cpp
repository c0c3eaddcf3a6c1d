#include "core/workflows/latest_runs.h"

#include <set>

namespace rfs {

std::optional<Run> latestRun(const Workspace& workspace)
{
    const RunStore store = workspace.project().runs();
    const std::vector<RunInfo> runs = store.list().runs;
    if (runs.empty() || !runs.back().fits(workspace.data().corpus().scheme)) {
        return std::nullopt;
    }
    return store.load(runs.back(), workspace.data());
}

std::optional<RunInfo> latestTreeRun(const Workspace& workspace)
{
    std::vector<RunInfo> runs = workspace.project().runs().list().runs;
    std::ranges::reverse(runs);
    std::set<std::string> withoutTree; // All models of a type offer the same, so one of each is loaded.
    for (const RunInfo& run : runs) {
        if (!run.fits(workspace.data().corpus().scheme) || withoutTree.contains(run.request.model)) {
            continue;
        }
        try {
            if (workspace.loadModel(run)->tree() != nullptr) {
                return run;
            }
            withoutTree.insert(run.request.model);
        } catch (const InputError&) {
            continue; // A run that cannot be loaded is of no use here.
        }
    }
    return std::nullopt;
}

} // namespace rfs
