#pragma once

#include "core/review/guideline.h"

namespace rfs {

/// Something wrong with a mention that is not simply its form.
struct Fault {
    int mention = 0;
    const Rule* rule = nullptr;
    std::string reason;       ///< One plain sentence.
    int suggested = kNoLabel; ///< Only where another label would mend it.
};

/// Finds spans that are only an article, words that name another entity of the entry, contractions inside a span,
/// and names that are labelled in two ways once their article is ignored.
class FaultFinder {
public:
    /// Does all the work that needs no label. The corpus must outlive the finder.
    explicit FaultFinder(const Corpus& corpus);

    /// Under these labels, one for each mention. At most one fault a mention. Quick enough to follow every decision.
    [[nodiscard]] std::vector<Fault> find(const std::vector<int>& forms) const;
};

} // namespace rfs
