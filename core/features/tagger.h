#pragma once

#include "core/base/progress.h"
#include "core/storage/files.h"

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace rfs {

/// A TaggedSentence has a part-of-speech tag for each word.
struct TaggedSentence {
    std::vector<std::string> words;
    std::vector<std::string> tags;
};

/// The Tagger is an averaged perceptron that gives the Penn Treebank's part-of-speech tags, greedily from left to
/// right. Saved runs depend on its cues and on the order of its tags.
class Tagger {
public:
    /// Passes over the words whose tag is none of the Treebank's.
    Tagger(const std::vector<TaggedSentence>& sentences, Progress& progress);
    /// Reads what save() wrote. Throws an InputError if it is damaged.
    explicit Tagger(const Path& file);
    void save(const Path& file) const;

    [[nodiscard]] std::vector<std::string_view> tag(std::span<const std::string> words) const;
    /// As a percentage of the words.
    [[nodiscard]] double accuracyOn(const std::vector<TaggedSentence>& sentences) const;

private:
    struct Weight {
        int tag = 0;
        float value = 0;
    };

    std::unordered_map<std::uint64_t, std::vector<Weight>> m_weights; ///< By cue.
};

/// For each tag, whether a base noun phrase begins there: a pronoun, or determiners and modifiers before nouns.
[[nodiscard]] std::vector<bool> findNounPhrases(const std::vector<std::string_view>& tags);

} // namespace rfs
