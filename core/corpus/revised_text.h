#pragma once

#include "core/corpus/corpus.h"

namespace rfs {

/// A RevisedMention is one mention in effect, as a writer needs it. Its id, span, entity and expression are the new
/// ones.
struct RevisedMention : Mention {
    int source = -1;   ///< This is its place in RevisedText::mentionsInFiles, or -1 if it was added.
    std::string label; ///< This is the form in effect as the files spell it. It is empty if there is none.
    /// It is true if that form differs from `form`, which the mention has without a decision.
    bool isRelabelled = false;
};

/// A RevisedText is a text whose mentions were edited, as it is in the files and as it is to be written.
struct RevisedText {
    const Document* inFiles = nullptr;
    std::span<const Mention> mentionsInFiles;
    const Document* document = nullptr;   ///< It has the same id and words, and the tokens in effect.
    std::vector<RevisedMention> mentions; ///< They are in token order.

    /// Returns, for each of `mentionsInFiles`, its place in `mentions`, or -1 if it was deleted.
    [[nodiscard]] std::vector<int> successors() const
    {
        std::vector<int> places(mentionsInFiles.size(), -1);
        for (int place = 0; place < static_cast<int>(mentions.size()); ++place) {
            if (mentions[place].source >= 0) {
                places[mentions[place].source] = place;
            }
        }
        return places;
    }
};

} // namespace rfs
