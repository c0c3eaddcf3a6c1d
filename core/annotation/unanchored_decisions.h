#pragma once

#include "core/annotation/decision.h"
#include "core/corpus/corpus.h"

// Format 1 of the project and of the log knew a mention by its id, entity and expression alone.
namespace rfs {

/// Gives such decisions the anchors of the mentions that they name, in the texts that `isEligible` marks. Where other
/// decisions of a text or a file no longer fit, the others may fit by chance, and get none. Returns the positions of
/// the batches that it changed.
std::vector<int> addMissingAnchors(std::vector<DecisionBatch>& batches, const Corpus& corpus,
                                   const std::vector<bool>& isEligible);

} // namespace rfs
