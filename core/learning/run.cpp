#include "core/learning/run.h"

#include "core/base/containers.h"

#include <fmt/format.h>

namespace rfs {

double RunInfo::secondsPerEpoch() const
{
    std::vector<double> times;
    times.reserve(curve.size());
    for (const Epoch& epoch : curve) {
        times.push_back(epoch.seconds);
    }
    std::sort(times.begin(), times.end());
    return times.empty() ? seconds : (times[times.size() / 2] + times[(times.size() - 1) / 2]) / 2;
}

bool RunInfo::fits(const FormScheme& scheme) const
{
    return std::ranges::find(scheme.tasks, dev.labels, &Task::labels) != scheme.tasks.end();
}

bool RunInfo::isStale(const LabelledCorpus& data) const
{
    const FormScheme& scheme = data.corpus().scheme;
    return labelRevision != data.revision() || !fits(scheme) ||
           (!classOfForm.empty() && classOfForm != scheme.task(request.ways).classOfForm);
}

bool RunInfo::sawLabelsOf(const RunInfo& other) const
{
    return labelRevision == other.labelRevision &&
           (classOfForm.empty() || other.classOfForm.empty() || classOfForm == other.classOfForm);
}

Scores Run::score(const LabelledCorpus& data, std::string_view split) const
{
    const std::vector<int> mentions = data.labelled(info.request.selection, split);
    return Scores::of(task.labels, data.classes(task, mentions), gather(predicted, mentions));
}

void requireTrainingMentions(const LabelledCorpus& data, Selection selection, const std::vector<int>& mentions)
{
    if (mentions.empty() && std::ranges::count(data.forms(), kNoLabel) == data.size()) {
        throw InputError(
            {.file = data.corpus().location.string(),
             .kind = "nothing-to-train-on",
             .cause = "No mention has a label yet.",
             .remedy = R"(Label some in the review's queue "Unlabelled", or bring a run from another project.)"});
    }
    if (mentions.empty()) {
        throw InputError({.file = data.corpus().location.string(),
                          .kind = "nothing-to-train-on",
                          .cause = fmt::format(R"(No labelled mention is left to train on under the selection "{}".)",
                                               nameOf(selection)),
                          .remedy = selection == Selection::All
                                        ? "It takes several labelled texts, some of them in train."
                                        : R"(Open a corpus with a train folder, or choose the selection "all".)"});
    }
}

std::string_view reportedSplit(const LabelledCorpus& data, Selection selection)
{
    for (const std::string_view split : {kTest, kDev}) {
        if (!data.labelled(selection, split).empty()) {
            return split;
        }
    }
    return kTrain;
}

} // namespace rfs
