#pragma once

#include "core/annotation/anchor_finder.h"
#include "core/annotation/decision.h"

#include <unordered_map>

// Users export their edits and put the result in place of their files. The anchor of an edited mention then leads
// nowhere, or to another mention that has taken its place, so the mention is looked for where the edits have put it.
namespace rfs {

struct PastDecision {
    const Decision* decision = nullptr;
    bool isDone = true; ///< It is false if the decision has been undone.
};

/// A Successor says what has become of a decision's mention in the files.
struct Successor {
    int mention = -1;
    bool isDeleted = false; ///< The files have taken over its deletion.
    bool isInFiles = false; ///< The decision is an edit that the files have taken over.
};

using Successors = std::unordered_map<const Decision*, Successor>;

/// `decisions` are all those on one text, oldest first.
[[nodiscard]] Successors findSuccessors(AnchorFinder& finder, const Corpus& files, int text,
                                        const std::vector<PastDecision>& decisions);

} // namespace rfs
