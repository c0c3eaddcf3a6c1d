#pragma once

#include "core/review/guideline.h"

namespace rfs {

/// A Fault is something wrong with a mention that is not simply its form.
struct Fault {
    int mention = 0;
    const Rule* rule = nullptr;
    std::string reason;       ///< One plain sentence.
    int suggested = kNoLabel; ///< Only where another label would mend it.
};

/// A FaultFinder finds spans that are only an article, words that name another entity of the entry, contractions inside
/// a span, and names that are labelled in two ways once their article is ignored.
class FaultFinder {
public:
    /// Does all the work that needs no label. The corpus must outlive the finder.
    explicit FaultFinder(const Corpus& corpus);

    /// Under these labels, one for each mention. At most one fault a mention, in the mentions' order.
    /// Quick enough to follow every decision.
    [[nodiscard]] std::vector<Fault> find(const std::vector<int>& forms) const;
    /// Follows an edit. `later` has for each mention its new position, or -1 if it has changed or gone.
    void renumber(const std::vector<int>& later);

private:
    /// A mention that is a name, with or without an article.
    struct Naming {
        int mention = 0;
        int name = 0;   ///< Shared by the mentions that give one entity the same name.
        int reason = 0; ///< In m_reasons.
    };

    std::vector<Fault> m_spanFaults; ///< Those that no label mends, in the order of their mentions.
    std::vector<Naming> m_namings;   ///< Of the other mentions, in the same order.
    std::vector<std::string> m_reasons;
    int m_nameCount = 0;
    int m_nameForm = kNoLabel;
};

} // namespace rfs
