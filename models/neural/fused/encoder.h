#pragma once

#include "models/neural/fused/gru.h"

#include <memory>

namespace rfs::neural::fused {

/// EmbeddedTexts are a shard of a batch, with its distinct words embedded once.
struct EmbeddedTexts {
    struct Text {
        int begin = 0; ///< In `tokens`.
        int length = 0;
        int firstTarget = 0; ///< The lowest and the highest position of a target.
        int lastTarget = 0;
    };
    struct Place {
        int text = 0;
        int token = 0;
    };

    std::vector<Text> texts;
    std::vector<Place> targets;
    std::vector<int> tokens; ///< Rows of `embedded`, text after text.
    Matrix embedded;         ///< After dropout.

    /// `length` tokens of a text, starting at `token`.
    [[nodiscard]] Sequence sequence(int text, int token, int length) const
    {
        return {length > 0 ? &tokens[texts[text].begin + token] : nullptr, length};
    }
};

/// An Encoder produces some of the columns that W_f reads. A network's encoders share nothing that they write, so each
/// can have a thread.
class Encoder {
public:
    virtual ~Encoder() = default;

    /// `encoded` has a row for each target.
    virtual void forward(const EmbeddedTexts& input, View encoded) = 0;
    /// Sets its parameters' gradients and adds to that of the embedded words, unless it has no rows.
    virtual void backward(const EmbeddedTexts& input, ConstView dEncoded, View dEmbedded) = 0;
    /// Writes the last weights of its attention, if it has any, at [target][token].
    virtual void writeAttention(const EmbeddedTexts& /*input*/, View /*attention*/) const {}
};

/// Half of c-RNN: the state of one direction at the target.
[[nodiscard]] std::unique_ptr<Encoder> makeStateEncoder(Parameters& parameters, Direction direction, int shard);
/// ConATT's x^(r): the target's embedding.
[[nodiscard]] std::unique_ptr<Encoder> makeTargetEncoder();

/// A Side is the text before the target, or the text after it.
enum class Side { Pre, Post };
/// ConATT's c^(pre) or c^(pos). An empty context gives zeros.
[[nodiscard]] std::unique_ptr<Encoder> makeContextEncoder(Parameters& parameters, Side side, int shard);

} // namespace rfs::neural::fused
