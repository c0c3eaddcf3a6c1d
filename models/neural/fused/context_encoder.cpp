#include "core/numeric/products.h"
#include "models/neural/fused/encoder.h"

namespace rfs::neural::fused {
namespace {

/// The contexts on one side of a text's targets all start at the same edge of the text. So the GRU that reads
/// inwards from that edge runs once for the text, and its half of W_a h once for each token. Only the GRU that
/// reads outwards from the target runs for every target.
class ContextEncoder final : public Encoder {
public:
    ContextEncoder(Parameters& parameters, const std::string& name, bool pre, int shard)
        : m_inward{Gru(parameters, name, pre ? Direction::Forward : Direction::Backward, shard)},
          m_outward{Gru(parameters, name, pre ? Direction::Backward : Direction::Forward, shard)},
          m_weight(parameters.at(name + ".attention.weight")), m_vector(parameters.at(name + ".attention.vector")),
          m_pre(pre), m_shard(shard), m_size(m_vector.value().columns())
    {
        (pre ? m_outward : m_inward).column = m_size;
    }

    void forward(const EmbeddedTexts& input, View encoded) override
    {
        runGrus(input);
        m_alphas.clear();
        for (int target = 0; target < encoded.rows; ++target) {
            const std::size_t first = m_alphas.size();
            forEachToken(input, target, [&](int inward, int outward) {
                m_alphas.push_back(
                    attentionScore(m_outward.scored[outward], m_inward.scored[inward], m_vector.value()[0], m_size));
            });
            softmax(std::span(m_alphas).subspan(first)); // Equation 2.
            std::fill_n(encoded[target], encoded.columns, 0.0F);
            std::size_t at = first;
            forEachToken(input, target, [&](int inward, int outward) { // Equation 3.
                addScaled(m_inward.gru.states()[inward], m_alphas[at], encoded[target] + m_inward.column, m_size);
                addScaled(m_outward.gru.states()[outward], m_alphas[at++], encoded[target] + m_outward.column, m_size);
            });
        }
        m_encoded = encoded;
    }

    void backward(const EmbeddedTexts& input, ConstView dEncoded, View dEmbedded) override
    {
        Matrix& dInward = m_inward.gru.resetGradient();
        Matrix& dOutward = m_outward.gru.resetGradient();
        Matrix& dVector = m_vector.gradient(m_shard);
        dVector.reset(1, m_size);
        m_inward.scored.reset(dInward.rows(), m_size); // Both `scored` turn into their own gradients.
        std::size_t at = 0;
        for (int target = 0; target < dEncoded.rows; ++target) {
            const float* dIn = dEncoded[target] + m_inward.column;
            const float* dOut = dEncoded[target] + m_outward.column;
            const float mean = dot(dEncoded[target], m_encoded[target], dEncoded.columns); // Σ α dα
            forEachToken(input, target, [&](int inward, int outward) {
                const float alpha = m_alphas[at++];
                const float dAlpha = dot(dIn, m_inward.gru.states()[inward], m_size) +
                                     dot(dOut, m_outward.gru.states()[outward], m_size);
                addScaled(dIn, alpha, dInward[inward], m_size);
                addScaled(dOut, alpha, dOutward[outward], m_size);
                attentionScoreBackward(alpha * (dAlpha - mean), m_outward.scored[outward], m_vector.value()[0],
                                       m_inward.scored[inward], dVector[0], m_size);
            });
        }
        backwardHalf(m_outward, dOutward, dEmbedded);
        backwardHalf(m_inward, dInward, dEmbedded);
    }

    void writeAttention(const EmbeddedTexts& input, View attention) const override
    {
        std::size_t at = 0;
        for (int target = 0; target < attention.rows; ++target) {
            for (int distance = 1; distance <= m_outward.sequences[target].length; ++distance) {
                attention[target][input.targets[target].token + (m_pre ? -distance : distance)] = m_alphas[at++];
            }
        }
    }

private:
    struct Half {
        Gru gru;
        int column = 0; ///< Where its states stand in h = [forward, backward].
        std::vector<Sequence> sequences;
        Matrix scored; ///< Its share of W_a h.
    };

    void runGrus(const EmbeddedTexts& input)
    {
        m_inward.sequences.clear();
        for (int text = 0; text < sizeOf(input.texts); ++text) {
            const EmbeddedTexts::Text& span = input.texts[text];
            m_inward.sequences.push_back(
                m_pre ? input.sequence(text, 0, span.lastTarget)
                      : input.sequence(text, span.length - 1, span.length - 1 - span.firstTarget));
        }
        m_outward.sequences.clear();
        for (const auto [text, token] : input.targets) {
            m_outward.sequences.push_back(m_pre
                                              ? input.sequence(text, token - 1, token)
                                              : input.sequence(text, token + 1, input.texts[text].length - 1 - token));
        }
        for (Half* half : {&m_inward, &m_outward}) {
            half->gru.forward(half->sequences, input.embedded);
            half->scored.resize(half->gru.states().rows(), m_size);
            multiply(half->gru.states(), m_weight.transposed().view().rowBlock(half->column, m_size), half->scored);
        }
    }

    void backwardHalf(Half& half, Matrix& dStates, View dEmbedded)
    {
        multiply(half.scored, m_weight.value().view().columnBlock(half.column, m_size), dStates, Into::Add);
        multiplyTransposed(half.scored, half.gru.states(),
                           m_weight.gradient(m_shard).view().columnBlock(half.column, m_size));
        half.gru.backward(dEmbedded);
    }

    /// Visits the context from the target outwards, with each token's rows in the two GRUs.
    template <typename Visit>
    void forEachToken(const EmbeddedTexts& input, int target, const Visit& visit) const
    {
        const int length = m_outward.sequences[target].length;
        for (int step = 0; step < length; ++step) {
            visit(m_inward.gru.rowOf(input.targets[target].text, length - 1 - step), m_outward.gru.rowOf(target, step));
        }
    }

    Half m_inward;
    Half m_outward;
    Parameter& m_weight;
    Parameter& m_vector;
    bool m_pre;
    int m_shard;
    int m_size;
    std::vector<float> m_alphas; ///< Target after target, in the order of forEachToken().
    ConstView m_encoded;
};

} // namespace

std::unique_ptr<Encoder> makeContextEncoder(Parameters& parameters, Side side, int shard)
{
    return std::make_unique<ContextEncoder>(parameters, side == Side::Pre ? "pre" : "post", side == Side::Pre, shard);
}

} // namespace rfs::neural::fused
