#pragma once

#include "core/annotation/annotated_corpus.h"

#include <array>

namespace rfs::test {

/// A RepairScore tells how the proposed repairs fare on faults that were planted in clean texts.
struct RepairScore {
    struct Share {
        int hits = 0;
        int total = 0;
        [[nodiscard]] double percent() const { return total == 0 ? 0 : 100.0 * hits / total; }
    };
    std::array<Share, 3> mended; ///< These are the stray words, the wrong links and the unmarked names.
    Share harmed;                ///< These are the texts' other mentions that would be moved, relinked or deleted.
    int otherAdditions = 0;      ///< These may be right: a clean text can lack a mention.
    std::vector<std::string> misses;

    [[nodiscard]] std::string summary() const;
};

/// Plants a fault in about one mention in ten of a split's clean texts, or of all if `split` is empty. A text is clean
/// if all its mentions are found in it, and the fault finder has nothing against their spans and links. Any mention may
/// gain the word next to it. A name may be linked to another entity of its text, or lose its mark. A fault counts as
/// mended only if the very span and entity come back.
[[nodiscard]] RepairScore scoreRepairs(const AnnotatedCorpus& data, std::string_view split, int seed);

} // namespace rfs::test
