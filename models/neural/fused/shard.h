#pragma once

#include "models/neural/fused/encoder.h"
#include "models/neural/network.h"

namespace rfs::neural::fused {

/// A Shard makes one pass over some texts of a batch, in the order of its methods. Those that take a branch may run
/// side by side for different branches. Its buffers only ever grow, so training soon stops allocating.
class Shard {
public:
    Shard(const Shape& shape, Parameters& parameters, int index);

    [[nodiscard]] int branches() const { return sizeOf(m_branches); }
    [[nodiscard]] int targets() const { return sizeOf(m_targets); }

    void embed(Batch texts, const Noise& noise);
    void encode(int branch);
    /// Equations 4 and 5.
    void classify(const Noise& noise);
    /// Writes this shard's rows, from `firstRow` on.
    void writeOutputs(Outputs& outputs, int firstRow) const;

    /// Goes back from the loss, scaled by `weight`, to R. Returns the unscaled loss.
    double backwardFromLoss(const Noise& noise, float weight);
    void backward(int branch);

    /// The distinct words, and a way to add the gradient of one's embedding to a row.
    [[nodiscard]] const Distinct& words() const { return m_words; }
    void addEmbeddingGradient(int number, float* to) const;

private:
    /// An encoder with the columns of W_f that read it.
    struct Branch {
        std::unique_ptr<Encoder> encoder;
        int column = 0;
        int width = 0;
        Matrix encoded;
        Matrix mixed; ///< Its share of W_f [...].
        Matrix dEncoded;
        Matrix dEmbedded;
    };

    Shape m_shape;
    int m_index;
    int m_size;                   ///< Padded.
    int m_width;                  ///< Padded.
    const Parameter* m_embedding; ///< Null if the texts bring their vectors.
    Parameter& m_mix;
    Parameter& m_output;
    std::vector<Branch> m_branches;

    EmbeddedTexts m_input;
    std::vector<Target> m_targets;
    Distinct m_words;
    std::vector<const float*> m_vectors;
    std::vector<const float*> m_masks;
    Matrix m_representation;
    Matrix m_dropped; ///< R after dropout; later its gradient.
    Matrix m_probabilities;
};

} // namespace rfs::neural::fused
