#pragma once

#include "core/corpus/corpus.h"

namespace rfs {

/// A RevisedMention is one mention in effect, as a writer needs it.
struct RevisedMention : Mention {
    int source = -1;           ///< This is its place in RevisedText::mentionsInFiles, or -1 if it was added.
    std::string label;         ///< This is the form in effect as the files spell it. It is empty if there is none.
    bool isMoved = false;      ///< Its span differs from that in the files. An added mention counts as moved.
    bool isRelinked = false;   ///< The same holds for its entity.
    bool isRelabelled = false; ///< The same holds for its form.
};

/// A RevisedText is a text whose mentions were edited, as it is in the files and as it is to be written.
struct RevisedText {
    const Document* inFiles = nullptr;
    std::span<const Mention> mentionsInFiles;
    std::vector<RevisedMention> mentions; ///< They are in token order.

    /// Returns what has become of the files' mention with this id. That is null if it was deleted.
    [[nodiscard]] const RevisedMention* successorOf(std::string_view id) const;

    /// `why` ends a sentence whose subject is the mention, as in "has no words".
    [[nodiscard]] InputError cannotHold(const Mention& mention, std::string_view why) const;
    /// Throws cannotHold() if a moved mention shares words with another one.
    void requireNoOverlap() const;
};

} // namespace rfs
