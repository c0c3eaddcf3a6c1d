#include "core/project/workspace.h"

#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/corpus/reader.h"

#include <fmt/format.h>

namespace rfs {
namespace {

Corpus readFiles(const Catalog& catalog, const Path& location, int splitSeed, const Work& work,
                 const LabelSet& labels = {})
{
    return readCorpus(location, catalog.formats, {splitSeed, work.threads, labels}, work.progress);
}

std::vector<Feature> bothFeatures(std::vector<Feature> builtIn, const UserFeatures& own)
{
    builtIn.insert(builtIn.end(), own.features.begin(), own.features.end());
    return builtIn;
}

Corpus readCorpusOf(const Catalog& catalog, const Project& project, const Work& work)
{
    std::error_code ignored;
    if (!std::filesystem::exists(project.corpusLocation(), ignored)) {
        throw MissingCorpus(project);
    }
    return readFiles(catalog, project.corpusLocation(), project.splitSeed(), work, project.labelSet());
}

} // namespace

MissingCorpus::MissingCorpus(const Project& project)
    : InputError({.file = project.folder().string(),
                  .kind = "missing-corpus",
                  .cause = fmt::format("The project's corpus is no longer at {}. Its decisions and runs are safe.",
                                       project.corpusLocation().string()),
                  .remedy = R"(Say where it is now, in the window or with "refscope-cli relocate PROJECT CORPUS".)"})
{
}

LabelledCorpus labelsOfRun(const Workspace& workspace, const RunInfo& info)
{
    const Run run = workspace.project().runs().load(info, workspace.data());
    std::vector<int> forms(run.gold.size());
    std::ranges::transform(run.gold, forms.begin(), [&](int label) {
        return label == kNoLabel ? kNoLabel : indexOf(run.task.classOfForm, label);
    });
    return workspace.data().relabelled(forms);
}

LabelledCorpus loadCorpus(const Catalog& catalog, const Path& location, int splitSeed, const Work& work)
{
    return {readFiles(catalog, location, splitSeed, work), catalog.features, catalog.moreFeatures};
}

Workspace::Workspace(const Catalog& catalog, const Project& project, Corpus corpus)
    : m_catalog(&catalog), m_project(project), m_userFeatures(readUserFeatures(project)),
      m_data(std::move(corpus), bothFeatures(catalog.features, m_userFeatures), catalog.moreFeatures),
      m_log(project.databaseFile(), m_data)
{
    followLog();
}

Workspace::Workspace(const Catalog& catalog, const Project& project, const Work& work)
    : Workspace(catalog, project, readCorpusOf(catalog, project, work))
{
}

Workspace Workspace::create(const Catalog& catalog, const Path& folder, const Path& corpus, int splitSeed,
                            const Work& work)
{
    Corpus files = readFiles(catalog, corpus, splitSeed, work);
    const Project project = Project::create(folder, files.location, splitSeed);
    return {catalog, project, std::move(files)};
}

Workspace Workspace::forCorpus(const Catalog& catalog, const Path& corpus, const Work& work)
{
    constexpr int splitSeed = 1;
    Corpus files = readFiles(catalog, corpus, splitSeed, work);
    const Path folder =
        userDataFolder() / "projects" /
        fmt::format("{}-{}", files.location.stem().string(), sha256(files.location.string()).substr(0, 8));
    const Project project =
        Project::isAt(folder) ? Project(folder) : Project::create(folder, files.location, splitSeed);
    return project.labelSet() == LabelSet() ? Workspace(catalog, project, std::move(files))
                                            : Workspace(catalog, project, work);
}

Workspace Workspace::relocate(const Catalog& catalog, const Project& project, const Path& corpus, const Work& work)
{
    Workspace workspace(catalog, project, readFiles(catalog, corpus, project.splitSeed(), work, project.labelSet()));
    const ReviewState& state = workspace.log().state();
    if (!state.unmatched.empty() && std::all_of(state.done.begin(), state.done.end(), [](const auto& logged) {
            return std::all_of(logged->mentions.begin(), logged->mentions.end(),
                               [](int mention) { return mention < 0; });
        })) {
        throw InputError({.file = corpus.string(),
                          .kind = "other-corpus",
                          .cause = "None of the project's decisions fits this corpus, so the project stays as it was.",
                          .remedy = fmt::format(R"(Choose the place that holds the mention "{}".)",
                                                state.unmatched.front().decision->mention)});
    }
    workspace.project().setCorpusLocation(workspace.data().corpus().location);
    return workspace;
}

Workspace Workspace::withLabels(const Catalog& catalog, const Project& project, const LabelSet& labels,
                                const Work& work)
{
    Corpus files = readFiles(catalog, project.corpusLocation(), project.splitSeed(), work, labels);
    for (const auto& [label, form] : labels.map) {
        if (!contains(files.labelsInFiles, label)) {
            throw UsageError(unknownName("label", label, files.labelsInFiles));
        }
    }
    for (const std::string& form : labels.pronominal) {
        if (!contains(files.scheme.forms, form)) {
            throw UsageError(unknownName("form", form, files.scheme.forms));
        }
    }
    project.setLabelSet(labels);
    return {catalog, project, std::move(files)};
}

DecisionLog::Outcome Workspace::decide(const std::vector<Choice>& choices, const DecisionLog::Note& note)
{
    return changeLog([&](DecisionLog& log) { return log.decide(choices, note); });
}

std::uint64_t Workspace::cacheStamp() const
{
    const Corpus& corpus = data().corpus();
    return stableHash(corpus.checksum() + REFSCOPE_VERSION + joined(corpus.scheme.forms, ",") +
                      joined(corpus.scheme.pronominal, ","));
}

std::vector<std::string> Workspace::notices() const
{
    std::vector<std::string> result = data().corpus().notices();
    if (const int count = sizeOf(m_log.state().unmatched); count > 0) {
        result.push_back(fmt::format("The corpus or its label set has changed, which leaves {} unmatched and not "
                                     "applied. The problem list has the details.",
                                     counted(count, "decision")));
    }
    for (const Problem& problem : m_userFeatures.problems) {
        result.push_back("A feature of your own is left out. " + problem.located());
    }
    return result;
}

std::vector<Problem> Workspace::problems() const
{
    std::vector<Problem> result = m_log.state().problems();
    result.insert(result.end(), data().corpus().problems.begin(), data().corpus().problems.end());
    return result;
}

TrainedRun Workspace::train(const RunRequest& request, const Work& work, const EpochListener& onEpoch) const
{
    return trainOn(data(), request, work, onEpoch);
}

std::string Workspace::estimate(const RunRequest& request, const Work& work) const
{
    return estimateRun(data(), m_catalog->model(request.model), request, work, m_project.storage());
}

TrainedRun Workspace::trainOn(const LabelledCorpus& labels, const RunRequest& request, const Work& work,
                              const EpochListener& onEpoch) const
{
    const ModelType& type = m_catalog->model(request.model);
    {
        // Better to learn now than after an hour that the run cannot be stored.
        const StagedFolder writable(m_project.folder() / "runs" / "trial");
    }
    TrainedRun trained = trainRun(labels, type, request, work, onEpoch, m_project.storage());
    m_project.runs().save(trained, labels);
    return trained;
}

const ModelType& Workspace::typeOf(const RunInfo& run) const
{
    try {
        return m_catalog->model(run.request.model);
    } catch (const UsageError&) {
        throw InputError({.file = m_project.folder().string(),
                          .kind = "newer-format",
                          .cause = fmt::format(R"(Run {} needs the model "{}", which this release lacks.)", run.id,
                                               run.request.model),
                          .remedy = "Upgrade RefScope."});
    }
}

std::shared_ptr<const Model> Workspace::loadModel(const RunInfo& run) const
{
    return m_project.runs().loadModel(run, typeOf(run), m_project.storage());
}

} // namespace rfs
