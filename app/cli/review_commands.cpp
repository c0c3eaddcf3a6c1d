#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/project/analyses.h"
#include "core/project/review_settings.h"
#include "core/review/export.h"
#include "core/review/queue.h"

#include <fmt/format.h>

#include <set>

namespace rfs::cli {
namespace {

Queue buildQueue(const Invocation& call, const Workspace& workspace, QueueKind kind)
{
    const ReviewState& state = workspace.log().state();
    const auto rulings = [&] { return Rulings(state.data.corpus(), guidelineOf(workspace.project())); };
    switch (kind) {
    case QueueKind::Model:
        return modelQueue(state, rankMentions(workspace, call.seed(), call.work()).probabilities, rulings());
    case QueueKind::Faults:
        return faultQueue(state, FaultFinder(state.data.corpus()), rulings());
    case QueueKind::Flagged:
        return flaggedQueue(state);
    case QueueKind::Disagreements:
        return disagreementQueue(state, agreements(state, workspace.log().batches()));
    case QueueKind::Guideline:
        break;
    }
    return guidelineQueue(state, rulings());
}

void suspects(const Invocation& call)
{
    struct Line {
        const Rule* rule;
        const SuspectGroup* group;
        const Suspect* suspect;
    };
    const QueueKind kind = queueNamed(call.text("--queue"));
    const Selection selection = call.selection(Selection::All);
    const int limit = call.integer("--limit", std::numeric_limits<int>::max(), 0);
    const Workspace workspace = call.openProject();
    const LabelledCorpus& data = workspace.data();
    const Queue queue = buildQueue(call, workspace, kind);
    std::vector<Line> lines;
    for (const RuleQueue& rule : queue.rules) {
        for (const SuspectGroup& group : rule.groups) {
            for (const Suspect& suspect : group.suspects) {
                if (data.dataset(selection).isSelected(suspect.mention) &&
                    (!call.has("--groups") || lines.empty() || lines.back().group != &group)) {
                    lines.push_back({&rule.rule, &group, &suspect});
                }
            }
        }
    }
    sortBy(lines, [](const Line& line) { return std::pair(-line.suspect->score, -sizeOf(line.group->suspects)); });
    lines.resize(std::min(limit, sizeOf(lines)));

    const auto& forms = data.corpus().scheme.forms;
    Table table({"id", "form", "suggested", "score", "group", "size", "reason"});
    for (const auto [rule, group, suspect] : lines) {
        const Mention& mention = data.corpus().mentions[suspect->mention];
        if (call.wantsJson()) {
            printLine(toText({{"id", mention.id},
                              {"entity", mention.entity},
                              {"expression", mention.expression},
                              {"form", formJson(forms, data.form(suspect->mention))},
                              {"suggested", formJson(forms, suspect->suggested)},
                              {"reason", suspect->reason},
                              {"score", suspect->score},
                              {"rule", rule->id},
                              {"group", group->id},
                              {"group_size", group->suspects.size()}}));
        } else {
            table.add({mention.id, data.corpus().scheme.name(data.form(suspect->mention)),
                       data.corpus().scheme.name(suspect->suggested), fmt::format("{:.3f}", suspect->score), group->id,
                       std::to_string(group->suspects.size()), suspect->reason});
        }
    }
    if (!call.wantsJson()) {
        printLine(table.text());
    }
    note(fmt::format("{} to review, {} decided.", counted(queue.size(), "mention"), counted(queue.decided, "mention")));
}

QueueKind queueOfCall(const Invocation& call)
{
    std::set<QueueKind> kinds;
    for (const char* option : {"--group", "--rule"}) {
        for (const std::string& id : call.texts(option)) {
            kinds.insert(queueOfId(lowered(id)));
        }
    }
    if (call.has("--queue")) {
        kinds.insert(queueNamed(call.text("--queue")));
    }
    if (kinds.size() > 1) {
        throw UsageError("One decision covers one queue: these groups and rules belong to several.");
    }
    return kinds.empty() ? QueueKind::Guideline : *kinds.begin();
}

[[noreturn]] void failOnAbsent(std::string_view what, const std::string& id)
{
    throw InputError({.kind = "not-in-queue",
                      .cause = fmt::format(R"(The queue has no {} "{}". Nothing was changed.)", what, id),
                      .remedy = R"(It may be decided already; "refscope-cli suspects" lists what is left.)"});
}

std::map<int, Suspect> pickFromQueue(const Invocation& call, const Queue& queue)
{
    std::map<int, Suspect> picked;
    const auto take = [&](const SuspectGroup& group) {
        for (const Suspect& suspect : group.suspects) {
            picked.emplace(suspect.mention, suspect);
        }
    };
    for (const std::string& id : call.texts("--group")) {
        const SuspectGroup* group = queue.findGroup(id);
        group != nullptr ? take(*group) : failOnAbsent("group", id);
    }
    std::vector<std::string> wanted = call.texts("--rule");
    for (const RuleQueue& rule : queue.rules) {
        if (std::erase(wanted, rule.rule.id) > 0 || call.has("--all")) {
            std::for_each(rule.groups.begin(), rule.groups.end(), take);
        }
    }
    if (!wanted.empty()) {
        failOnAbsent("rule", wanted.front());
    }
    return picked;
}

void reportOutcome(const Invocation& call, const DecisionLog::Outcome& outcome, std::string_view verb)
{
    call.report({{"changed", outcome.changed}, {"mentions", outcome.mentions}},
                outcome.mentions == 0
                    ? "There was nothing to do."
                    : fmt::format("{}: {}. {} changed.", verb, outcome.summary, counted(outcome.changed, "label")));
}

void decide(const Invocation& call, Response::Kind kind)
{
    if (!call.has("--mention") && !call.has("--group") && !call.has("--rule") && !call.has("--all")) {
        throw UsageError("Say which mentions: give --mention, --group or --rule.");
    }
    const QueueKind queueKind = queueOfCall(call);
    Workspace workspace = call.openProject();
    const Corpus& corpus = workspace.data().corpus();
    const bool picksForm = kind == Response::Kind::Pick;
    const Response response{kind, picksForm ? corpus.scheme.require(call.text("--form")) : kNoLabel};
    const bool needsQueue = !picksForm || call.has("--group") || call.has("--rule");
    const Queue queue = needsQueue ? buildQueue(call, workspace, queueKind) : Queue();

    std::map<int, Suspect> picked = pickFromQueue(call, queue);
    for (const std::string& id : call.texts("--except")) {
        if (picked.erase(corpus.requireMention(id)) == 0) {
            throw UsageError(fmt::format(R"(--except "{}" is not in these groups or rules. Nothing was changed.)", id));
        }
    }
    if (const int held = static_cast<int>(
            std::erase_if(picked, [&](const auto& one) { return workspace.log().state().marks[one.first].held; }))) {
        note(fmt::format("Passing over {} left out in the window; --mention decides those.", counted(held, "mention")));
    }
    for (const std::string& id : call.texts("--mention")) {
        const int mention = corpus.requireMention(id);
        const Suspect* suspect = queue.findSuspect(mention);
        if (suspect == nullptr && !picksForm) {
            failOnAbsent("mention", id);
        }
        picked.emplace(mention, suspect != nullptr ? *suspect : Suspect{mention});
    }

    std::vector<Suspect> chosen;
    chosen.reserve(picked.size());
    for (auto& [mention, suspect] : picked) {
        chosen.push_back(std::move(suspect));
    }
    std::vector<std::string> scope = call.texts("--rule");
    for (const std::string& group : call.texts("--group")) {
        scope.push_back(group);
    }
    const auto outcome = respond(workspace.log(), queueKind, chosen, response,
                                 {.author = call.author(),
                                  .reason = call.text("--reason"),
                                  .scope = call.has("--all") ? "the whole queue" : joined(scope, ", ")});
    if (kind == Response::Kind::Accept && outcome.mentions < sizeOf(chosen)) {
        note(fmt::format("Passing over {} whose words cannot have the suggested form.",
                         counted(sizeOf(chosen) - outcome.mentions, "mention")));
    }
    reportOutcome(call, outcome, "Decided");
}

void flag(const Invocation& call)
{
    if (!call.has("--mention")) {
        throw UsageError("Say which mentions: give --mention.");
    }
    Workspace workspace = call.openProject();
    std::vector<Choice> choices;
    for (const std::string& id : call.texts("--mention")) {
        choices.push_back(
            {workspace.data().corpus().requireMention(id), call.has("--clear") ? Verdict::Dismiss : Verdict::Flag});
    }
    reportOutcome(call, workspace.log().decide(choices, {call.author(), call.text("--reason")}), "Decided");
}

void guideline(const Invocation& call)
{
    const Project project(call.text("PROJECT"));
    if (call.has("--set")) {
        changeGuideline(project, call.pairs("--set"));
    }
    const Settings answers = guidelineOf(project);
    Json json = Json::object();
    Table table({"key", "answer", "question"});
    for (const Option& question : guidelineQuestions()) {
        json[question.key] = answers.text(question.key);
        table.add({question.key, answers.text(question.key), question.help});
    }
    call.report({{"guideline", json}}, table.text());
}

void exportLabels(const Invocation& call)
{
    if (!call.has("DIR") && !call.has("--changes")) {
        throw UsageError("Give a folder for the corpus, --changes FILE for the change list, or both.");
    }
    const Workspace workspace = call.openProject();
    const LabelledCorpus& data = workspace.data();
    Json json = Json::object();
    std::vector<std::string> lines;
    if (call.has("--changes")) {
        requireOutsideCorpus(data.corpus(), call.text("--changes"));
    }
    if (call.has("DIR")) {
        const ExportResult result =
            exportCorpus(data, call.catalog().formatOf(data.corpus()), call.text("DIR"), call.work().progress);
        json = {{"files", result.files}, {"changed", result.changed}};
        lines.push_back(fmt::format("Wrote {} to {}, with {} changed.", counted(result.files, "file"), call.text("DIR"),
                                    counted(result.changed, "label")));
    }
    if (call.has("--changes")) {
        const int rows = exportChanges(workspace.log().state(), call.text("--changes"));
        json["rows"] = rows;
        lines.push_back(fmt::format("Wrote {} to {}.", counted(rows, "row"), call.text("--changes")));
    }
    call.report(json, joined(lines, "\n"));
}

} // namespace

std::vector<Command> reviewCommands()
{
    using Count = Parameter::Count;
    const std::string queues = "guideline, model, faults, flagged or disagreements";
    const Parameter mention{"--mention", "ID", "A mention; may be repeated", Count::Repeated};
    const Parameter reason{"--reason", "TEXT", "Logged with the decision"};
    const auto decision = [&](const char* name, const char* summary, Response::Kind kind, const Parameter& own) {
        return Command{name,
                       summary,
                       {projectParameter(),
                        own,
                        mention,
                        {"--group", "G", "A group of suspects; may be repeated", Count::Repeated},
                        {"--rule", "R", "All suspects of a rule; may be repeated", Count::Repeated},
                        {"--except", "ID", "A mention to leave out; may be repeated", Count::Repeated},
                        {"--queue", "Q", queues + "; default that of the groups, or guideline"},
                        reason,
                        authorParameter()},
                       [kind](const Invocation& call) { decide(call, kind); }};
    };
    const Parameter all{"--all", "", "The whole queue"};
    return {
        {"guideline",
         "Show or change the guideline",
         {projectParameter(), {"--set", "KEY=ANSWER", "name, description or leave; may be repeated", Count::Repeated}},
         guideline},
        {"suspects",
         "List the mentions to review, most suspect first",
         {projectParameter(),
          {"--queue", "Q", queues, Count::Required},
          {"--limit", "N", "At most so many"},
          {"--groups", "", "Only the first mention of each group"},
          selectionParameter(Selection::All)},
         suspects},
        decision("relabel", "Give mentions a form", Response::Kind::Pick,
                 {"--form", "FORM", "The right form", Count::Required}),
        decision("accept", "Give suspects their suggested forms, or flag those without one", Response::Kind::Accept,
                 all),
        decision("reject", "Confirm suspects as right, so that they leave the queue", Response::Kind::Reject, all),
        {"flag",
         "Mark mentions for another look",
         {projectParameter(), mention, {"--clear", "", "Take the flag off"}, reason, authorParameter()},
         flag},
        {"undo",
         "Take back the last decision, a bulk one as a whole",
         {projectParameter(),
          {"--decision", "UUID", R"(An earlier one instead, as "log" lists it; later ones stay)"},
          authorParameter()},
         [](const Invocation& call) {
             reportOutcome(call, call.openProject().log().undo(call.author(), call.text("--decision")), "Undone");
         }},
        {"redo",
         "Make the last undone decision again",
         {projectParameter(), authorParameter()},
         [](const Invocation& call) { reportOutcome(call, call.openProject().log().redo(call.author()), "Redone"); }},
        {"export",
         "Write the corpus with corrected labels, in its own format and layout",
         {projectParameter(),
          {"DIR", "", "A new or empty folder"},
          {"--changes", "FILE", "Write the change list as CSV"}},
         exportLabels},
    };
}

} // namespace rfs::cli
