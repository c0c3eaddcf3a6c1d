#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/fetch/resources.h"
#include "core/learning/scores.h"
#include "core/teaching/demo.h"

#include <fmt/format.h>

#include <numeric>
#include <set>

namespace rfs::cli {
namespace {

/// A corpus, or a project under its decisions.
struct Source {
    LabelledCorpus data;
    std::vector<Problem> problems;
};

Source openSource(const Invocation& call)
{
    if (Project::isAt(call.text("SOURCE"))) {
        const Workspace workspace = call.openProject("SOURCE");
        return {workspace.data(), workspace.problems()};
    }
    const LabelledCorpus data = loadCorpus(call.catalog(), call.text("SOURCE"), call.seed(), call.work());
    warn(data.corpus().notices());
    return {data, data.corpus().problems};
}

Json splitStatistics(const LabelledCorpus& data, Selection selection, const std::string& split)
{
    const Corpus& corpus = data.corpus();
    const std::vector<int> mentions = data.mentions(selection, split);
    std::set<const Document*> texts;
    for (const int mention : mentions) {
        texts.insert(&corpus.documentOf(mention));
    }
    for (const Document& document : corpus.documents) {
        if (selection == Selection::All && document.split == split) {
            texts.insert(&document);
        }
    }
    const std::vector<int> counts = countClasses(gather(data.forms(), mentions), sizeOf(corpus.scheme.forms));
    Json forms = Json::object();
    for (int form = 0; form < sizeOf(counts); ++form) {
        forms[corpus.scheme.forms[form]] = counts[form];
    }
    return {{"texts", texts.size()},
            {"mentions", mentions.size()},
            {"forms", forms},
            {"unlabelled", sizeOf(mentions) - std::accumulate(counts.begin(), counts.end(), 0)}};
}

std::string problemsText(const std::vector<Problem>& problems, bool all)
{
    std::map<std::string, std::vector<const Problem*>> byKind;
    for (const Problem& problem : problems) {
        byKind[problem.kind].push_back(&problem);
    }
    Table table({"problem", "count", all ? "where" : "first"});
    for (const auto& [kind, list] : byKind) {
        for (int i = 0; i < (all ? sizeOf(list) : 1); ++i) {
            table.add({i == 0 ? kind : "", i == 0 ? std::to_string(list.size()) : "", list[i]->located()});
        }
    }
    return problems.empty() ? "No problems." : table.text() + (all ? "" : "\n--problems lists them all.");
}

void stats(const Invocation& call)
{
    const Selection selection = call.selection(Selection::All);
    const auto [data, problems] = openSource(call);
    const Corpus& corpus = data.corpus();
    std::vector<std::string> header{"split", "texts", "mentions"};
    header.insert(header.end(), corpus.scheme.forms.begin(), corpus.scheme.forms.end());
    const bool lacksLabels = contains(data.forms(), kNoLabel);
    header.resize(header.size() + (lacksLabels ? 1 : 0), "unlabelled");
    Table table(header);
    Json splits = Json::object();
    int texts = 0;
    int mentions = 0;
    for (const std::string& name : corpus.splits()) {
        const Json& split = splits[name] = splitStatistics(data, selection, name);
        texts += split["texts"].get<int>();
        mentions += split["mentions"].get<int>();
        std::vector<std::string> row{name, toText(split["texts"]), toText(split["mentions"])};
        for (const Json& count : split["forms"]) {
            row.push_back(toText(count));
        }
        row.resize(header.size(), toText(split["unlabelled"]));
        table.add(row);
    }
    Json listed = Json::array();
    for (const Problem& problem : problems) {
        listed.push_back(
            {{"file", problem.file}, {"line", problem.line}, {"kind", problem.kind}, {"message", problem.message()}});
    }
    call.report({{"format", corpus.format},
                 {"texts", texts},
                 {"mentions", mentions},
                 {"splits", splits},
                 {"selection", nameOf(selection)},
                 {"seeded_split", corpus.splitIsSeeded},
                 {"notices", corpus.notices()},
                 {"problems", listed}},
                fmt::format("{}: {}, {} (selection: {})\n\n{}\n\n{}", corpus.format, counted(texts, "text"),
                            counted(mentions, "mention"), nameOf(selection), table.text(),
                            problemsText(problems, call.has("--problems"))));
}

Json mentionJson(const LabelledCorpus& data, Selection selection, int index)
{
    const Corpus& corpus = data.corpus();
    const Mention& mention = corpus.mentions[index];
    const Document& document = corpus.documentOf(index);
    Json features = Json::object();
    for (int feature = 0; feature < sizeOf(data.features()); ++feature) {
        const Feature& definition = data.features()[feature];
        features[definition.name] = definition.values[data.dataset(selection).values(feature)[index]];
    }
    Json tokens = Json::array();
    const ModelInput& input = data.dataset(selection).inputs()[index];
    for (const Token& token : input.tokens()) {
        tokens.push_back(token.text);
    }
    const auto position = [&](int Span::*edge) {
        return mention.span ? Json(countCodePoints(std::string_view(document.text).substr(0, *mention.span.*edge)))
                            : Json();
    };
    Json json{{"id", mention.id},
              {"split", document.split},
              {"category", corpus.entryOf(index).category},
              {"entity", mention.entity},
              {"expression", mention.expression},
              {"form", formJson(corpus.scheme.forms, data.form(index))},
              {"text", document.text},
              {"start", position(&Span::begin)},
              {"end", position(&Span::end)},
              {"tokens", std::move(tokens)},
              {"token", input.target().token},
              {"features", std::move(features)}};
    for (int form = 0; form < sizeOf(mention.answers); ++form) {
        json["answers"][corpus.scheme.forms[form]] = mention.answers[form];
    }
    return json;
}

void mentions(const Invocation& call)
{
    const Selection selection = call.selection(Selection::All);
    const LabelledCorpus data = openSource(call).data;
    Table table({"id", "form", "entity", "expression"});
    for (const int index : data.mentions(selection, call.text("--split"))) {
        call.work().progress.check();
        if (call.wantsJson()) {
            printLine(toText(mentionJson(data, selection, index)));
        } else {
            const Mention& mention = data.corpus().mentions[index];
            table.add({mention.id, data.corpus().scheme.name(data.form(index)), mention.entity,
                       mention.expression.empty() ? kGap : mention.expression});
        }
    }
    if (!call.wantsJson()) {
        printLine(table.text());
    }
}

void describeProject(const Invocation& call, const Workspace& workspace)
{
    warn(workspace.notices());
    const std::string folder = workspace.project().folder().string();
    const std::string corpus = workspace.data().corpus().location.string();
    call.report({{"project", folder}, {"corpus", corpus}, {"unmatched", workspace.log().state().unmatched.size()}},
                fmt::format("Project {} uses {} ({}).", folder, corpus, counted(workspace.data().size(), "mention")));
}

void newProject(const Invocation& call)
{
    if (Project::isAt(call.text("CORPUS"))) {
        throw UsageError(
            fmt::format(R"("{}" is a project, not a corpus. The order is: new PROJECT CORPUS.)", call.text("CORPUS")));
    }
    describeProject(
        call, Workspace::create(call.catalog(), call.text("PROJECT"), call.text("CORPUS"), call.seed(), call.work()));
}

void relocate(const Invocation& call)
{
    describeProject(
        call, Workspace::relocate(call.catalog(), Project(call.text("PROJECT")), call.text("CORPUS"), call.work()));
}

void fetchResource(const Invocation& call)
{
    const Download download = downloadNamed(call.text("WHAT"));
    note(download.credit + " " + download.licenceUrl);
    const Path folder = call.text("--to", download.defaultFolder().string());
    const Fetched fetched = fetchWithExtras(download, folder, call.text("--mirror"), call.work().progress);
    if (!fetched.warning.empty()) {
        warn({fetched.warning});
    }
    call.report({{"path", fetched.folder.string()}}, fetched.folder.string());
}

} // namespace

std::vector<Command> corpusCommands()
{
    const Parameter source{"SOURCE", "", "A corpus (folder or file), or a project with its decisions applied",
                           Parameter::Count::Required};
    const Parameter corpus{"CORPUS", "", "A corpus's folder, or one file", Parameter::Count::Required};
    return {
        {"fetch",
         "Download a corpus, word vectors or BERT from their makers",
         {{"WHAT", "", "webnlg, gum, glove or bert", Parameter::Count::Required},
          {"--mirror", "URL", "A copy of the makers' repository"},
          {"--to", "DIR", "Where to put it; default among the user's data"}},
         fetchResource},
        {"stats",
         "Count texts, mentions and forms, and list problems",
         {source, selectionParameter(Selection::All), {"--problems", "", "List every problem, not one of each kind"}},
         stats},
        {"mentions", "List the mentions", {source, splitParameter(), selectionParameter(Selection::All)}, mentions},
        {"new", "Make a project for a corpus", {projectParameter(), corpus}, newProject},
        {"relocate", "Tell a project where its corpus has moved to", {projectParameter(), corpus}, relocate},
    };
}

} // namespace rfs::cli
