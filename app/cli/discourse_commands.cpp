#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/analysis/variation.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/features/treebank.h"
#include "core/fetch/download.h"
#include "core/fetch/resources.h"
#include "core/learning/cross_validation.h"
#include "core/learning/run_json.h"
#include "core/report/tree_exhibit.h"
#include "core/review/guideline.h"
#include "core/workflows/transfer.h"

#include <fmt/format.h>

#include <algorithm>

// The commands for trees, for other corpora's labels, and for carrying a run from one corpus to another.
namespace rfs::cli {
namespace {

void crossval(const Invocation& call)
{
    const RunRequest request = call.runRequest();
    const int folds = call.integer("--folds", 10, 2, 1000);
    const Workspace workspace = call.openProject();
    const FoldScores result = crossValidateRun(workspace.data(), call.catalog().model(request.model), request, folds,
                                               call.work(), workspace.project().storage());
    Json json = toJson(result.pooled);
    Table table({"fold", "mentions", "accuracy", "macro-F1"});
    for (int fold = 0; fold <= folds; ++fold) {
        const Scores& scores = fold < folds ? result.folds[fold] : result.pooled;
        table.add({fold < folds ? std::to_string(fold + 1) : "all", std::to_string(scores.total()),
                   formatScore(scores.accuracy()), formatScore(scores.macro().f1)});
        if (fold < folds) {
            json["folds"].emplace_back(briefJson(scores))["mentions"] = scores.total();
        }
    }
    call.report(json, table.text());
}

void printTree(const Invocation& call)
{
    const int depth = call.integer("--depth", 100, 1);
    const Workspace workspace = call.openProject();
    const RunInfo run = call.findRun(workspace);
    const auto model = workspace.loadModel(run);
    if (model->tree() == nullptr) {
        throw InputError({.kind = "no-tree",
                          .cause = fmt::format("The model {} is no decision tree.", run.request.model),
                          .remedy = "Name a run of tree, or of dt1 to dt5."});
    }
    const DecisionTree& tree = model->tree()->structure();
    const Exhibit exhibit = treeExhibit(tree, run.dev.labels, tree.openTo(depth));
    Table table({"test", "answer and training mentions"});
    for (const Json& row : exhibit.rows) {
        table.add({std::string(2 * row["depth"].get<std::size_t>(), ' ') +
                       (row["parent"].is_null() ? "all" : tree.conditionOf(row["parent"], row["node"], 60)),
                   tree.summaryOf(row["node"], run.dev.labels)});
    }
    call.report({{"leaves", tree.leaves()}, {"nodes", exhibit.rows}}, table.text());
}

void scoreTagger(const Invocation& call)
{
    const Path place = call.has("TREEBANK") ? Path(call.text("TREEBANK")) : obtain(gumDownload(), call.work().progress);
    const auto tagger = taggerFor(place, call.work().progress);
    Json json = Json::object();
    Table table({"split", "sentences", "accuracy"});
    for (const std::string_view split : {kTrain, kDev, kTest}) {
        if (const std::vector<TaggedSentence> sentences = readTreebank(place, split); !sentences.empty()) {
            const double accuracy = tagger->accuracyOn(sentences);
            json[std::string(split)] = {{"sentences", sentences.size()}, {"accuracy", accuracy}};
            table.add({std::string(split), std::to_string(sentences.size()), formatScore(accuracy)});
        }
    }
    call.report(json, table.text());
}

Json variationJson(const Variation& variation)
{
    return {{"scope", variation.scope},
            {"slots", variation.slotCount},
            {"answers", variation.answers},
            {"divergence", variation.divergence ? Json(*variation.divergence) : Json()},
            {"agreement", variation.agreement},
            {"divergence_of_halves", variation.halves},
            {"divergence_of_overall", variation.overall}};
}

void people(const Invocation& call)
{
    const Workspace workspace = call.openProject();
    const std::optional<Run> run =
        call.has("--run") ? std::optional(workspace.project().runs().load(call.findRun(workspace), workspace.data()))
                          : std::nullopt;
    const std::optional<Variation> variation = measureVariation(workspace.data(), run ? &*run : nullptr, call.seed());
    if (!variation) {
        throw InputError({.kind = "no-answers",
                          .cause = "No scored mention of this corpus was put to several people.",
                          .remedy = R"(Use a project of VaREG; "apply" brings a run there.)"});
    }
    call.report(variationJson(*variation), variation->summary());
}

std::map<std::string, std::string> loweredPairs(const Invocation& call, const char* option)
{
    std::map<std::string, std::string> pairs;
    for (const auto& [from, to] : call.pairs(option)) {
        if (trimmed(to).empty()) {
            throw UsageError(fmt::format(R"({} needs a form after "{}=".)", option, from));
        }
        pairs[lowered(composed(trimmed(from)))] = lowered(composed(trimmed(to)));
    }
    return pairs;
}

void apply(const Invocation& call)
{
    const FormMapping mapping{call.integer("--ways", 0, 2, 100), loweredPairs(call, "--map")};
    const Workspace source = call.openProject();
    const RunInfo info = call.findRun(source);
    const std::optional<Workspace> target =
        Project::isAt(call.text("TARGET")) ? std::optional(call.openProject("TARGET")) : std::nullopt;
    const LabelledCorpus data =
        target ? target->data() : loadCorpus(call.catalog(), call.text("TARGET"), call.seed(), call.work());
    const Run run = (target ? applyRun(source, info, *target, mapping, call.work())
                            : applyRun(source, info, data, mapping, call.work()))
                        .run;
    const Scores scores = run.score(data, {});
    const std::optional<Variation> variation = measureVariation(data, &run, call.seed());
    call.report({{"run", target ? Json(run.info.id) : Json()},
                 {"scores", toJson(scores)},
                 {"people", variation ? variationJson(*variation) : Json()},
                 {"notices", run.info.notices}},
                fmt::format("{}{}\n\nAgainst the corpus's labels, over all splits: accuracy {}, macro-F1 {}.\n{}{}",
                            target ? fmt::format("Stored as run {}. ", run.info.id) : "", run.info.notices.back(),
                            formatScore(scores.accuracy()), formatScore(scores.macro().f1), confusionText(scores),
                            variation ? "\n\n" + variation->summary() : ""));
}

void labels(const Invocation& call)
{
    const Project project(call.text("PROJECT"));
    LabelSet set = call.has("--reset") ? LabelSet() : project.labelSet();
    const auto listOf = [&](const char* option) {
        std::vector<std::string> names;
        for (const std::string& list : call.texts(option)) {
            for (const std::string_view name : split(list, ',')) {
                names.push_back(lowered(composed(trimmed(name))));
            }
        }
        std::erase(names, "");
        return names;
    };
    for (const auto& [from, to] : loweredPairs(call, "--map")) {
        set.map[from] = to;
        std::ranges::replace(set.pronominal, from, to);
    }
    set.pronominal = call.has("--pronominal") ? listOf("--pronominal") : set.pronominal;
    std::ranges::move(listOf("--add"), std::back_inserter(set.more));
    const bool changes = set != project.labelSet();
    const Workspace workspace =
        changes ? Workspace::withLabels(call.catalog(), project, set, call.work()) : call.openProject();
    if (changes) {
        warn(workspace.notices());
    }
    const FormScheme& scheme = workspace.data().corpus().scheme;
    const std::vector<int> counts = countClasses(workspace.data().forms(), sizeOf(scheme.forms));
    Table table({"form", "mentions", "pronominal", "labels in the files"});
    for (int form = 0; form < sizeOf(scheme.forms); ++form) {
        std::vector<std::string> own = workspace.data().corpus().labelsInFiles;
        std::erase_if(own, [&](const std::string& label) {
            return (set.map.contains(label) ? set.map[label] : label) != scheme.forms[form];
        });
        table.add({scheme.forms[form], std::to_string(counts[form]), scheme.isPronominal(form) ? "yes" : "no",
                   joined(own, ", ")});
    }
    if (const auto lost =
            std::ranges::count_if(project.runs().list().runs, [&](const RunInfo& run) { return !run.fits(scheme); });
        lost > 0) {
        warn({fmt::format("Under this label set, {} cannot be opened. Each is kept, and opens again under its own.",
                          counted(static_cast<int>(lost), "run"))});
    }
    if (!guidelineKnows(scheme)) {
        note("The guideline suggests nothing until every label is mapped to name, description, pronoun, demonstrative "
             "or empty.");
    }
    call.report({{"forms", scheme.forms}, {"pronominal", scheme.pronominal}, {"map", set.map}}, table.text());
}

} // namespace

std::vector<Command> discourseCommands()
{
    using Count = Parameter::Count;
    std::vector<Parameter> folds = runRequestParameters();
    folds.push_back({"--folds", "N", "How many; default 10"});
    return {
        {"crossval", "Cross-validate a model on the train split, with each text in one fold", folds, crossval},
        {"tree",
         "Print a run's decision tree",
         {projectParameter(), runParameter(), {"--depth", "N", "Only so many levels"}},
         printTree},
        {"tagger",
         "Train the part-of-speech tagger, or find it in the cache, and score it",
         {{"TREEBANK", "", "CoNLL-U with Penn tags; default GUM, which is downloaded once"}},
         scoreTagger},
        {"apply",
         "Score a run on another corpus",
         {projectParameter(),
          {"TARGET", "", "A corpus, or a project, which then keeps the result as a run", Count::Required},
          runParameter(),
          {"--map", "CLASS=FORM", "What a class of the run counts as there, unless it keeps its name; may be repeated",
           Count::Repeated},
          {"--ways", "N", "The task there; default the one with the run's classes, or else every form"}},
         apply,
         "If the run was trained on texts that the other corpus also has, it is first trained again without them."},
        {"people",
         "Compare a run with the people who filled each slot, and them with each other",
         {projectParameter(), {"--run", "ID", "A run; default none"}},
         people},
        {"labels",
         "Show or change how the labels of your own texts count",
         {projectParameter(),
          {"--map", "LABEL=FORM", "Count a label as this form; may be repeated", Count::Repeated},
          {"--pronominal", "FORM,...", "The forms that are pronominal", Count::Repeated},
          {"--add", "FORM,...", "Forms that no file has yet", Count::Repeated},
          {"--reset", "", "First forget what was said before"}},
         labels},
    };
}

} // namespace rfs::cli
