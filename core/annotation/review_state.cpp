#include "core/annotation/review_state.h"

#include "core/base/containers.h"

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

} // namespace

ReviewState replay(const AnnotatedCorpus& files, const LoggedBatches& log)
{
    ReviewState state{files, std::vector<ReviewState::Marks>(files.size())};
    state.done = sortOut(log, false, state.undoable, state.undone);
    std::vector<int> forms = files.forms();
    for (const auto& logged : state.done) {
        for (int i = 0; i < sizeOf(logged->mentions); ++i) {
            const Decision& decision = logged->batch.decisions[i];
            const int mention = logged->mentions[i];
            if (mention < 0) {
                if (!contains(std::array{Verdict::Skip, Verdict::Hold, Verdict::Release}, decision.verdict)) {
                    state.unmatched.push_back({&logged->batch, &decision});
                }
                continue;
            }
            mark(state.marks[mention], decision.verdict, logged->batch.kind);
            if (decision.verdict == Verdict::Label) {
                forms[mention] = files.corpus().scheme.find(decision.newForm);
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
            if (logged->mentions[i] >= 0 && logged->batch.decisions[i].verdict == verdict) {
                result[logged->mentions[i]] = {&logged->batch, &logged->batch.decisions[i]};
            }
        }
    }
    return result;
}

std::vector<Problem> ReviewState::problems() const
{
    const Corpus& corpus = data.corpus();
    std::unordered_map<std::string_view, const Mention*> byId;
    for (int i = 0; i < sizeOf(corpus.mentions) && !unmatched.empty(); ++i) {
        byId[corpus.mentions[i].id] = &corpus.mentions[i];
    }
    std::vector<Problem> result;
    for (const auto [batch, decision] : unmatched) {
        const auto found = byId.find(decision->mention);
        const Mention* now = found == byId.end() ? nullptr : found->second;
        const bool lacksForm =
            now != nullptr && now->expression == decision->expression && now->entity == decision->entity;
        const std::string obstacle = lacksForm ? "the label set has no such form"
                                     : now != nullptr
                                         ? fmt::format("that mention is now “{}” ({})", now->expression, now->entity)
                                         : "the corpus no longer has that mention";
        result.push_back(
            {.file = now != nullptr ? corpus.files[corpus.documents[now->document].file].name
                                    : decision->mention.substr(0, decision->mention.rfind('#')),
             .line = now != nullptr ? now->line : 0,
             .kind = "unmatched-decision",
             .cause = fmt::format("{} decided “{}” for “{}” ({}) at {}, but {}.", batch->author,
                                  decision->newForm.empty() ? nameOf(decision->verdict) : decision->newForm,
                                  decision->expression, decision->entity, decision->mention, obstacle),
             .remedy = fmt::format("The decision is kept, and applies again if the {} comes back.",
                                   lacksForm ? "form" : "mention")});
    }
    return result;
}

} // namespace rfs
