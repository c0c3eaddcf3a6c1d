#include "models/neural/fused/gru.h"

#include "core/numeric/products.h"

#include <numeric>

namespace rfs::neural::fused {
namespace {

Parameter& gruParameter(Parameters& parameters, const std::string& encoder, Direction direction, const char* name)
{
    return parameters.at(encoder + (direction == Direction::Forward ? ".forward." : ".backward.") + name);
}

} // namespace

Gru::Gru(Parameters& parameters, const std::string& encoder, Direction direction, int shard)
    : m_input(gruParameter(parameters, encoder, direction, "input")),
      m_hidden(gruParameter(parameters, encoder, direction, "hidden")),
      m_inputBias(gruParameter(parameters, encoder, direction, "input_bias")),
      m_hiddenBias(gruParameter(parameters, encoder, direction, "hidden_bias")), m_direction(direction), m_shard(shard),
      m_size(m_hidden.value().columns()), m_initial(2, m_size)
{
}

void Gru::layOut(const std::vector<Sequence>& sequences)
{
    m_order.resize(sequences.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    std::sort(m_order.begin(), m_order.end(),
              [&](int a, int b) { return std::pair(-sequences[a].length, a) < std::pair(-sequences[b].length, b); });
    m_ranks.resize(sequences.size());
    for (int rank = 0; rank < sizeOf(m_order); ++rank) {
        m_ranks[m_order[rank]] = rank;
    }
    m_words.clear();
    m_types.clear();
    m_firstRows.assign(1, 0);
    for (std::ptrdiff_t step = 0; !m_order.empty() && step < sequences[m_order[0]].length; ++step) {
        for (int rank = 0; rank < sizeOf(m_order) && step < sequences[m_order[rank]].length; ++rank) {
            m_types.push_back(m_words.add(sequences[m_order[rank]].first[step * static_cast<int>(m_direction)]));
        }
        m_firstRows.push_back(sizeOf(m_types));
    }
}

/// The rows at step `from` of the sequences that are still running at `step`.
View Gru::rowsAt(Matrix& matrix, int step, int from) const
{
    return matrix.view().rowBlock(m_firstRows[from], m_firstRows[step + 1] - m_firstRows[step]);
}

GruStep Gru::stepAt(int step)
{
    const View gates = rowsAt(m_gates, step, step);
    const View previous = step > 0 ? rowsAt(m_states, step, step - 1) : View{m_initial[0], gates.rows, m_size, 0};
    return {m_size, &m_types[m_firstRows[step]], m_projected, gates, previous};
}

void Gru::forward(const std::vector<Sequence>& sequences, ConstView embedded)
{
    layOut(sequences);
    m_embedded.resize(m_words.size(), embedded.columns);
    m_projected.resize(m_words.size(), 3 * m_size);
    for (int type = 0; type < m_words.size(); ++type) {
        std::copy_n(embedded[m_words[type]], embedded.columns, m_embedded[type]);
        std::copy_n(m_inputBias.value()[0], 3 * m_size, m_projected[type]);
    }
    multiply(m_embedded, m_input.transposed(), m_projected, Into::Add);

    // One more line than the four gates need: rows a power of two apart would crowd the same few cache sets.
    m_gates.resize(sizeOf(m_types), 4 * m_size + kLanes);
    m_states.resize(sizeOf(m_types), m_size);
    for (int step = 0; step < steps(); ++step) {
        const GruStep rows = stepAt(step);
        // The first step starts from zeros, and a product over no rows writes just that.
        multiply(rows.previous, m_hidden.transposed().view().rowBlock(0, step > 0 ? m_size : 0),
                 rows.gates.columnBlock(0, 3 * m_size));
        gruForward(rows, m_hiddenBias.value()[0], rowsAt(m_states, step, step));
    }
}

Matrix& Gru::resetGradient()
{
    m_dStates.reset(m_states.rows(), m_size);
    return m_dStates;
}

void Gru::backward(View dEmbedded)
{
    const int width = 3 * m_size;
    Matrix& dHidden = m_hidden.gradient(m_shard);
    Matrix& dInputBias = m_inputBias.gradient(m_shard);
    Matrix& dHiddenBias = m_hiddenBias.gradient(m_shard);
    dHidden.reset(width, m_size);
    dInputBias.reset(1, width);
    dHiddenBias.reset(1, width);
    m_projected.reset(m_words.size(), width); // From here on it holds its own gradient.
    for (int step = steps() - 1; step >= 0; --step) {
        const GruStep rows = stepAt(step);
        const View dPrevious =
            step > 0 ? rowsAt(m_dStates, step, step - 1) : View{m_initial[1], rows.gates.rows, m_size, 0};
        gruBackward(rows, rowsAt(m_dStates, step, step), dPrevious, dHiddenBias[0] + width - m_size);
        if (step > 0) {
            const ConstView dGates = rows.gates.columnBlock(0, width);
            multiply(dGates, m_hidden.value(), dPrevious, Into::Add);
            multiplyTransposed(dGates, rows.previous, dHidden, Into::Add);
        }
    }

    multiplyTransposed(m_projected, m_embedded, m_input.gradient(m_shard));
    for (int type = 0; type < m_words.size(); ++type) {
        addScaled(m_projected[type], 1, dInputBias[0], width);
    }
    if (dEmbedded.rows > 0) {
        multiply(m_projected, m_input.value(), m_embedded);
        for (int type = 0; type < m_words.size(); ++type) {
            addScaled(m_embedded[type], 1, dEmbedded[m_words[type]], dEmbedded.columns);
        }
    }
    std::copy_n(dInputBias[0], width - m_size, dHiddenBias[0]); // The reset and update gates add both biases alike.
}

} // namespace rfs::neural::fused
