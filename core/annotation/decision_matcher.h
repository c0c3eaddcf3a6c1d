#pragma once

#include "core/annotation/logged_batch.h"

namespace rfs {

/// A DecisionMatcher finds what the decisions of a log refer to in the corpus's files. It gives each added mention an
/// origin, which stays the same for as long as the matcher or a copy of it lives.
class DecisionMatcher {
public:
    /// Returns the batches that follow `log`, matched. If there is one and its mentions are known, `origins` has them,
    /// which spares finding them again.
    [[nodiscard]] LoggedBatches match(const Corpus& files, const LoggedBatches& log, std::vector<DecisionBatch> batches,
                                      const std::vector<int>& origins = {});
    /// Returns the origin of a mention of the text that the files lack. `name` is the additionInId() of an added one.
    [[nodiscard]] int originBeyond(const Corpus& files, int text, std::string_view name);

private:
    std::map<std::pair<int, std::string>, int> m_originsBeyond;
};

/// Returns the EditRecord::chain of an entity in a text of the files.
[[nodiscard]] std::uint64_t chainHashOf(const Corpus& files, int text, std::string_view entity);

} // namespace rfs
