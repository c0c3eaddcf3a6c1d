#pragma once

#include "core/corpus/corpus.h"
#include "core/features/feature.h"

#include <unordered_map>

namespace rfs {

enum class Selection {
    Paper, ///< Entities, not literals, in texts whose category occurs in train.
    All,
};

[[nodiscard]] std::string nameOf(Selection selection);
/// Throws a UsageError on an unknown name.
[[nodiscard]] Selection selectionNamed(std::string_view name);

/// A corpus as models see it under one selection: an input and feature values for each mention, and no labels.
/// Only selected mentions count as antecedents and towards frequencies. The others keep the input that they
/// have among all mentions, so that any of them can be shown and predicted.
class Dataset {
public:
    /// Selects every mention.
    Dataset(const Corpus& corpus, const std::vector<Feature>& features);
    /// Narrows `all` to the paper's selection.
    Dataset(const Corpus& corpus, const std::vector<Feature>& features, const Dataset& all);

    [[nodiscard]] bool isSelected(int mention) const { return m_selected[mention]; }
    [[nodiscard]] const std::vector<ModelInput>& inputs() const { return m_inputs; }
    /// For each mention, a position in the feature's values.
    [[nodiscard]] const std::vector<std::uint8_t>& values(int feature) const { return m_values[feature]; }

    /// One input for each entity token of a text from outside the corpus.
    [[nodiscard]] std::vector<ModelInput> inputsFor(Tokens tokens) const;

private:
    void build(const Corpus& corpus, const std::vector<Feature>& features);

    std::vector<bool> m_selected;
    std::vector<ModelInput> m_inputs;
    std::vector<std::vector<std::uint8_t>> m_values;
    std::unordered_map<std::string, int> m_frequencies;
};

} // namespace rfs
