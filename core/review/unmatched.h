#pragma once

#include "core/annotation/anchor_finder.h"
#include "core/annotation/decision_log.h"

namespace rfs {

/// A LostMention is a mention that is no longer found, with the decisions that were made on it.
struct LostMention {
    std::string key;                    ///< This names it on the command line.
    std::vector<DecisionRef> decisions; ///< The oldest comes first, and there is at least one.

    [[nodiscard]] const Anchor& anchor() const { return decisions.back().decision->anchor; }
    /// Returns what was decided, such as "name → description, flag".
    [[nodiscard]] std::string summary() const;
    /// Returns the latest reason that was given, which re-attaching keeps.
    [[nodiscard]] std::string reason() const;
    [[nodiscard]] bool hasEdit() const;
};

/// Groups the unmatched decisions by their mentions, in the order of the log.
[[nodiscard]] std::vector<LostMention> lostMentions(const ReviewState& state);

/// A CandidateFinder proposes mentions that a lost one may have become, for a person to choose from. The corpus must
/// outlive it.
class CandidateFinder {
public:
    explicit CandidateFinder(const Corpus& corpus);

    /// Returns up to five, the likeliest first.
    [[nodiscard]] std::vector<int> candidatesFor(const Anchor& anchor);
    /// Says in a few words why the decisions are unmatched.
    [[nodiscard]] std::string causeOf(const LostMention& lost);
    /// Returns the mention in brackets, between the words around it.
    [[nodiscard]] std::string inContext(int mention) { return m_anchors.anchorOf(mention).inContext(); }

private:
    const Corpus& m_corpus;
    AnchorFinder m_anchors;
    std::unordered_map<std::string_view, std::vector<int>> m_byExpression;
};

} // namespace rfs
