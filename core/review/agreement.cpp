#include "core/review/agreement.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace rfs {
namespace {

struct Judgement {
    int form = kNoLabel;
    const DecisionBatch* batch = nullptr;
};

struct Judgements {
    std::map<int, Judgement> independent;
    std::map<int, Judgement> last;
    int unmatched = 0;

    void add(const LoggedBatch& logged, const ReviewState& state)
    {
        const FormScheme& scheme = state.data.corpus().scheme;
        for (int i = 0; i < sizeOf(logged.origins); ++i) {
            const Decision& decision = logged.batch.decisions[i];
            const auto status = state.notInEffect.find(&decision);
            const bool isWithdrawn =
                status != state.notInEffect.end() &&
                (status->second == DecisionStatus::Dropped || status->second == DecisionStatus::Reattached);
            if (decision.verdict != Verdict::Label || isWithdrawn) {
                continue;
            }
            unmatched += logged.origins[i] < 0 ? 1 : 0;
            const int mention = state.mentionOf(logged.origins[i]);
            if (mention < 0) {
                continue;
            }
            const Judgement judgement{scheme.find(decision.newForm), &logged.batch};
            last[mention] = judgement;
            if (logged.batch.kind != DecisionBatch::Kind::Settle) {
                independent[mention] = judgement;
            }
        }
    }
};

/// Adds the edits that would give a mention the words and the entity that the colleague has left it with.
void addEdits(Agreement& agreement, const LoggedBatches& batches, const ReviewState& state)
{
    const Corpus& corpus = state.data.corpus();
    std::map<std::pair<int, Verdict>, const MatchedEdit*> last;
    std::map<int, int> forms;
    for (const auto& logged : batches) {
        for (int i = 0; i < sizeOf(logged->origins); ++i) {
            const Decision& decision = logged->batch.decisions[i];
            const int origin = logged->origins[i];
            agreement.unmatched += isEdit(decision.verdict) && origin < 0 ? 1 : 0;
            if (const auto edit = logged->edits.find(i); edit != logged->edits.end() && !edit->second.isInFiles) {
                last[{origin, decision.verdict}] = &edit->second;
            } else if (decision.verdict == Verdict::Label) {
                forms[origin] = corpus.scheme.find(decision.newForm);
            }
        }
    }
    for (const auto& [key, theirs] : last) {
        const auto [origin, verdict] = key;
        const auto markAfter = [&, &own = theirs, of = origin](Verdict later) {
            const auto found = last.find({of, later});
            return (found == last.end() ? own : found->second)->mark;
        };
        const int mention = state.mentionOf(origin);
        const bool isDeleted = last.contains({origin, Verdict::Delete});
        const Edit::Kind kind = verdict == Verdict::Move   ? Edit::Kind::Span
                                : verdict == Verdict::Link ? Edit::Kind::Entity
                                : verdict == Verdict::Add  ? Edit::Kind::Add
                                                           : Edit::Kind::Delete;
        Edit edit{kind, theirs->text, mention, markAfter(Verdict::Move).span.value_or(Span()),
                  markAfter(Verdict::Link).entity};
        const auto isThere = [&](const Mention& mine) { return mine.span == edit.span && mine.entity == edit.entity; };
        if (kind == Edit::Kind::Add && mention >= 0) { // Both have added these words.
            edit.kind = Edit::Kind::Entity;
        }
        bool differs = mention >= 0 && (edit.kind == Edit::Kind::Delete) == isDeleted;
        if (edit.kind == Edit::Kind::Add) {
            edit.form = forms.try_emplace(origin, kNoLabel).first->second;
            differs = !isDeleted && !state.edits.deleted.contains(origin) &&
                      std::ranges::none_of(corpus.mentionsOf(corpus.documents[edit.text]), isThere);
        } else if (differs && edit.kind != Edit::Kind::Delete) {
            const Mention& mine = corpus.mentions[mention];
            differs = edit.kind == Edit::Kind::Span ? mine.span != edit.span : mine.entity != edit.entity;
        }
        if (differs && !state.marksOf(edit).dismissed && !contains(agreement.edits, edit)) {
            agreement.edits.push_back(edit);
        }
    }
}

} // namespace

std::vector<Agreement> agreements(const ReviewState& state, const LoggedBatches& log)
{
    const FormScheme& scheme = state.data.corpus().scheme;
    std::map<std::string, Judgements> colleagues;
    std::map<std::string, LoggedBatches> batches;
    for (const auto& logged : sortOut(log, true).done) {
        colleagues[logged->batch.author].add(*logged, state);
        batches[logged->batch.author].push_back(logged);
    }
    if (colleagues.empty()) {
        return {};
    }
    Judgements own;
    for (const auto& logged : state.done) {
        own.add(*logged, state);
    }
    std::unordered_map<const DecisionBatch*, int> positions;
    for (const auto& logged : log) {
        positions.emplace(&logged->batch, sizeOf(positions));
    }

    std::vector<Agreement> result;
    for (const auto& [colleague, theirs] : colleagues) {
        Agreement& agreement =
            result.emplace_back(Agreement{colleague, Scores::of(scheme.forms, {}, {}), {}, theirs.unmatched});
        addEdits(agreement, batches[colleague], state);
        for (const auto& [mention, judgement] : theirs.independent) {
            if (const auto mine = own.independent.find(mention); mine != own.independent.end()) {
                ++agreement.table.confusion[mine->second.form][judgement.form];
            }
        }
        for (const auto& [mention, judgement] : theirs.last) {
            const auto mine = own.last.find(mention);
            const bool judged = mine != own.last.end();
            // A settlement answers only what had been imported by then.
            const bool settled = judged && mine->second.batch->kind == DecisionBatch::Kind::Settle &&
                                 positions[mine->second.batch] > positions[judgement.batch];
            if (!settled && judgement.form != state.data.form(mention)) {
                agreement.open.push_back({mention, judgement.form, judged});
            }
        }
    }
    return result;
}

std::string Agreement::summary() const
{
    const auto kappa = cohensKappa(table);
    std::string text = table.total() == 0
                           ? fmt::format("{}: no mention that you both labelled independently, so no kappa.", colleague)
                           : fmt::format("{}: Cohen's kappa {} on {} that you both labelled ({:.1f}% agree).",
                                         colleague, kappa ? fmt::format("{:.3f}", *kappa) : "undefined (one form only)",
                                         counted(table.total(), "mention"), table.accuracy());
    text += fmt::format(" {} to settle.", counted(sizeOf(open), "mention"));
    if (!edits.empty()) {
        text += fmt::format(" {} of spans, links or mentions to accept or reject.", counted(sizeOf(edits), "edit"));
    }
    return unmatched == 0 ? text
                          : text + fmt::format(" This corpus lacks {} of theirs.", counted(unmatched, "mention"));
}

std::optional<double> cohensKappa(const Scores& table)
{
    const double total = table.total();
    double byChance = 0;
    for (int form = 0; form < sizeOf(table.labels) && total > 0; ++form) {
        byChance += table.goldCount(form) / total * (table.predictedCount(form) / total);
    }
    if (total == 0 || byChance >= 1) {
        return std::nullopt;
    }
    return (table.accuracy() / 100 - byChance) / (1 - byChance);
}

} // namespace rfs
