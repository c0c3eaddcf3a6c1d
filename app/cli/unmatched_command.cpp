#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/review/unmatched.h"

#include <fmt/format.h>

// The command for decisions whose mentions are no longer found.
namespace rfs::cli {
namespace {

struct UnmatchedCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::optional<std::string>& attach =
        addOptional("--attach", "KEY", "Make these decisions again, on the --mention");
    const std::optional<std::string>& mention = addOptional("--mention", "ID", "The mention that they were meant for");
    const std::vector<std::string>& drop = addRepeated("--drop", "KEY", "Give these decisions up; may be repeated");
    const bool& dropAll = addFlag("--drop-all", "Give up all unmatched decisions");
    const std::optional<std::string>& reason = addOptional("--reason", "TEXT", "Logged with the decision");
    const std::string& author = addAuthor();
};

const LostMention& lostWithKey(const std::vector<LostMention>& lost, const std::string& key)
{
    const auto found = std::ranges::find(lost, key, &LostMention::key);
    if (found == lost.end()) {
        throw InputError({.kind = "unknown-decision",
                          .cause = fmt::format(R"(No unmatched decision has the key "{}". Nothing was changed.)", key),
                          .remedy = R"("refscope-cli unmatched PROJECT" lists them.)"});
    }
    return *found;
}

void listUnmatched(const Call& call, const Corpus& corpus, const std::vector<LostMention>& lost)
{
    CandidateFinder finder(corpus);
    for (const LostMention& one : lost) {
        call.work().progress.check();
        const Anchor& anchor = one.anchor();
        const DecisionBatch& batch = *one.decisions.back().batch;
        Json candidates = Json::array();
        std::string text = fmt::format("{}  {}, by {}. {}\n  was    {} ({})  {}", one.key, one.summary(), batch.author,
                                       finder.causeOf(one), anchor.mention, anchor.entity, anchor.inContext());
        for (const int mention : finder.candidatesFor(anchor)) {
            candidates.push_back({{"id", corpus.mentions[mention].id},
                                  {"entity", corpus.mentions[mention].entity},
                                  {"context", finder.inContext(mention)}});
            text += fmt::format("\n  maybe  {} ({})  {}", corpus.mentions[mention].id, corpus.mentions[mention].entity,
                                finder.inContext(mention));
        }
        call.report({{"key", one.key},
                     {"id", anchor.mention},
                     {"entity", anchor.entity},
                     {"expression", anchor.expression},
                     {"context", anchor.inContext()},
                     {"cause", finder.causeOf(one)},
                     {"decided", one.summary()},
                     {"author", batch.author},
                     {"time", batch.time},
                     {"reason", one.reason()},
                     {"candidates", candidates}},
                    text + "\n");
    }
    note(lost.empty() ? "Every decision has its mention."
                      : fmt::format("{} to deal with, by --attach KEY --mention ID or by --drop KEY.",
                                    counted(sizeOf(lost), "mention")));
}

void unmatched(const UnmatchedCall& call)
{
    const bool drops = call.dropAll || !call.drop.empty();
    if (call.attach.has_value() != call.mention.has_value() || (call.attach && drops)) {
        throw UsageError("Give --attach together with --mention, or else --drop or --drop-all.");
    }
    Workspace workspace(call.catalog(), Project(call.project), call.work());
    const Corpus& corpus = workspace.data().corpus();
    const std::vector<LostMention> lost = lostMentions(workspace.log().state());
    if (!call.attach && !drops) {
        warn(corpus.notices());
        listUnmatched(call, corpus, lost);
        return;
    }
    const DecisionLog::Outcome outcome = workspace.changeLog([&](DecisionLog& log) {
        if (call.attach && call.mention) {
            const LostMention& one = lostWithKey(lost, *call.attach);
            return log.reattach(one.decisions, corpus.requireMention(*call.mention),
                                {call.author, call.reason.value_or(one.reason())});
        }
        std::vector<DecisionRef> decisions;
        for (const std::string& key : call.drop) {
            std::ranges::copy(lostWithKey(lost, key).decisions, std::back_inserter(decisions));
        }
        return log.drop(call.dropAll ? std::vector(log.state().unmatched) : decisions,
                        {call.author, call.reason.value_or("")});
    });
    reportOutcome(call, outcome, "Decided");
}

} // namespace

void addUnmatchedCommand(Program& program)
{
    program.add("unmatched", "List the decisions whose mentions are no longer found, and re-attach or drop them",
                unmatched);
}

} // namespace rfs::cli
