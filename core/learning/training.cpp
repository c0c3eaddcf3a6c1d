#include "core/learning/training.h"

#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/corpus/splits.h"
#include "core/learning/input_files.h"

#include <fmt/format.h>

namespace rfs {
namespace {

const Task& taskOf(const LabelledCorpus& data, const RunRequest& request)
{
    return data.corpus().scheme.taskOrFinest(request.ways);
}

/// Moves the mentions of about a tenth of the entries out of `train`. One entry alone serves as both.
std::vector<int> holdOut(const Corpus& corpus, std::vector<int>& train, int seed)
{
    const std::vector<int> folds = foldsByEntry(corpus, 10, seed + 1);
    const auto foldOf = [&](int mention) { return folds[corpus.documentOf(mention).entry]; };
    const int held = foldOf(train.back());
    const auto first = std::stable_partition(train.begin(), train.end(), [&](int m) { return foldOf(m) != held; });
    std::vector<int> dev(first, train.end());
    if (first != train.begin()) {
        train.erase(first, train.end());
    }
    return dev;
}

Training prepareTraining(const LabelledCorpus& data, const ModelType& type, const RunRequest& request,
                         std::vector<int> train, std::vector<int>& dev)
{
    const Task& task = taskOf(data, request);
    Training training{
        .classes = task.ways(), .settings = Settings(type.options, request.settings), .seed = request.seed};
    requireTrainingMentions(data, request.selection, train);
    if (dev.empty()) {
        dev = holdOut(data.corpus(), train, request.seed);
    }
    const std::vector<ModelInput>& inputs = data.dataset(request.selection).inputs();
    const auto examples = [&](const std::vector<int>& mentions) {
        return Examples{gather(inputs, mentions), data.classes(task, mentions), data.entriesOf(mentions)};
    };
    training.train = examples(train);
    training.dev = examples(dev);
    if (training.settings.values().contains("entities")) {
        training.entities = EntityTable::find(data.corpus(), training.settings.text("entities"));
    }
    return training;
}

RunInfo describeRun(const LabelledCorpus& data, const RunRequest& request, const Training& training)
{
    RunInfo info{.id = fmt::format("{}-{}-{}", request.model, training.classes, newUuid().substr(24)),
                 .request = request,
                 .corpusChecksum = data.corpus().checksum(),
                 .labelRevision = data.revision(),
                 .trainCounts = countClasses(training.train.labels, training.classes),
                 .notices = data.corpus().notices()};

    for (int mention = 0; mention < data.size(); ++mention) {
        info.correctedLabels += data.form(mention) != data.corpus().mentions[mention].form ? 1 : 0;
    }
    return info;
}

} // namespace

RunRequest speltOut(const LabelledCorpus& data, const ModelType& type, RunRequest request)
{
    request.model = type.name;
    request.ways = taskOf(data, request).ways();
    const Settings settings(type.options, request.settings);
    for (const Option& option : type.options) {
        const std::string value = toString(settings.values().at(option.key));
        request.settings[option.key] = namesPath(option, value) ? resolved(value).string() : value;
    }
    return request;
}

std::string estimateRun(const LabelledCorpus& data, const ModelType& type, const RunRequest& request, const Work& work,
                        const Storage& storage)
{
    if (!type.estimate) {
        return {};
    }
    std::vector<int> dev = data.labelled(request.selection, kDev);
    Training training = prepareTraining(data, type, request, data.labelled(request.selection, kTrain), dev);
    training.storage = storage;
    return type.estimate(training, data.dataset(request.selection).inputs(), work);
}

std::vector<Epoch> replayRun(const LabelledCorpus& data, const ModelType& type, const RunRequest& request,
                             const Work& work, const Storage& storage,
                             const std::function<void(const Model&)>& onSnapshot)
{
    std::vector<int> dev = data.labelled(request.selection, kDev);
    Training training = prepareTraining(data, type, request, data.labelled(request.selection, kTrain), dev);
    training.storage = storage;
    training.onSnapshot = onSnapshot;
    work.progress.begin("Training the run again, and probing each epoch");
    return type.train(training, work).curve;
}

TrainedRun trainRun(const LabelledCorpus& data, const ModelType& type, const RunRequest& request, const Work& work,
                    const EpochListener& onEpoch, const Storage& storage)
{
    const Stopwatch watch;
    std::vector<int> dev = data.labelled(request.selection, kDev);
    const bool hasDev = !dev.empty();
    Training training = prepareTraining(data, type, request, data.labelled(request.selection, kTrain), dev);
    training.onEpoch = onEpoch;
    training.storage = storage;
    Run run{.info = describeRun(data, speltOut(data, type, request), training), .task = taskOf(data, request)};
    run.info.inputs = inputChecksums(data.corpus(), type, request);
    if (!hasDev) {
        run.info.notices.emplace_back("The corpus has no dev mentions, so part of train was held out in their place.");
    }

    work.progress.begin("Training " + type.name);
    const TrainedModel trained = type.train(training, work);
    work.progress.begin("Predicting every mention");
    run.probabilities = trained.model->predict(data.dataset(request.selection).inputs(), work);
    run.predicted = argMaxOfRows(run.probabilities);
    run.gold = data.classes(run.task, data.mentions(Selection::All));

    run.info.notices.insert(run.info.notices.begin(), trained.notices.begin(), trained.notices.end());
    run.info.curve = trained.curve;
    run.info.bestEpoch = trained.bestEpoch;
    run.info.dev = Scores::of(run.task.labels, training.dev.labels, gather(run.predicted, dev));
    if (Scores test = run.score(data, kTest); test.total() > 0) {
        run.info.test = std::move(test);
    }
    run.info.threads = work.threads;
    run.info.seconds = watch.seconds();
    run.info.created = timestamp();
    return {std::move(run), trained.model};
}

Matrix predictOutOfFold(const LabelledCorpus& data, const ModelType& type, const RunRequest& request, int folds,
                        const Work& work)
{
    const Corpus& corpus = data.corpus();
    const std::vector<int> foldOfEntry = foldsByEntry(corpus, folds, request.seed);
    const auto foldOf = [&](int mention) { return foldOfEntry[corpus.documentOf(mention).entry]; };
    Matrix result(data.size(), taskOf(data, request).ways());
    for (int fold = 0; fold < folds; ++fold) {
        std::vector<int> train = data.labelled(request.selection, {});
        std::erase_if(train, [&](int mention) { return foldOf(mention) == fold; });
        std::vector<int> held = data.mentions(Selection::All);
        std::erase_if(held, [&](int mention) { return foldOf(mention) != fold; });
        if (held.empty()) {
            continue;
        }
        work.progress.begin(fmt::format("Training {} on fold {} of {}", type.name, fold + 1, folds));
        std::vector<int> dev;
        const auto model = type.train(prepareTraining(data, type, request, std::move(train), dev), work).model;
        const Matrix probabilities = model->predict(gather(data.dataset(request.selection).inputs(), held), work);
        for (int i = 0; i < sizeOf(held); ++i) {
            std::copy_n(probabilities[i], result.columns(), result[held[i]]);
        }
    }
    return result;
}

} // namespace rfs
