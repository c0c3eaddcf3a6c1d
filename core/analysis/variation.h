#pragma once

#include "core/corpus/corpus.h"
#include "core/features/labelled_corpus.h"
#include "core/learning/run.h"

#include <span>
#include <vector>

namespace rfs {

/// In bits, so from 0 to 1. Each side may be counts: it is scaled to a sum of 1.
[[nodiscard]] double jensenShannon(std::span<const double> a, std::span<const double> b);

/// How many people chose each of the task's classes for this mention; empty if nobody was asked.
[[nodiscard]] std::vector<double> answersFor(const Mention& mention, const Task& task);

/// Where several people filled each slot, Variation tells how far they agree and how near a run comes to them.
/// Divergences are means over the slots.
struct Variation {
    std::string scope; ///< Which slots count: all, or those of one split.
    int slotCount = 0;
    int answers = 0;
    double agreement = 0;             ///< The percentage of pairs of people that chose alike.
    double halves = 0;                ///< The divergence between random halves of the people.
    double overall = 0;               ///< Between the people and the distribution over all these slots.
    std::optional<double> divergence; ///< Between the people and the run.

    [[nodiscard]] std::string summary() const;
};

/// `run` may be null. A run of this corpus is scored on its reported split, and one from another corpus on all slots.
/// Empty if none of those has answers.
[[nodiscard]] std::optional<Variation> measureVariation(const LabelledCorpus& data, const Run* run, int seed);

} // namespace rfs
