#pragma once

#include "core/features/feature.h"
#include "core/features/model_input.h"
#include "core/features/tagger.h"

#include <string>
#include <vector>

namespace rfs {

/// An Attribute is a column of a table whose cells are text. An empty cell is a missing value.
struct Attribute {
    std::string name;
    std::string definition; ///< One sentence.
    bool isNumeric = false;
    std::string trees; ///< The digits of the paper's trees that use it, C for the features of CNTS, and R for the rule.
    bool needsTagger = false;
    bool isOpen = false;     ///< Its values are words or tags, of which the rare ones are pooled.
    bool isDistance = false; ///< Its largest number stands for nothing to measure to.
};

/// This class computes the features of Table 1 of Greenbacker and McCoy (2009) for any corpus, where the paper's
/// "references" are the mentions of the target's entity. Saved runs depend on the names and on what each means. One
/// object serves one thread.
class GreenbackerFeatures {
public:
    /// Without a tagger, the cells that need one are empty.
    explicit GreenbackerFeatures(const Tagger* tagger) : m_tagger(tagger) {}

    [[nodiscard]] static const std::vector<Attribute>& attributes();
    /// In the order of attributes().
    [[nodiscard]] std::vector<std::string> rowFor(const ModelInput& input);

private:
    /// For each token of the whole text, how many noun phrases begin before it.
    const std::vector<int>& phrasesIn(const ModelInput& whole);

    const Tagger* m_tagger;
    std::shared_ptr<const Tokens> m_counted;
    std::vector<int> m_phrases;
    std::shared_ptr<const Tokens> m_numbered;
    /// For each of those tokens, its sentence's number if paragraph breaks count as sentences.
    std::vector<int> m_places;
};

/// A FeatureMaker: all of Table 1 for a corpus whose texts have one topic each, and nothing for another. Counts are
/// binned, and all but the commonest words and tags are pooled.
[[nodiscard]] std::vector<Feature> greenbackerFeatures(const Corpus& corpus, const std::vector<ModelInput>& inputs);

} // namespace rfs
