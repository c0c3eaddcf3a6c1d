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
        for (int i = 0; i < sizeOf(logged.mentions); ++i) {
            const Decision& decision = logged.batch.decisions[i];
            const auto status = state.notInEffect.find(&decision);
            const bool isWithdrawn =
                status != state.notInEffect.end() &&
                (status->second == DecisionStatus::Dropped || status->second == DecisionStatus::Reattached);
            if (decision.verdict != Verdict::Label || isWithdrawn) {
                continue;
            }
            if (logged.mentions[i] < 0) {
                ++unmatched;
                continue;
            }
            const Judgement judgement{scheme.find(decision.newForm), &logged.batch};
            last[logged.mentions[i]] = judgement;
            if (logged.batch.kind != DecisionBatch::Kind::Settle) {
                independent[logged.mentions[i]] = judgement;
            }
        }
    }
};

} // namespace

std::vector<Agreement> agreements(const ReviewState& state, const LoggedBatches& log)
{
    const FormScheme& scheme = state.data.corpus().scheme;
    std::map<std::string, Judgements> colleagues;
    for (const auto& logged : importedInEffect(log)) {
        colleagues[logged->batch.author].add(*logged, state);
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
