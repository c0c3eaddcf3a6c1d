#include "models/neural/fused/shard.h"

#include "core/numeric/products.h"

namespace rfs::neural::fused {

Shard::Shard(const Shape& shape, Parameters& parameters, int index)
    : m_shape(shape), m_index(index), m_size(paddedToLanes(shape.size)), m_width(paddedToLanes(shape.width)),
      m_embedding(shape.source == Source::Table ? &parameters.at("embedding") : nullptr),
      m_mix(parameters.at("representation")), m_output(parameters.at("output"))
{
    if (shape.architecture == Architecture::CentredRnn) {
        m_branches.push_back({makeStateEncoder(parameters, Direction::Forward, index), 0, m_size});
        m_branches.push_back({makeStateEncoder(parameters, Direction::Backward, index), m_size, m_size});
    } else if (shape.architecture == Architecture::ConAtt) {
        m_branches.push_back({makeContextEncoder(parameters, Side::Pre, index), 0, 2 * m_size});
        m_branches.push_back({makeContextEncoder(parameters, Side::Post, index), 2 * m_size + m_width, 2 * m_size});
        m_branches.push_back({makeTargetEncoder(), 2 * m_size, m_width});
    } else {
        m_branches.push_back({makeTargetEncoder(), 0, m_width});
    }
}

void Shard::embed(Batch texts, const Noise& noise)
{
    m_words.clear();
    m_vectors.clear();
    m_targets.clear();
    m_input.texts.clear();
    m_input.targets.clear();
    m_input.tokens.clear();
    for (const EncodedText* text : texts) {
        EmbeddedTexts::Text span{sizeOf(m_input.tokens), sizeOf(text->words), sizeOf(text->words), 0};
        for (int at = 0; at < span.length; ++at) {
            const int word = noise.read(text->words[at]);
            m_input.tokens.push_back(m_words.add(word));
            if (m_words.size() > sizeOf(m_vectors)) {
                m_vectors.push_back(m_embedding != nullptr ? m_embedding->value()[word] : text->vectors[at]);
            }
        }
        for (const Target& target : text->targets) {
            span.firstTarget = std::min(span.firstTarget, target.token);
            span.lastTarget = std::max(span.lastTarget, target.token);
            m_input.targets.push_back({sizeOf(m_input.texts), target.token});
            m_targets.push_back(target);
        }
        m_input.texts.push_back(span);
    }
    m_input.embedded.reset(m_words.size(), m_width);
    m_masks.resize(m_words.size());
    for (int number = 0; number < m_words.size(); ++number) {
        m_masks[number] = noise.wordMask(m_words[number]);
        addProduct(m_vectors[number], m_masks[number], m_input.embedded[number], m_width);
    }
}

void Shard::encode(int branch)
{
    Branch& part = m_branches[branch];
    part.encoded.resize(targets(), part.width);
    part.mixed.resize(targets(), m_size);
    part.encoder->forward(m_input, part.encoded);
    multiply(part.encoded, m_mix.transposed().view().rowBlock(part.column, part.width), part.mixed);
}

void Shard::classify(const Noise& noise)
{
    m_representation.reset(targets(), m_size);
    for (const Branch& part : m_branches) {
        addScaled(part.mixed[0], 1, m_representation[0], sizeOf(m_representation));
    }
    rectify(m_representation[0], sizeOf(m_representation));
    m_dropped.reset(targets(), m_size);
    for (int row = 0; row < targets(); ++row) {
        addProduct(m_representation[row], noise.exampleMask(m_targets[row].example), m_dropped[row], m_size);
    }
    m_probabilities.resize(targets(), m_output.value().rows());
    multiply(m_dropped, m_output.transposed(), m_probabilities);
    for (int row = 0; row < targets(); ++row) {
        softmax({m_probabilities[row], static_cast<std::size_t>(m_shape.classes)});
    }
}

void Shard::writeOutputs(Outputs& outputs, int firstRow) const
{
    const auto rows = [&](Matrix& matrix) { return matrix.view().rowBlock(firstRow, targets()); };
    copy(m_representation.view().columnBlock(0, m_shape.size), rows(outputs.representation));
    copy(m_probabilities.view().columnBlock(0, m_shape.classes), rows(outputs.probabilities));
    // The first two branches are the recurrent ones, and their columns come in parts of one size.
    const int parts = m_shape.stateWidth() / m_shape.size;
    for (int part = 0; part < parts; ++part) {
        copy(m_branches[part / (parts / 2)].encoded.view().columnBlock(part % (parts / 2) * m_size, m_shape.size),
             rows(outputs.state).columnBlock(part * m_shape.size, m_shape.size));
    }
    for (const Branch& part : m_branches) {
        part.encoder->writeAttention(m_input, rows(outputs.attention));
    }
}

double Shard::backwardFromLoss(const Noise& noise, float weight)
{
    double loss = 0;
    Matrix& dLogits = m_probabilities;
    for (int row = 0; row < targets(); ++row) {
        float& gold = dLogits[row][m_targets[row].label];
        loss -= m_targets[row].weight * std::log(gold + 1e-30F);
        const float scale = weight * m_targets[row].weight;
        gold -= 1;
        std::transform(dLogits[row], dLogits[row] + m_shape.classes, dLogits[row], [&](float d) { return d * scale; });
    }
    // The rows of padded classes keep their zeros.
    multiplyTransposed(dLogits, m_dropped, m_output.gradient(m_index).view().rowBlock(0, m_shape.classes));
    multiply(dLogits, m_output.value().view().rowBlock(0, m_shape.classes), m_dropped);
    for (int row = 0; row < targets(); ++row) {
        rectifyBackward(m_representation[row], noise.exampleMask(m_targets[row].example), m_dropped[row], m_size);
    }
    return loss;
}

void Shard::backward(int branch)
{
    Branch& part = m_branches[branch];
    part.dEncoded.resize(targets(), part.width);
    part.dEmbedded.reset(m_shape.source == Source::Frozen ? 0 : m_words.size(), m_width);
    multiplyTransposed(m_dropped, part.encoded, m_mix.gradient(m_index).view().columnBlock(part.column, part.width));
    multiply(m_dropped, m_mix.value().view().columnBlock(part.column, part.width), part.dEncoded);
    part.encoder->backward(m_input, part.dEncoded, part.dEmbedded);
}

void Shard::addEmbeddingGradient(int number, float* to) const
{
    for (const Branch& part : m_branches) {
        addProduct(part.dEmbedded[number], m_masks[number], to, m_width);
    }
}

} // namespace rfs::neural::fused
