#include "core/review/queue.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <tuple>

namespace rfs {
namespace {

/// In the order of QueueKind. The ids of a queue's rules start with its prefix.
const std::vector<std::string> kQueueNames{"guideline",     "model",      "faults",   "flagged",
                                           "disagreements", "unlabelled", "conflicts"};
constexpr std::array<std::string_view, 7> kRulePrefixes{"",           "model-",      "fault-",   "flagged",
                                                        "colleague-", "unlabelled-", "conflict-"};

class SuspectGrouper {
public:
    SuspectGrouper(QueueKind kind, const ReviewState& state) : m_state(state), m_queue{kind} {}

    void add(const Rule& rule, Suspect suspect)
    {
        const std::string_view prefix = kRulePrefixes.at(static_cast<std::size_t>(m_queue.kind));
        const auto [ruleAt, isNewRule] = m_rules.try_emplace(rule.id, sizeOf(m_queue.rules));
        if (isNewRule) {
            m_queue.rules.push_back({{fmt::format("{}{}", prefix, rule.id), rule.title}});
        }
        RuleQueue& parent = m_queue.rules[ruleAt->second];
        std::string id = parent.rule.id + ":" + lowered(m_state.data.corpus().mentions[suspect.mention].expression);
        const auto [groupAt, isNewGroup] = m_groups.try_emplace(id, sizeOf(parent.groups));
        if (isNewGroup) {
            parent.groups.push_back({.id = std::move(id), .skipped = true});
        }
        SuspectGroup& group = parent.groups[groupAt->second];
        group.skipped =
            group.skipped && (m_state.marks[suspect.mention].skipped || m_state.marks[suspect.mention].held);
        group.suspects.push_back(std::move(suspect));
    }

    void countDecided(bool decided = true) { m_queue.decided += decided ? 1 : 0; }

    Queue finish()
    {
        const auto suspectKey = [this](const Suspect& one) {
            return std::pair(m_state.marks[one.mention].skipped, -one.score);
        };
        const auto groupKey = [](const SuspectGroup& group) {
            return std::tuple(group.skipped, -group.suspects.front().score, -sizeOf(group.suspects));
        };
        for (RuleQueue& rule : m_queue.rules) {
            for (SuspectGroup& group : rule.groups) {
                sortBy(group.suspects, suspectKey);
            }
            sortBy(rule.groups, groupKey);
        }
        sortBy(m_queue.rules, [](const RuleQueue& rule) {
            const SuspectGroup& first = rule.groups.front();
            return std::tuple(first.skipped, first.suspects.front().suggested != kNoLabel,
                              -first.suspects.front().score, -rule.size());
        });
        return std::move(m_queue);
    }

private:
    const ReviewState& m_state;
    Queue m_queue;
    std::unordered_map<std::string, int> m_rules;
    std::unordered_map<std::string, int> m_groups;
};

} // namespace

QueueKind queueNamed(std::string_view name)
{
    if (!contains(kQueueNames, name)) {
        throw UsageError(unknownName("queue", name, kQueueNames));
    }
    return static_cast<QueueKind>(indexOf(kQueueNames, name));
}

QueueKind queueOfId(std::string_view id)
{
    const auto found = std::find_if(kRulePrefixes.rbegin(), kRulePrefixes.rend(),
                                    [id](std::string_view prefix) { return id.starts_with(prefix); });
    return static_cast<QueueKind>(kRulePrefixes.rend() - found - 1);
}

int RuleQueue::size() const
{
    int count = 0;
    for (const SuspectGroup& group : groups) {
        count += sizeOf(group.suspects);
    }
    return count;
}

int Queue::size() const
{
    int count = 0;
    for (const RuleQueue& rule : rules) {
        count += rule.size();
    }
    return count;
}

const SuspectGroup* Queue::findGroup(std::string_view id) const
{
    const std::string wanted = lowered(composed(id));
    for (const RuleQueue& rule : rules) {
        for (const SuspectGroup& group : rule.groups) {
            if (group.id == wanted) {
                return &group;
            }
        }
    }
    return nullptr;
}

const SuspectGroup* Queue::groupOf(int mention) const
{
    for (const RuleQueue& rule : rules) {
        for (const SuspectGroup& group : rule.groups) {
            if (std::ranges::find(group.suspects, mention, &Suspect::mention) != group.suspects.end()) {
                return &group;
            }
        }
    }
    return nullptr;
}

const Suspect* Queue::findSuspect(int mention) const
{
    const SuspectGroup* group = groupOf(mention);
    return group == nullptr ? nullptr : &*std::ranges::find(group->suspects, mention, &Suspect::mention);
}

Queue guidelineQueue(const ReviewState& state, const Rulings& rulings)
{
    SuspectGrouper builder(QueueKind::Guideline, state);
    for (int mention = 0; mention < state.data.size(); ++mention) {
        const Ruling& ruling = rulings.of(mention);
        // In running text, mentions without a label have a queue of their own.
        if (ruling.suggested == kNoLabel ||
            (!state.data.corpus().traits.hasTemplates && state.data.form(mention) == kNoLabel)) {
            continue;
        }
        const ReviewState::Marks marks = state.marks[mention];
        if (!contains(ruling.allowed, state.data.form(mention)) && (!marks.judged || marks.followed)) {
            builder.add(*ruling.rule,
                        {mention, ruling.suggested,
                         ruling.reason + (marks.judged ? " Its label was accepted under an earlier guideline." : "")});
        } else if (marks.judged) {
            builder.countDecided(marks.followed ||
                                 !contains(ruling.allowed, state.data.corpus().mentions[mention].form));
        }
    }
    return builder.finish();
}

Queue modelQueue(const ReviewState& state, const Matrix& probabilities, const Rulings& rulings)
{
    const Corpus& corpus = state.data.corpus();
    SuspectGrouper builder(QueueKind::Model, state);
    for (int mention = 0; mention < state.data.size(); ++mention) {
        const int expected = argMax(probabilities.row(mention));
        const int form = state.data.form(mention);
        if (state.marks[mention].judged) {
            builder.countDecided(expected != form);
        } else if (form != kNoLabel && expected != form) {
            const std::string& has = corpus.scheme.forms[form];
            const std::string& wants = corpus.scheme.forms[expected];
            const bool fits = contains(rulings.of(mention).allowed, expected);
            builder.add(
                {fmt::format("{}-for-{}", has, wants), fmt::format("A {} where a {} is expected", has, wants)},
                {mention, expected,
                 fmt::format("From the context alone, the model expects a {} ({:.0f}%) and not a {} ({:.1f}%).{}",
                             wants, 100 * probabilities[mention][expected], has, 100 * probabilities[mention][form],
                             fits ? "" : " The guideline rules that out for these words."),
                 1.0 - probabilities[mention][form], fits});
        }
    }
    return builder.finish();
}

Queue faultQueue(const ReviewState& state, const FaultFinder& finder, const Rulings& rulings)
{
    SuspectGrouper builder(QueueKind::Faults, state);
    for (Fault& fault : finder.find(state.data.forms())) {
        const ReviewState::Marks marks = state.marks[fault.mention];
        if (marks.flagged || marks.dismissed || (fault.suggested != kNoLabel && marks.judged)) {
            builder.countDecided();
        } else if (fault.suggested == kNoLabel || contains(rulings.of(fault.mention).allowed, fault.suggested)) {
            builder.add(*fault.rule, {fault.mention, fault.suggested, std::move(fault.reason)});
        }
    }
    return builder.finish();
}

Queue unlabelledQueue(const ReviewState& state, const Rulings& rulings, const Run* run)
{
    const Corpus& corpus = state.data.corpus();
    SuspectGrouper builder(QueueKind::Unlabelled, state);
    for (int mention = 0; mention < state.data.size(); ++mention) {
        const Ruling& ruling = rulings.of(mention);
        const int predicted = run == nullptr ? kNoLabel : run->predicted[mention];
        if (corpus.mentions[mention].form != kNoLabel ||
            (corpus.mentions[mention].isLiteral && !corpus.traits.hasTemplates)) {
            continue;
        }
        if (state.data.form(mention) != kNoLabel) {
            builder.countDecided();
        } else if (ruling.suggested != kNoLabel) {
            builder.add(*ruling.rule, {mention, ruling.suggested, ruling.reason});
        } else if (predicted != kNoLabel && run->task.formsOf(predicted).size() == 1) {
            const std::string& name = run->task.labels[predicted];
            builder.add({"predicted-" + name, "Predicted as " + name},
                        {mention, run->task.formsOf(predicted).front(),
                         fmt::format("From the context alone, the run expects “{}” ({:.0f}%). Judge by the words.",
                                     name, 100 * run->probabilities[mention][predicted])});
        } else {
            builder.add({"open", "No suggestion"}, {mention, kNoLabel, "It has no label yet: pick a form.", 1, false});
        }
    }
    return builder.finish();
}

Queue conflictQueue(const ReviewState& state)
{
    const Corpus& corpus = state.data.corpus();
    SuspectGrouper builder(QueueKind::Conflicts, state);
    for (const auto& [mention, conflict] : state.conflicts) {
        const std::string& chosen = conflict.decision->newForm;
        const std::string now = corpus.scheme.name(corpus.mentions[mention].form);
        builder.add({fmt::format("{}-for-{}", now, chosen), fmt::format("File: {}; decided: {}", now, chosen)},
                    {mention, corpus.scheme.find(chosen), describeConflict(corpus, mention, conflict)});
    }
    for (const auto& [decision, status] : state.notInEffect) {
        builder.countDecided(status == DecisionStatus::Settled);
    }
    return builder.finish();
}

Queue flaggedQueue(const ReviewState& state)
{
    SuspectGrouper builder(QueueKind::Flagged, state);
    for (const auto& [mention, flag] : state.latest(Verdict::Flag)) {
        if (state.marks[mention].flagged) {
            const std::string& why = flag.batch->reason;
            builder.add({"", "Flagged"},
                        {mention, kNoLabel,
                         fmt::format("Flagged by {}{}", flag.batch->author, why.empty() ? "." : ": " + why)});
        } else {
            builder.countDecided();
        }
    }
    return builder.finish();
}

Queue disagreementQueue(const ReviewState& state, const std::vector<Agreement>& agreements)
{
    const FormScheme& scheme = state.data.corpus().scheme;
    SuspectGrouper builder(QueueKind::Disagreements, state);
    for (const Agreement& agreement : agreements) {
        const std::string& name = agreement.colleague;
        const Rule differs{"differs-" + lowered(name), fmt::format("You and {} differ", name)};
        const Rule alone{"alone-" + lowered(name), fmt::format("Changed by {} alone", name)};
        for (const auto& [mention, theirs, bothJudged] : agreement.open) {
            builder.add(bothJudged ? differs : alone,
                        {mention, theirs,
                         fmt::format("{} chose {}; {}.", name, scheme.name(theirs),
                                     bothJudged ? "you chose " + scheme.name(state.data.form(mention))
                                                : "you have not decided on it")});
        }
    }
    for (const auto& [mention, label] : state.latest(Verdict::Label)) {
        builder.countDecided(label.batch->kind == DecisionBatch::Kind::Settle);
    }
    return builder.finish();
}

DecisionLog::Outcome respond(DecisionLog& log, QueueKind queue, const std::vector<Suspect>& suspects, Response response,
                             DecisionLog::Note note)
{
    std::vector<Choice> choices;
    for (const Suspect& suspect : suspects) {
        const int mention = suspect.mention;
        const int label = log.state().data.form(mention);
        const bool aboutForm = suspect.suggested != kNoLabel;
        if (response.kind == Response::Kind::Skip) {
            choices.push_back({mention, Verdict::Skip});
        } else if (response.kind == Response::Kind::Pick) {
            choices.push_back({mention, Verdict::Label, response.form});
            if (queue == QueueKind::Flagged) {
                choices.push_back({mention, Verdict::Dismiss});
            }
        } else if (response.kind == Response::Kind::Accept) {
            if (suspect.acceptable) {
                choices.push_back({mention, aboutForm ? Verdict::Label : Verdict::Flag, suspect.suggested});
            }
        } else if (!aboutForm && queue != QueueKind::Unlabelled) {
            choices.push_back({mention, Verdict::Dismiss});
        } else if (label != kNoLabel) {
            choices.push_back({mention, Verdict::Label, label});
        }
    }
    if (queue == QueueKind::Disagreements) {
        note.kind = DecisionBatch::Kind::Settle;
    } else if (queue == QueueKind::Guideline && response.kind == Response::Kind::Accept) {
        note.kind = DecisionBatch::Kind::Follow;
    }
    return log.decide(choices, note);
}

} // namespace rfs
