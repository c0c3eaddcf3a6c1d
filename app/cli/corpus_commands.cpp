#include "app/cli/command.h"
#include "app/cli/conditions.h"
#include "app/cli/terminal.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/excerpt.h"
#include "core/corpus/suggested_form.h"
#include "core/features/giveaways.h"
#include "core/fetch/resources.h"
#include "core/learning/scores.h"
#include "core/review/sheets/sheet_writer.h"
#include "core/storage/output_guard.h"
#include "core/teaching/demo.h"

#include <fmt/format.h>

#include <numeric>
#include <set>
#include <utility>

namespace rfs::cli {
namespace {

/// A Source is a corpus, or a project with its decisions applied.
struct Source {
    LabelledCorpus data;
    std::vector<Problem> problems;
    ReviewState review;
};

struct SourceCall : Call {
    using Call::Call;
    const std::string& source =
        addArgument("SOURCE", "A corpus (folder or file), or a project with its decisions applied");
    const std::optional<std::string>& language = addLanguage();
};

Source openSource(const SourceCall& call)
{
    if (Project::isAt(call.source)) {
        const Workspace workspace = call.openProjectAt(call.source, tagOf(call.language));
        return {workspace.data(), workspace.problems(), workspace.log().state()};
    }
    const LabelledCorpus data = loadCorpus(call.catalog(), call.source,
                                           {.splitSeed = call.seed(), .language = tagOf(call.language)}, call.work());
    warn(data.corpus().notices());
    return {data, data.corpus().problems, replay(data, {})};
}

Json languageJson(const Corpus& corpus)
{
    return corpus.language.empty() ? Json() : Json(corpus.language);
}

/// Returns the notices with the one on an unnamed language, which is printed here unless it is a warning already.
std::vector<std::string> withLanguageNotice(std::vector<std::string> notices, const Corpus& corpus)
{
    if (const std::string notice = corpus.noticeOnLanguage(); !notice.empty() && !contains(notices, notice)) {
        note(notices.emplace_back(notice));
    }
    return notices;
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

struct StatsCall : SourceCall {
    using SourceCall::SourceCall;
    const Selection& selection = addSelection(Selection::All);
    const bool& problems = addFlag("--problems", "List every problem, not one of each kind");
};

void stats(const StatsCall& call)
{
    const Selection selection = call.selection;
    const auto [data, problems, review] = openSource(call);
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
    const std::vector<Giveaway> giveaways = findGiveaways(data, narrowerOf(selection, Selection::Paper));
    std::vector<std::string> notices = withLanguageNotice(corpus.notices(), corpus);
    for (const std::string& warning : warningsOf(giveaways, corpus.scheme)) {
        warn({notices.emplace_back(warning)});
    }
    Json cues = Json::array();
    for (const Giveaway& one : giveaways) {
        cues.push_back({{"cue", one.cue},
                        {"form", corpus.scheme.name(one.form)},
                        {"mentions", one.mentions},
                        {"with_form", one.withForm}});
    }
    const auto noChoice = std::ranges::count_if(
        corpus.mentions, [](const Mention& one) { return one.noChoice != NoChoice::None && !one.isLiteral; });
    call.report({{"format", corpus.format},
                 {"language", languageJson(corpus)},
                 {"texts", texts},
                 {"mentions", mentions},
                 {"splits", splits},
                 {"selection", nameOf(selection)},
                 {"seeded_split", corpus.splitIsSeeded},
                 {"no_choice", noChoice},
                 {"giveaways", cues},
                 {"notices", notices},
                 {"problems", listed}},
                fmt::format("{}{}: {}, {} (selection: {})\n\n{}\n\n{}{}", corpus.format,
                            corpus.language.empty() ? "" : ", " + languageName(corpus.language), counted(texts, "text"),
                            counted(mentions, "mention"), nameOf(selection), table.text(),
                            noChoice == 0
                                ? ""
                                : fmt::format("The grammar leaves no choice for {}, which are scored apart.\n",
                                              counted(static_cast<int>(noChoice), "mention")),
                            problemsText(problems, call.problems)));
}

/// `positions` are those of the mention's text.
Json mentionJson(const LabelledCorpus& data, Selection selection, int index, const CodePointIndex& positions,
                 std::optional<int> context)
{
    const Corpus& corpus = data.corpus();
    const Mention& mention = corpus.mentions[index];
    const Document& document = corpus.documentOf(index);
    Json features = Json::object();
    for (int feature = 0; feature < sizeOf(data.features()); ++feature) {
        const Feature& definition = data.features()[feature];
        features[definition.name] =
            definition.numberOf ? Json(definition.numberOf(mention)) : Json(data.textOf(feature, selection, index));
    }
    Json tokens = Json::array();
    const ModelInput& input = data.dataset(selection).inputs()[index];
    for (const Token& token : input.tokens()) {
        tokens.push_back(token.text);
    }
    const Span cut = context && mention.span ? withWordsAround(document.text, *mention.span, *context)
                                             : Span{0, sizeOf(document.text)};
    const int offset = positions.before(cut.begin);
    const auto position = [&](int Span::*edge) {
        return mention.span ? Json(positions.before(*mention.span.*edge) - offset) : Json();
    };
    Json json{{"id", mention.id},
              {"split", document.split},
              {"category", corpus.entryOf(index).category},
              {"entity", mention.entity},
              {"expression", mention.expression},
              {"form", formJson(corpus.scheme.forms, data.form(index))},
              {"text", document.text.substr(cut.begin, cut.end - cut.begin)},
              {"start", position(&Span::begin)},
              {"end", position(&Span::end)},
              {"tokens", std::move(tokens)},
              {"token", input.target().token},
              {"features", std::move(features)},
              {"text_id", document.id}};
    if (mention.noChoice != NoChoice::None) {
        json["no_choice"] = nameOf(mention.noChoice);
    }
    if (data.form(index) == kNoLabel && corpus.isUpForLabelling(mention)) {
        json["suggested"] = formJson(corpus.scheme.forms, suggestForm(corpus, index).form);
    }
    if (context) {
        json["offset"] = offset;
    }
    for (int form = 0; form < sizeOf(mention.answers); ++form) {
        json["answers"][corpus.scheme.forms[form]] = mention.answers[form];
    }
    return json;
}

struct MentionsCall : SourceCall {
    using SourceCall::SourceCall;
    const std::string& split = addSplit();
    const Selection& selection = addSelection(Selection::All);
    const std::optional<int>& context =
        addNumber("--context", "N", "Under --json, cut each text to N words on each side of the mention", 0);
    const std::vector<std::string>& where = addRepeated("--where", "KEY=VALUE", kWhereHelp);
    const std::optional<std::string>& csv =
        addOptional("--csv", "FILE", R"(Write them as a sheet, which "import" reads again)");
};

void warnOfLongOutput(const Corpus& corpus, const std::vector<int>& mentions)
{
    double megabytes = 0;
    for (const int mention : mentions) {
        megabytes += sizeOf(corpus.documentOf(mention).text) / 1e6;
    }
    if (megabytes > 50) {
        warn({fmt::format(
            "Each line repeats its whole text, which comes to {:.0f} MB. --context N cuts it to N words on each side.",
            megabytes)});
    }
}

void mentions(const MentionsCall& call)
{
    const Selection selection = call.selection;
    const Source source = openSource(call);
    const LabelledCorpus& data = source.data;
    const std::vector<int> listed =
        mentionsWhere(call.where, data.mentions(selection, call.split), data, selection, source.review);
    if (call.csv) {
        writeSheet(source.review, listed, *call.csv);
        call.report({{"path", *call.csv}, {"rows", listed.size()}},
                    fmt::format("Wrote {} to {}.", counted(sizeOf(listed), "row"), *call.csv));
        return;
    }
    Table table({"id", "form", "entity", "expression"});
    if (call.wantsJson() && !call.context) {
        warnOfLongOutput(data.corpus(), listed);
    }
    const Document* text = nullptr;
    CodePointIndex positions("");
    for (const int index : listed) {
        call.work().progress.check();
        if (call.wantsJson()) {
            if (std::exchange(text, &data.corpus().documentOf(index)) != &data.corpus().documentOf(index)) {
                positions = CodePointIndex(text->text);
            }
            printLine(toText(mentionJson(data, selection, index, positions, call.context)));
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

void describeProject(const Call& call, const Workspace& workspace)
{
    warn(workspace.notices());
    const std::string folder = shownPath(workspace.project().folder());
    const std::string corpus = shownPath(workspace.data().corpus().location);
    const std::string& language = workspace.data().corpus().language;
    call.report({{"project", folder},
                 {"corpus", corpus},
                 {"unmatched", workspace.log().state().unmatched.size()},
                 {"language", languageJson(workspace.data().corpus())},
                 {"notices", withLanguageNotice(workspace.notices(), workspace.data().corpus())}},
                fmt::format("Project {} uses {} ({}{}).", folder, corpus, counted(workspace.data().size(), "mention"),
                            language.empty() ? "" : ", " + languageName(language)));
}

struct CorpusCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::string& corpus = addArgument("CORPUS", "A corpus's folder, or one file");
};

struct NewCall : CorpusCall {
    using CorpusCall::CorpusCall;
    const std::optional<std::string>& language = addLanguage();
};

void newProject(const NewCall& call)
{
    if (Project::isAt(call.corpus)) {
        throw UsageError(
            fmt::format(R"("{}" is a project, not a corpus. The order is: new PROJECT CORPUS.)", call.corpus));
    }
    describeProject(call, Workspace::create(call.catalog(), call.project, call.corpus,
                                            {.splitSeed = call.seed(), .language = tagOf(call.language)}, call.work()));
}

void relocate(const CorpusCall& call)
{
    describeProject(call, Workspace::relocate(call.catalog(), Project(call.project), call.corpus, call.work()));
}

struct LanguageCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::string& tag = addArgument("TAG", R"(A language such as es or zh, or "auto" for what the files say)");
};

void setLanguage(const LanguageCall& call)
{
    describeProject(call, Workspace::withLanguage(call.catalog(), Project(call.project),
                                                  call.tag == "auto" ? "" : requireLanguage(call.tag), call.work()));
}

struct FetchCall : Call {
    using Call::Call;
    const std::string& what = addArgument("WHAT", "webnlg, gum, ancora-es, ancora-ca, glove or bert");
    const std::string& mirror = addText("--mirror", "URL", "A copy of the makers' repository");
    const std::optional<std::string>& to = addOptional("--to", "DIR", "Where to put it; default among the user's data");
};

void fetchResource(const FetchCall& call)
{
    const Download download = downloadNamed(call.what);
    note(download.credit + " " + download.licenceUrl);
    const Path folder = call.to.value_or(download.defaultFolder().string());
    const Fetched fetched = fetchWithExtras(download, folder, call.mirror, call.work().progress);
    if (!fetched.warning.empty()) {
        warn({fetched.warning});
    }
    call.report({{"path", fetched.folder.string()}}, fetched.folder.string());
}

struct DemoCall : Call {
    using Call::Call;
    const std::string& folder = addArgument("DIR", "A new or empty folder");
};

void writeDemo(const DemoCall& call)
{
    requireFreeFolder(call.folder);
    StagedFolder staged(call.folder);
    installDemoCorpus(staged.path());
    staged.commit();
    call.report({{"path", call.folder}}, fmt::format("Wrote the demo corpus to {}.", call.folder));
}

} // namespace

void addCorpusCommands(Program& program)
{
    program.add("fetch", "Download a corpus, word vectors or BERT from their makers", fetchResource);
    program.add("demo", "Write the small demo corpus into a folder, to try things on", writeDemo);
    program.add("stats", "Count texts, mentions and forms, and list problems", stats);
    program.add("mentions", "List the mentions", mentions);
    program.add("new", "Make a project for a corpus", newProject);
    program.add("language", "Tell a project which language its corpus is in", setLanguage);
    program.add("relocate", "Tell a project where its corpus has moved to", relocate);
}

} // namespace rfs::cli
