#pragma once

#include "core/corpus/conllu/passage.h"
#include "core/corpus/revised_text.h"

namespace rfs::conllu {

/// Attributes are those of one word's last column, by their names.
using Attributes = std::map<std::string, std::string, std::less<>>;

/// A Revision says how the words of one passage are to change.
struct Revision {
    std::map<int, Attributes> changes; ///< They go by the passage's words. An empty value removes its attribute.

    /// A NewNode is an empty node for a zero.
    struct NewNode {
        int beside = 0; ///< It comes after this word, or before it if it opens the sentence.
        bool isAfter = false;
        std::string id;
        Attributes attributes;
    };
    std::vector<NewNode> newNodes;
};

/// Works out the attributes Entity, Bridge, SplitAnte, RefForm and RefName for a passage's edited mentions. New
/// entities count on from `lastNumber` where ids must be unique in the file.
[[nodiscard]] Revision revisionOf(const Passage& passage, const RevisedText& text, const FormScheme& scheme,
                                  int& lastNumber);

/// Returns the number at the end of an entity's id, or 0.
[[nodiscard]] int numberIn(std::string_view entity);

} // namespace rfs::conllu
