#pragma once

#include "core/numeric/vectors.h"
#include "models/neural/weights.h"

#include <memory>

namespace rfs::neural {

/// A TransformerShape gives the sizes of a transformer's parts.
struct TransformerShape {
    int words = 0;
    int width = 0;
    int layers = 0;
    int heads = 0;
    int inner = 0; ///< Of the feed-forward part.
    int positions = 0;
    double epsilon = 0; ///< Of layer normalisation.
};

/// A sequence of word pieces' ids, with its two markers.
using Pieces = std::vector<int>;

/// A Transformer does BERT's arithmetic, in LibTorch. Sequences are packed without padding: a result has a row for each
/// piece of each sequence, in their order. It is fastest where sequences of equal length are neighbours.
class Transformer {
public:
    virtual ~Transformer() = default;

    // These three compute in float32, on the calling thread alone. Several threads may call them at once.
    /// The last layer's states.
    [[nodiscard]] virtual Matrix encode(std::span<const Pieces> sequences) const = 0;
    /// The embeddings, and the states of each layer up to `last`.
    [[nodiscard]] virtual std::vector<Matrix> encodeLayers(std::span<const Pieces> sequences, int last) const = 0;
    /// A row for each head of a layer, counted from 0: how much one piece attends to each.
    [[nodiscard]] virtual Matrix attention(const Pieces& sequence, int layer, int piece) const = 0;

    /// Starts a step of learning, with dropout drawn from `seed`. Returns the last layer's states.
    virtual Matrix forward(std::span<const Pieces> sequences, std::uint64_t seed, int threads) = 0;
    /// Goes back from the gradient of those states,
    virtual void backward(const Matrix& gradient) = 0;
    /// or from the mean loss of guessing the `wanted` pieces at some of their rows, which it returns.
    virtual double backwardFromMasked(const std::vector<int>& rows, const std::vector<int>& wanted) = 0;
    /// Ends the step.
    virtual void update(const AdamStep& step) = 0;

    /// What a checkpoint holds: the weights, and Adam's two moments.
    enum class Part { Values, Means, Squares };
    [[nodiscard]] virtual Weights get(Part part) const = 0;
    virtual void set(Part part, const Weights& weights) = 0;
};

/// The weights have the names that transformers' BertForMaskedLM gives them. A vector is one row.
[[nodiscard]] std::unique_ptr<Transformer> makeTransformer(const TransformerShape& shape, const Weights& weights);

} // namespace rfs::neural
