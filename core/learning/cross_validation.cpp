#include "core/learning/cross_validation.h"

#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/base/thread_team.h"
#include "core/learning/training.h"

#include <fmt/format.h>

#include <numeric>

namespace rfs {

FoldScores crossValidateRun(const LabelledCorpus& data, const ModelType& type, const RunRequest& request, int folds,
                            const Work& work, const Storage& storage)
{
    const std::vector<int> all = data.labelled(request.selection, kTrain);
    requireTrainingMentions(data, request.selection, all);
    const Corpus& corpus = data.corpus();
    const auto keyOf = [&](int mention) -> const std::string& {
        return corpus.entryOf(mention).article.empty() ? corpus.entryOf(mention).id : corpus.entryOf(mention).article;
    };
    std::map<std::string_view, int> foldOf;
    for (const int mention : all) {
        foldOf[keyOf(mention)] = 0;
    }
    if (sizeOf(foldOf) < folds) {
        throw UsageError(fmt::format("Train has {}, too few for {} folds.", counted(sizeOf(foldOf), "text"), folds));
    }
    std::vector<int> dealt(foldOf.size());
    std::iota(dealt.begin(), dealt.end(), 0);
    Random(request.seed).shuffle(dealt);
    for (auto& [key, fold] : foldOf) {
        fold = dealt.back() % folds;
        dealt.pop_back();
    }

    const Task& task = corpus.scheme.taskOrFinest(request.ways);
    std::vector<int> predicted(data.size(), kNoLabel);
    FoldScores result{std::vector<Scores>(folds)};
    ThreadTeam team(type.usesOneThread ? work.threads : 1);
    std::atomic<int> done = 0;
    work.progress.begin(fmt::format("Cross-validating {}", type.name));
    team.run(folds, [&](int fold) {
        work.progress.advance(static_cast<double>(done) / folds, fmt::format("fold {} of {}", fold + 1, folds));
        std::vector<int> train;
        std::vector<int> held;
        for (const int mention : all) {
            (foldOf.at(keyOf(mention)) == fold ? held : train).push_back(mention);
        }
        std::vector<int> dev = data.labelled(request.selection, kDev);
        Training training = prepareTraining(data, type, request, std::move(train), dev, {});
        training.storage = storage;
        Progress quiet([&](const ProgressState& /*state*/) { work.progress.check(); });
        const Work own{quiet, work.threads / team.size()};
        const std::vector<int> answers = argMaxOfRows(
            type.train(training, own).model->predict(gather(data.dataset(request.selection).inputs(), held), own));
        for (int i = 0; i < sizeOf(held); ++i) {
            predicted[held[i]] = answers[i];
        }
        result.folds[fold] = Scores::of(task.labels, data.classes(task, held), answers);
        ++done;
    });
    result.pooled = Scores::of(task.labels, data.classes(task, all), gather(predicted, all));
    return result;
}

} // namespace rfs
