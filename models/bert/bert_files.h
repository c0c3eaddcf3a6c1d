#pragma once

#include "models/bert/word_piece.h"

namespace rfs::bert {

using neural::Transformer;
using neural::TransformerShape;
using neural::Weights;

inline constexpr const char* kBertWeightsFile = "model.safetensors";

/// A BertConfig holds the shape and the tokeniser of a BERT. It leaves out the weights, which are large and often not
/// needed.
struct BertConfig {
    /// Reads a folder as Hugging Face publishes it, or as save() wrote it. Throws an InputError if it holds no BERT.
    explicit BertConfig(const Path& folder);
    void save(const Path& folder) const;

    /// Adds the labels to the vocabulary.
    void addEntities(const std::vector<std::string>& labels);
    /// Weights of this shape. Labels that the file has no embedding for get the mean of their pieces'.
    [[nodiscard]] Weights readWeights(const Path& file) const;
    /// The arithmetic of one forward pass, in operations for each piece.
    [[nodiscard]] double operationsPerPiece() const;

    WordPiece tokeniser;
    TransformerShape shape;
};

} // namespace rfs::bert
