#include "core/annotation/review_state.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <array>
#include <set>

namespace rfs {
namespace {

using BatchKind = DecisionBatch::Kind;

void moveBatch(const std::string& uuid, LoggedBatches& from, LoggedBatches& to)
{
    const auto found =
        std::find_if(from.rbegin(), from.rend(), [&](const auto& one) { return one->batch.uuid == uuid; });
    if (found != from.rend()) {
        to.push_back(*found);
        from.erase(std::next(found).base());
    }
}

/// Returns the batches in effect, in the order of the log, and fills the two stacks.
LoggedBatches sortOut(const LoggedBatches& log, bool imported, LoggedBatches& done, LoggedBatches& undone)
{
    for (const auto& logged : log) {
        if (logged->batch.imported != imported) {
            continue;
        }
        if (logged->batch.kind == BatchKind::Undo) {
            moveBatch(logged->batch.target, done, undone);
        } else if (logged->batch.kind == BatchKind::Redo) {
            moveBatch(logged->batch.target, undone, done);
        } else {
            done.push_back(logged);
            // Several colleagues' logs may interleave, and each has a redo of its own.
            if (!imported && !logged->batch.isAudit()) {
                undone.clear();
            }
        }
    }
    const std::set inEffect(done.begin(), done.end());
    LoggedBatches ordered = log;
    std::erase_if(ordered, [&](const auto& logged) { return !inEffect.contains(logged); });
    for (LoggedBatches* stack : {&done, &undone}) {
        std::erase_if(*stack, [](const auto& logged) { return logged->batch.isAudit(); });
    }
    return ordered;
}

void mark(ReviewState::Marks& marks, Verdict verdict, BatchKind kind)
{
    if (verdict == Verdict::Audit) {
        return;
    }
    marks.held = verdict == Verdict::Hold || (marks.held && (verdict == Verdict::Skip || verdict == Verdict::Flag));
    marks.followed = verdict == Verdict::Label ? kind == BatchKind::Follow : marks.followed;
    marks.skipped = verdict == Verdict::Skip;
    marks.judged = marks.judged || verdict == Verdict::Label;
    if (verdict == Verdict::Flag || verdict == Verdict::Dismiss) {
        marks.flagged = verdict == Verdict::Flag;
        marks.dismissed = verdict == Verdict::Dismiss;
    }
}

bool isInConflict(const Decision& decision, const Corpus& corpus, int mention)
{
    const int form = corpus.mentions[mention].form;
    return decision.verdict == Verdict::Label && form != kNoLabel &&
           decision.fileForm != corpus.writtenLabel(mention) && corpus.scheme.find(decision.fileForm) != form &&
           corpus.scheme.find(decision.newForm) != form;
}

std::unordered_map<std::string_view, DecisionStatus> replacedDecisions(const LoggedBatches& done)
{
    std::unordered_map<std::string_view, DecisionStatus> replacements;
    for (const auto& logged : done) {
        for (const Decision& decision : logged->batch.decisions) {
            if (!decision.replaces.empty()) {
                replacements[decision.replaces] =
                    decision.verdict == Verdict::Drop ? DecisionStatus::Dropped : DecisionStatus::Reattached;
            }
        }
    }
    return replacements;
}

void applyDecision(ReviewState& state, std::vector<int>& forms, DecisionRef made, int mention)
{
    const Corpus& corpus = state.data.corpus();
    const Decision& decision = *made.decision;
    if (mention < 0) {
        state.notInEffect[&decision] = DecisionStatus::Unmatched;
        if (contains(std::array{Verdict::Label, Verdict::Flag, Verdict::Dismiss}, decision.verdict)) {
            state.unmatched.push_back(made);
        }
        return;
    }
    if (const auto earlier = state.conflicts.find(mention);
        earlier != state.conflicts.end() && decision.verdict == Verdict::Label) {
        state.notInEffect[earlier->second.decision] = DecisionStatus::Settled;
        state.conflicts.erase(earlier);
    }
    if (isInConflict(decision, corpus, mention)) {
        state.notInEffect[&decision] = DecisionStatus::Conflict;
        state.conflicts[mention] = made;
        state.marks[mention].judged = false;
        forms[mention] = corpus.mentions[mention].form;
        return;
    }
    mark(state.marks[mention], decision.verdict, made.batch->kind);
    if (decision.verdict == Verdict::Label) {
        forms[mention] = corpus.scheme.find(decision.newForm);
    }
}

} // namespace

std::string describeConflict(const Corpus& corpus, int mention, DecisionRef decision)
{
    const std::string& then = decision.decision->fileForm;
    return fmt::format(
        "{} chose “{}” when the file had {}. It now has “{}”, which stands until somebody decides again.",
        decision.batch->author, decision.decision->newForm, then.empty() ? "no label" : "“" + then + "”",
        corpus.writtenLabel(mention));
}

ReviewState replay(const AnnotatedCorpus& files, const LoggedBatches& log)
{
    ReviewState state{files, std::vector<ReviewState::Marks>(files.size())};
    state.done = sortOut(log, false, state.undoable, state.undone);
    const auto replacements = replacedDecisions(state.done);
    std::vector<int> forms = files.forms();
    for (const auto& logged : state.done) {
        for (int i = 0; i < sizeOf(logged->mentions); ++i) {
            const Decision& decision = logged->batch.decisions[i];
            const auto replacement =
                replacements.empty() ? replacements.end() : replacements.find(logged->batch.idOf(i));
            if (replacement != replacements.end()) {
                state.notInEffect[&decision] = replacement->second;
            } else if (decision.verdict != Verdict::Drop) {
                applyDecision(state, forms, {&logged->batch, &decision}, logged->mentions[i]);
            }
        }
    }
    state.data = files.relabelled(std::move(forms));
    return state;
}

LoggedBatches importedInEffect(const LoggedBatches& log)
{
    LoggedBatches done;
    LoggedBatches undone;
    return sortOut(log, true, done, undone);
}

std::map<int, DecisionRef> ReviewState::latest(Verdict verdict) const
{
    std::map<int, DecisionRef> result;
    for (const auto& logged : done) {
        for (int i = 0; i < sizeOf(logged->mentions); ++i) {
            if (const Decision& decision = logged->batch.decisions[i];
                logged->mentions[i] >= 0 && decision.verdict == verdict && !notInEffect.contains(&decision)) {
                result[logged->mentions[i]] = {&logged->batch, &decision};
            }
        }
    }
    return result;
}

std::vector<Problem> ReviewState::problems() const
{
    const Corpus& corpus = data.corpus();
    std::vector<Problem> result;
    result.reserve(unmatched.size() + conflicts.size());
    for (const auto [batch, decision] : unmatched) {
        const Anchor& anchor = decision->anchor;
        const bool lacksForm = decision->verdict == Verdict::Label && corpus.scheme.find(decision->newForm) == kNoLabel;
        result.push_back(
            {.file = anchor.place ? anchor.place->file : anchor.mention.substr(0, anchor.mention.rfind('#')),
             .kind = "unmatched-decision",
             .cause = fmt::format("{} decided “{}” for “{}” ({}) at {}, but {}.", batch->author,
                                  decision->newForm.empty() ? nameOf(decision->verdict) : decision->newForm,
                                  anchor.inContext(), anchor.entity, anchor.mention,
                                  lacksForm ? "the label set has no such form"
                                            : "that mention is gone, or cannot be told from another"),
             .remedy =
                 fmt::format("The decision applies again if the {} comes back. You can also re-attach or drop it.",
                             lacksForm ? "form" : "mention")});
    }
    for (const auto& [mention, decision] : conflicts) {
        result.push_back({corpus.files[corpus.documentOf(mention).file].name, corpus.mentions[mention].line,
                          "conflicting-decision",
                          corpus.mentions[mention].id + ": " + describeConflict(corpus, mention, decision),
                          "Settle it in the review's queue of conflicts."});
    }
    return result;
}

std::vector<std::string> ReviewState::notices() const
{
    std::vector<std::string> result;
    if (!unmatched.empty()) {
        result.push_back(
            fmt::format("The corpus or its label set has changed, which leaves {} unmatched and not applied.",
                        counted(sizeOf(unmatched), "decision")));
    }
    if (!conflicts.empty()) {
        result.push_back(fmt::format(
            "Labels have changed in the files, in conflict with {}. The files' labels stand until you decide again.",
            counted(sizeOf(conflicts), "decision")));
    }
    return result;
}

} // namespace rfs
