#include "core/review/unmatched.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <numeric>

namespace rfs {
namespace {

constexpr int kMostCandidates = 5;
/// The same entity, or the same expression, counts as much as so many bytes of the same context.
constexpr int kWorthOfSameWords = 15;

/// Returns how many bytes beside the mention are those that the anchor quotes.
int sharedContext(const Corpus& corpus, int mention, const Anchor& anchor)
{
    const std::optional<Span>& span = corpus.mentions[mention].span;
    if (!span || !anchor.place) {
        return 0;
    }
    const std::string_view text = corpus.documentOf(mention).text;
    const std::string_view before = text.substr(0, span->begin);
    const std::string& left = anchor.place->before;
    const std::string& right = anchor.place->after;
    return static_cast<int>(
        (std::mismatch(left.rbegin(), left.rend(), before.rbegin(), before.rend()).first - left.rbegin()) +
        (std::ranges::mismatch(right, text.substr(span->end)).in1 - right.begin()));
}

} // namespace

std::string LostMention::summary() const
{
    std::vector<std::string> parts;
    for (const auto [batch, decision] : decisions) {
        parts.push_back(isEdit(decision->verdict)             ? decision->describeEdit()
                        : decision->verdict != Verdict::Label ? nameOf(decision->verdict)
                        : decision->oldForm == decision->newForm
                            ? "keep " + decision->newForm
                            : fmt::format("{} → {}", decision->oldForm.empty() ? "no label" : decision->oldForm,
                                          decision->newForm));
    }
    return joined(parts, ", ");
}

bool LostMention::hasEdit() const
{
    return std::ranges::any_of(decisions, [](DecisionRef one) { return isEdit(one.decision->verdict); });
}

std::string LostMention::reason() const
{
    const auto given =
        std::find_if(decisions.rbegin(), decisions.rend(), [](DecisionRef one) { return !one.batch->reason.empty(); });
    return given == decisions.rend() ? std::string() : given->batch->reason;
}

std::vector<LostMention> lostMentions(const ReviewState& state)
{
    std::vector<LostMention> lost;
    std::unordered_map<std::string, int> positions;
    for (const DecisionRef one : state.unmatched) {
        const Anchor& anchor = one.decision->anchor;
        const std::string name = fmt::format("{}\n{}\n{}\n{}", anchor.mention, anchor.entity, anchor.expression,
                                             anchor.place ? anchor.place->fingerprint : 0);
        const auto [position, isNew] = positions.try_emplace(name, sizeOf(lost));
        if (isNew) {
            lost.push_back({one.batch->uuid.substr(0, 8) + one.id().substr(one.batch->uuid.size())});
        }
        lost[position->second].decisions.push_back(one);
    }
    return lost;
}

CandidateFinder::CandidateFinder(const Corpus& corpus) : m_corpus(corpus), m_anchors(corpus)
{
    for (int mention = 0; mention < sizeOf(corpus.mentions); ++mention) {
        m_byExpression[corpus.mentions[mention].expression].push_back(mention);
    }
}

std::string CandidateFinder::causeOf(const LostMention& lost)
{
    const Anchor& anchor = lost.anchor();
    if (!anchor.place) {
        return "An earlier release stored only its id, which no longer fits for certain.";
    }
    const int text = m_anchors.textOf(anchor);
    if (text >= 0 && lost.hasEdit()) {
        return "The text or its mentions have changed, so that this edit may no longer mean what it did.";
    }
    if (text >= 0 && anchor.place->source == Place::Source::Edit) {
        return "The edit that added its mention is no longer in effect.";
    }
    return m_anchors.find(anchor) >= 0 ? "The label set no longer has its form."
           : text < 0                  ? "Its text is gone, or has changed too much to be known again."
           : m_corpus.documents[text].fingerprint == anchor.place->fingerprint
               ? "Its words are no longer marked as they were."
               : "Its text has been edited, and no mention there is certainly the same.";
}

std::vector<int> CandidateFinder::candidatesFor(const Anchor& anchor)
{
    std::vector<int> pool;
    const int text = m_anchors.textOf(anchor);
    if (text >= 0) {
        pool.resize(m_corpus.documents[text].mentionCount);
        std::iota(pool.begin(), pool.end(), m_corpus.documents[text].firstMention);
    }
    if (const auto alike = m_byExpression.find(anchor.expression); alike != m_byExpression.end()) {
        std::ranges::copy_if(alike->second, std::back_inserter(pool),
                             [&](int mention) { return m_corpus.mentions[mention].document != text; });
    }
    std::vector<std::pair<int, int>> ranked;
    for (const int index : pool) {
        const Mention& mention = m_corpus.mentions[index];
        const auto likenesses =
            std::ranges::count(std::array{mention.expression == anchor.expression, mention.entity == anchor.entity,
                                          mention.document == text, mention.id == anchor.mention && !anchor.place},
                               true);
        const int score = sharedContext(m_corpus, index, anchor) + kWorthOfSameWords * static_cast<int>(likenesses);
        if (score >= (mention.document == text || !anchor.place ? 2 : 3) * kWorthOfSameWords) {
            ranked.emplace_back(-score, index);
        }
    }
    std::vector<int> best(std::min(kMostCandidates, sizeOf(ranked)));
    std::partial_sort(ranked.begin(), ranked.begin() + sizeOf(best), ranked.end());
    std::transform(ranked.begin(), ranked.begin() + sizeOf(best), best.begin(),
                   [](const auto& one) { return one.second; });
    return best;
}

} // namespace rfs
