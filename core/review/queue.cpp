#include "core/review/queue.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include "core/annotation/chains.h"
#include "core/base/unicode.h"
#include "core/review/expressions.h"
#include <tuple>

namespace rfs {
namespace {

/// In the order of QueueKind. The ids of a queue's rules start with its prefix.
const std::vector<std::string> kQueueNames{"guideline",     "model",      "faults",    "flagged",
                                           "disagreements", "unlabelled", "conflicts", "repairs"};
constexpr std::array<std::string_view, 8> kRulePrefixes{"",           "model-",      "fault-",    "flagged",
                                                        "colleague-", "unlabelled-", "conflict-", "repair-"};

class SuspectGrouper {
public:
    SuspectGrouper(QueueKind kind, const ReviewState& state) : m_state(state), m_queue{kind} {}

    void add(const Rule& rule, Suspect suspect, const std::string& title = {})
    {
        const std::string_view prefix = kRulePrefixes.at(static_cast<std::size_t>(m_queue.kind));
        const auto [ruleAt, isNewRule] = m_rules.try_emplace(rule.id, sizeOf(m_queue.rules));
        if (isNewRule) {
            m_queue.rules.push_back({{fmt::format("{}{}", prefix, rule.id), rule.title}});
        }
        RuleQueue& parent = m_queue.rules[ruleAt->second];
        std::string id = parent.rule.id + ":" + lowered(title.empty() ? suspect.wordsIn(m_state.data.corpus()) : title);
        const auto [groupAt, isNewGroup] = m_groups.try_emplace(id, sizeOf(parent.groups));
        if (isNewGroup) {
            parent.groups.push_back({.id = std::move(id), .skipped = true, .title = title});
        }
        SuspectGroup& group = parent.groups[groupAt->second];
        const ReviewState::Marks marks = suspect.marksIn(m_state);
        group.skipped = group.skipped && (marks.skipped || marks.held);
        group.suspects.push_back(std::move(suspect));
    }

    void countDecided(bool decided = true) { m_queue.decided += decided ? 1 : 0; }

    Queue finish()
    {
        const auto suspectKey = [this](const Suspect& one) {
            return std::pair(one.marksIn(m_state).skipped, -one.score);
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
            const Suspect& one = first.suspects.front();
            return std::tuple(first.skipped, one.repair ? one.mention < 0 : one.suggested != kNoLabel, -one.score,
                              -rule.size());
        });
        return std::move(m_queue);
    }

private:
    const ReviewState& m_state;
    Queue m_queue;
    std::unordered_map<std::string, int> m_rules;
    std::unordered_map<std::string, int> m_groups;
};

/// Says what an edit would do, such as "delete “the”".
std::string describeProposal(const AnnotatedCorpus& data, const Suspect& suspect, const Edit& edit)
{
    using english::inQuotes;
    const std::string own = suspect.wordsIn(data.corpus());
    const std::string words = own.empty() ? kGap : inQuotes(own);
    switch (edit.kind) {
    case Edit::Kind::Span:
        return fmt::format("move {} to {}", words,
                           inQuotes(bytesIn(data.corpus().documents[edit.text].text, edit.span)));
    case Edit::Kind::Entity:
        return fmt::format("link {} to {}", words, inQuotes(titleOfEntity(data, edit.text, edit.entity)));
    case Edit::Kind::Add:
        return fmt::format("add {} for {}", words, inQuotes(titleOfEntity(data, edit.text, edit.entity)));
    case Edit::Kind::Delete:
        break;
    }
    return "delete " + words;
}

/// What the user has moved, linked, added or deleted is not proposed again the other way round.
bool undoesUsersEdit(const ReviewState& state, const Edit& edit)
{
    const Corpus& corpus = state.data.corpus();
    const Corpus& files = corpus.inFiles();
    if (!corpus.isEdited(edit.text)) {
        return false;
    }
    if (edit.kind == Edit::Kind::Add) {
        const Document& document = files.documents[edit.text];
        for (int origin = document.firstMention; origin < document.firstMention + document.mentionCount; ++origin) {
            if (state.mentionOf(origin) < 0 && overlap(files.mentions[origin].span.value_or(Span()), edit.span)) {
                return true;
            }
        }
        return false;
    }
    const Mention& now = corpus.mentions[edit.mention];
    return now.origin >= sizeOf(files.mentions) ||
           (edit.kind == Edit::Kind::Entity ? now.entity != files.mentions[now.origin].entity
                                            : now.span != files.mentions[now.origin].span);
}

} // namespace

ReviewState::Marks Suspect::marksIn(const ReviewState& state) const
{
    return repair ? state.marksOf(*repair) : state.marks[mention];
}

int Suspect::textIn(const Corpus& corpus) const
{
    return repair ? repair->text : corpus.mentions[mention].document;
}

std::string Suspect::idIn(const Corpus& corpus) const
{
    return repair && mention < 0 ? idOfAddition(corpus.documents[repair->text], repair->span)
                                 : corpus.mentions[mention].id;
}

std::string Suspect::wordsIn(const Corpus& corpus) const
{
    return repair && mention < 0 ? std::string(bytesIn(corpus.documents[repair->text].text, repair->span))
                                 : corpus.mentions[mention].expression;
}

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

void Queue::keepTo(const Corpus& corpus, const QueuePart& part)
{
    if (part.isWhole()) {
        return;
    }
    const auto isOutside = [&](const Suspect& suspect) {
        const int text = suspect.textIn(corpus);
        return (part.text >= 0 && text != part.text) ||
               (!part.category.empty() && corpus.entries[corpus.documents[text].entry].category != part.category);
    };
    for (RuleQueue& rule : rules) {
        for (SuspectGroup& group : rule.groups) {
            std::erase_if(group.suspects, isOutside);
        }
        std::erase_if(rule.groups, [](const SuspectGroup& group) { return group.suspects.empty(); });
        if (kind != QueueKind::Model) {
            sortBy(rule.groups,
                   [](const SuspectGroup& group) { return std::pair(group.skipped, -sizeOf(group.suspects)); });
        }
    }
    std::erase_if(rules, [](const RuleQueue& rule) { return rule.groups.empty(); });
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
        } else if (form != kNoLabel && expected != form && probabilities[mention][expected] > 0) {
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

Queue repairQueue(const ReviewState& state, const std::vector<Repair>& repairs)
{
    SuspectGrouper builder(QueueKind::Repairs, state);
    for (const Repair& repair : repairs) {
        if (state.marksOf(repair.edit).dismissed) {
            builder.countDecided();
        } else if (!undoesUsersEdit(state, repair.edit)) {
            builder.add(*repair.rule, {repair.edit.mention, repair.edit.form, repair.reason, 1, true, repair.edit},
                        repair.group);
        }
    }
    for (const auto& logged : state.done) {
        for (const Decision& decision : logged->batch.decisions) {
            builder.countDecided(logged->batch.kind == DecisionBatch::Kind::Follow && isEdit(decision.verdict));
        }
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
        const Rule edited{"edited-" + lowered(name), fmt::format("Spans and links edited by {}", name)};
        for (const Edit& edit : agreement.edits) {
            Suspect suspect{edit.mention, edit.form, {}, 1, true, edit};
            const std::string what = describeProposal(state.data, suspect, edit);
            suspect.reason = fmt::format("{} chose to {}.", name, what);
            builder.add(edited, std::move(suspect), what);
        }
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

} // namespace rfs
