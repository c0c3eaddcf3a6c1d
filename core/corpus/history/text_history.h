#pragma once

#include "core/corpus/corpus.h"
#include "core/corpus/history/fingerprint.h"

namespace rfs {

/// A TextVersion is one wording of a text. It has no words if it belongs to another text that this one may stem from.
struct TextVersion {
    std::uint64_t fingerprint = 0;
    WordHashes words;
};

/// A KnownText is what a project remembers of a text that its corpus has, or once had.
struct KnownText {
    std::uint64_t key = 0;
    std::string id;
    bool hasOwnId = false;
    bool isPresent = true;
    std::string split;
    std::string firstSplit;            ///< It is empty if the text was not there at the project's first reading.
    std::vector<TextVersion> versions; ///< The latest comes last.
    WordHashes entities;               ///< These are the sorted hashes of the latest version's entities.
};

/// A TextHistory follows a corpus's texts from one reading of its files to the next.
struct TextHistory {
    std::vector<KnownText> texts; ///< They are in the corpus's order, and a missing one stays where it stood.
    std::string firstChecksum;    ///< This is the corpus's checksum at the first reading.
};

/// Finds each text in the history, gives it the key that it had, and sets Corpus::history to the continued history.
/// Under a seeded split a known text keeps its split, and a new one gets that of its entry or a lot drawn with `seed`.
/// With an empty history, the split stays as it was dealt.
/// Returns for each text whether it is new to the history, or to its file.
std::vector<bool> followTexts(Corpus& corpus, TextHistory history, int seed);

} // namespace rfs
