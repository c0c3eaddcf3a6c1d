#include "app/cli/queue_call.h"
#include "app/cli/terminal.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/review/response.h"

#include <fmt/format.h>

#include <set>

// The commands that write to the decision log.
namespace rfs::cli {
namespace {

struct DecisionCall : QueueCall {
    using QueueCall::QueueCall;
    const std::vector<std::string>& mentions = addRepeated("--mention", "ID", "A mention; may be repeated");
    const std::vector<std::string>& groups = addRepeated("--group", "G", "A group of suspects; may be repeated");
    const std::vector<std::string>& rules = addRepeated("--rule", "R", "All suspects of a rule; may be repeated");
    const std::vector<std::string>& except = addRepeated("--except", "ID", "A mention to leave out; may be repeated");
    const std::optional<std::string>& queue =
        addOptional("--queue", "Q", fmt::format("{}; default that of the groups, or guideline", kQueueHelp));
    const std::string& reason = addText("--reason", "TEXT", "Logged with the decision");
    const std::string& author = addAuthor();
};

QueueKind queueOfCall(const DecisionCall& call)
{
    std::set<QueueKind> kinds;
    for (const auto& ids : {call.groups, call.rules}) {
        for (const std::string& id : ids) {
            kinds.insert(queueOfId(lowered(id)));
        }
    }
    if (call.queue) {
        kinds.insert(queueNamed(*call.queue));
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

/// Suspects go by their mentions' positions, and those that are yet to be added by their ids. A mention has one
/// suspect for its label and one for each kind of repair.
using PickedSuspects = std::map<std::tuple<int, std::string, int>, Suspect>;

void pickSuspect(PickedSuspects& picked, const Corpus& corpus, const Suspect& suspect)
{
    picked.try_emplace({suspect.mention, suspect.mention < 0 ? suspect.idIn(corpus) : "",
                        suspect.repair ? static_cast<int>(suspect.repair->kind) : -1},
                       suspect);
}

/// Returns those with this id. Throws an InputError if it is neither that of a mention nor that of a proposed one.
PickedSuspects suspectsWithId(const Queue& queue, const Corpus& corpus, const std::string& id)
{
    PickedSuspects found;
    const auto collect = [&](const auto& matches) {
        for (const RuleQueue& rule : queue.rules) {
            for (const SuspectGroup& group : rule.groups) {
                for (const Suspect& suspect : group.suspects) {
                    if (matches(suspect)) {
                        pickSuspect(found, corpus, suspect);
                    }
                }
            }
        }
    };
    collect([&, wanted = composed(trimmed(id))](const Suspect& one) {
        return one.mention < 0 && one.idIn(corpus) == wanted;
    });
    if (found.empty()) {
        collect([mention = corpus.requireMention(id)](const Suspect& one) { return one.mention == mention; });
    }
    return found;
}

PickedSuspects pickFromQueue(const DecisionCall& call, const Corpus& corpus, const Queue& queue, bool takesAll)
{
    PickedSuspects picked;
    const auto take = [&](const SuspectGroup& group) {
        for (const Suspect& suspect : group.suspects) {
            pickSuspect(picked, corpus, suspect);
        }
    };
    for (const std::string& id : call.groups) {
        const SuspectGroup* group = queue.findGroup(id);
        group != nullptr ? take(*group) : failOnAbsent("group", id);
    }
    std::vector<std::string> wanted = call.rules;
    for (const RuleQueue& rule : queue.rules) {
        if (std::erase(wanted, rule.rule.id) > 0 || takesAll) {
            std::for_each(rule.groups.begin(), rule.groups.end(), take);
        }
    }
    if (!wanted.empty()) {
        failOnAbsent("rule", wanted.front());
    }
    return picked;
}

void decide(const DecisionCall& call, Response::Kind kind, bool takesAll, const std::string& form = {})
{
    if (call.mentions.empty() && call.groups.empty() && call.rules.empty() && !takesAll) {
        throw UsageError("Say which mentions: give --mention, --group or --rule.");
    }
    const QueueKind queueKind = queueOfCall(call);
    Workspace workspace = call.openProject();
    const Corpus& corpus = workspace.data().corpus();
    const bool picksForm = kind == Response::Kind::Pick;
    const Response response{kind, picksForm ? corpus.scheme.require(form) : kNoLabel};
    const bool needsQueue = !picksForm || !call.groups.empty() || !call.rules.empty();
    const Queue queue = needsQueue ? call.queueOf(workspace, queueKind) : Queue();

    PickedSuspects picked = pickFromQueue(call, corpus, queue, takesAll);
    for (const std::string& id : call.except) {
        const PickedSuspects spared = suspectsWithId(queue, corpus, id);
        if (std::erase_if(picked, [&](const auto& one) { return spared.contains(one.first); }) == 0) {
            throw UsageError(fmt::format(R"(--except "{}" is not in these groups or rules. Nothing was changed.)", id));
        }
    }
    if (const int held = static_cast<int>(
            std::erase_if(picked, [&](const auto& one) { return one.second.marksIn(workspace.log().state()).held; }))) {
        note(fmt::format("Passing over {} left out in the window; --mention decides those.", counted(held, "mention")));
    }
    for (const std::string& id : call.mentions) {
        PickedSuspects named = suspectsWithId(queue, corpus, id);
        if (named.empty()) {
            picksForm ? pickSuspect(named, corpus, {corpus.requireMention(id)}) : failOnAbsent("mention", id);
        }
        picked.merge(named);
    }
    std::vector<Suspect> chosen;
    chosen.reserve(picked.size());
    for (auto& [key, suspect] : picked) {
        chosen.push_back(std::move(suspect));
    }
    std::vector<std::string> scope = call.rules;
    for (const std::string& group : call.groups) {
        scope.push_back(group);
    }
    const auto outcome = workspace.changeLog([&](DecisionLog& log) {
        return respond(
            log, queueKind, chosen, response,
            {.author = call.author,
             .reason = call.reason,
             .scope = takesAll ? (call.category.empty() && !call.textId ? "the whole queue" : "a part of the queue")
                               : joined(scope, ", ")});
    });
    if (kind == Response::Kind::Accept && outcome.mentions < sizeOf(chosen)) {
        note(fmt::format("Passing over {} without a suggestion that fits their words.",
                         counted(sizeOf(chosen) - outcome.mentions, "mention")));
    }
    reportOutcome(call, outcome, "Decided");
}

struct RelabelCall : DecisionCall {
    using DecisionCall::DecisionCall;
    const std::string& form = addRequired("--form", "FORM", "The right form");
};

void relabel(const RelabelCall& call)
{
    decide(call, Response::Kind::Pick, false, call.form);
}

struct SuspectsDecisionCall : DecisionCall {
    using DecisionCall::DecisionCall;
    const bool& all = addFlag("--all", "The whole queue");
};

void acceptSuspects(const SuspectsDecisionCall& call)
{
    decide(call, Response::Kind::Accept, call.all);
}

void rejectSuspects(const SuspectsDecisionCall& call)
{
    decide(call, Response::Kind::Reject, call.all);
}

struct FlagCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::vector<std::string>& mentions = addRepeated("--mention", "ID", "A mention; may be repeated");
    const bool& clear = addFlag("--clear", "Take the flag off");
    const std::string& reason = addText("--reason", "TEXT", "Logged with the decision");
    const std::string& author = addAuthor();
};

void flag(const FlagCall& call)
{
    if (call.mentions.empty()) {
        throw UsageError("Say which mentions: give --mention.");
    }
    Workspace workspace = call.openProject();
    std::vector<Choice> choices;
    for (const std::string& id : call.mentions) {
        choices.push_back(
            {workspace.data().corpus().requireMention(id), call.clear ? Verdict::Dismiss : Verdict::Flag});
    }
    reportOutcome(call, workspace.decide(choices, {call.author, call.reason}), "Decided");
}

struct UndoCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::string& decision =
        addText("--decision", "UUID", R"(An earlier one instead, as "log" lists it; later ones stay)");
    const std::string& author = addAuthor();
};

void undo(const UndoCall& call)
{
    Workspace workspace = call.openProject();
    reportOutcome(call, workspace.changeLog([&](DecisionLog& log) { return log.undo(call.author, call.decision); }),
                  "Undone");
}

struct RedoCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::string& author = addAuthor();
};

void redo(const RedoCall& call)
{
    Workspace workspace = call.openProject();
    reportOutcome(call, workspace.changeLog([&](DecisionLog& log) { return log.redo(call.author); }), "Redone");
}

} // namespace

void addDecisionCommands(Program& program)
{
    program.add("relabel", "Give mentions a form", relabel);
    program.add("accept", "Give suspects their suggested forms or repairs, or flag those without one", acceptSuspects);
    program.add("reject", "Confirm suspects as right, so that they leave the queue", rejectSuspects);
    program.add("flag", "Mark mentions for another look", flag);
    program.add("undo", "Take back the last decision, a bulk one as a whole", undo);
    program.add("redo", "Make the last undone decision again", redo);
}

} // namespace rfs::cli
