#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/workflows/queue_builder.h"

#include <fmt/format.h>

#include <set>

// The commands that write to the decision log.
namespace rfs::cli {
namespace {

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
    const Queue queue = needsQueue ? buildQueue(workspace, queueKind, call.seed(), call.work()) : Queue();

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
    const auto outcome = workspace.changeLog([&](DecisionLog& log) {
        return respond(log, queueKind, chosen, response,
                       {.author = call.author(),
                        .reason = call.text("--reason"),
                        .scope = call.has("--all") ? "the whole queue" : joined(scope, ", ")});
    });
    if (kind == Response::Kind::Accept && outcome.mentions < sizeOf(chosen)) {
        note(fmt::format("Passing over {} without a suggestion that fits their words.",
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
    reportOutcome(call, workspace.decide(choices, {call.author(), call.text("--reason")}), "Decided");
}

} // namespace

std::vector<Command> decisionCommands()
{
    using Count = Parameter::Count;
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
                        {"--queue", "Q", fmt::format("{}; default that of the groups, or guideline", kQueueHelp)},
                        reason,
                        authorParameter()},
                       [kind](const Invocation& call) { decide(call, kind); }};
    };
    const Parameter all{"--all", "", "The whole queue"};
    return {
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
             reportOutcome(call, call.openProject().changeLog([&](DecisionLog& log) {
                 return log.undo(call.author(), call.text("--decision"));
             }),
                           "Undone");
         }},
        {"redo",
         "Make the last undone decision again",
         {projectParameter(), authorParameter()},
         [](const Invocation& call) {
             reportOutcome(call,
                           call.openProject().changeLog([&](DecisionLog& log) { return log.redo(call.author()); }),
                           "Redone");
         }},
    };
}

} // namespace rfs::cli
