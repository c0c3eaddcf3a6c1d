#pragma once

#include "core/annotation/annotated_corpus.h"
#include "core/annotation/edit.h"
#include "core/review/guideline.h"

namespace rfs {

/// A Repair is an edit that would mend a fault of the annotation.
struct Repair {
    Edit edit;
    const Rule* rule = nullptr;
    std::string group;  ///< Repairs that one look can judge together have the same, such as "without “in”".
    std::string reason; ///< This is one plain sentence.
};

/// Proposes at most one repair for each mention, and the mentions that are missing. No two of them get in each other's
/// way, so they can all be made at once.
[[nodiscard]] std::vector<Repair> findRepairs(const AnnotatedCorpus& data);
/// Returns those repairs that an edit has left open, with the positions that their mentions have after it.
[[nodiscard]] std::vector<Repair> repairsAfterEdit(std::vector<Repair> repairs, const Corpus& before,
                                                   const Corpus& after);

} // namespace rfs
