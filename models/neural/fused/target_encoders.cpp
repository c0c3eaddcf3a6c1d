#include "models/neural/fused/encoder.h"

// The encoders that read a single vector at the target.
namespace rfs::neural::fused {
namespace {

class StateEncoder final : public Encoder {
public:
    StateEncoder(Parameters& parameters, Direction direction, int shard)
        : m_gru(parameters, "text", direction, shard), m_forward(direction == Direction::Forward)
    {
    }

    void forward(const EmbeddedTexts& input, View encoded) override
    {
        // Nothing reads the states beyond the last target in this direction.
        m_sequences.clear();
        for (int text = 0; text < sizeOf(input.texts); ++text) {
            const EmbeddedTexts::Text& span = input.texts[text];
            m_sequences.push_back(m_forward ? input.sequence(text, 0, span.lastTarget + 1)
                                            : input.sequence(text, span.length - 1, span.length - span.firstTarget));
        }
        m_gru.forward(m_sequences, input.embedded);
        for (int target = 0; target < encoded.rows; ++target) {
            std::copy_n(m_gru.states()[rowOf(input, target)], encoded.columns, encoded[target]);
        }
    }

    void backward(const EmbeddedTexts& input, ConstView dEncoded, View dEmbedded) override
    {
        Matrix& dStates = m_gru.resetGradient();
        for (int target = 0; target < dEncoded.rows; ++target) {
            addScaled(dEncoded[target], 1, dStates[rowOf(input, target)], dEncoded.columns);
        }
        m_gru.backward(dEmbedded);
    }

private:
    [[nodiscard]] int rowOf(const EmbeddedTexts& input, int target) const
    {
        const auto [text, token] = input.targets[target];
        return m_gru.rowOf(text, m_forward ? token : input.texts[text].length - 1 - token);
    }

    Gru m_gru;
    bool m_forward;
    std::vector<Sequence> m_sequences;
};

class TargetEncoder final : public Encoder {
public:
    void forward(const EmbeddedTexts& input, View encoded) override
    {
        for (int target = 0; target < encoded.rows; ++target) {
            std::copy_n(input.embedded[wordOf(input, target)], encoded.columns, encoded[target]);
        }
    }

    void backward(const EmbeddedTexts& input, ConstView dEncoded, View dEmbedded) override
    {
        for (int target = 0; target < dEncoded.rows && dEmbedded.rows > 0; ++target) {
            addScaled(dEncoded[target], 1, dEmbedded[wordOf(input, target)], dEncoded.columns);
        }
    }

private:
    static int wordOf(const EmbeddedTexts& input, int target)
    {
        const auto [text, token] = input.targets[target];
        return input.tokens[input.texts[text].begin + token];
    }
};

} // namespace

std::unique_ptr<Encoder> makeStateEncoder(Parameters& parameters, Direction direction, int shard)
{
    return std::make_unique<StateEncoder>(parameters, direction, shard);
}

std::unique_ptr<Encoder> makeTargetEncoder()
{
    return std::make_unique<TargetEncoder>();
}

} // namespace rfs::neural::fused
