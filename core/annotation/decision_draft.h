#pragma once

#include "core/annotation/anchor_finder.h"
#include "core/annotation/decision_matcher.h"
#include "core/annotation/review_state.h"

namespace rfs {

/// A DecisionDraft turns choices and edits into the decisions of one batch. It takes mentions by their origins, since
/// another program may have edited the corpus after the user chose them. Each method throws an InputError if what it is
/// asked is impossible.
class DecisionDraft {
public:
    DecisionDraft(const ReviewState& state, DecisionMatcher& matcher);

    Decision& decide(int origin, Verdict verdict, int form);
    /// The edit's `mention` is an origin. If the edit would change nothing, no decision comes of it.
    void edit(const Edit& edit);
    /// Records a verdict on a mention that has only been proposed.
    void answer(const Edit& addition, Verdict verdict);
    /// Checks that each edited text can hold its mentions.
    void finish() const;

    [[nodiscard]] std::vector<Decision>& decisions() { return m_decisions; }
    [[nodiscard]] std::vector<int>& origins() { return m_origins; }

private:
    [[nodiscard]] int requireMention(int origin) const;
    [[nodiscard]] Anchor anchorOf(int origin);
    [[nodiscard]] std::vector<Mark>& marksIn(int text);
    [[nodiscard]] Mark markToAdd(const Edit& edit);

    const ReviewState& m_state;
    const Corpus& m_corpus;
    const Corpus& m_files;
    DecisionMatcher& m_matcher;
    AnchorFinder m_finder;
    std::map<int, std::vector<Mark>> m_marks; ///< These are the edited texts, as the draft leaves them so far.
    std::vector<Decision> m_decisions;
    std::vector<int> m_origins;
};

} // namespace rfs
