#include "core/analysis/comparison.h"

#include "core/base/containers.h"

#include <fmt/format.h>

namespace rfs {

void requireSameTask(const Run& first, const Run& second)
{
    if (first.task.labels != second.task.labels) {
        throw InputError({.kind = "different-tasks",
                          .cause = fmt::format("Run {} is {}-way and run {} is {}-way.", first.info.id,
                                               first.task.ways(), second.info.id, second.task.ways()),
                          .remedy = "Compare runs of the same task."});
    }
}

Comparison compareRuns(const LabelledCorpus& data, const Run& oldRun, const Run& newRun)
{
    requireSameTask(oldRun, newRun);
    const Selection selection = newRun.info.request.selection;
    requireHeldOutMentions(data, {&oldRun, &newRun});
    const LabelledCorpus heldOut = oldRun.heldOut(newRun.heldOut(data));
    const std::string_view split = reportedSplit(heldOut, selection);
    std::vector<int> mentions = heldOut.labelled(selection, split);
    std::erase_if(mentions, [&](int mention) { return oldRun.gold[mention] < 0 || newRun.gold[mention] < 0; });
    const auto against = [&](const Run& labels) {
        const auto score = [&](const Run& model) {
            return Scores::of(labels.task.labels, gather(labels.gold, mentions), gather(model.predicted, mentions));
        };
        return Comparison::Column{score(oldRun), score(newRun), score(labels).always(argMax(labels.info.trainCounts))};
    };
    return {oldRun.info, newRun.info, std::string(split), against(oldRun), against(newRun)};
}

} // namespace rfs
