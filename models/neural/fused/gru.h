#pragma once

#include "models/neural/fused/distinct.h"
#include "models/neural/fused/kernels.h"
#include "models/neural/fused/parameter.h"

namespace rfs::neural::fused {

/// A GRU reads its text in one of these directions.
enum class Direction { Forward = 1, Backward = -1 };

/// A Sequence is a stretch of words, each given as its row among the embedded words. It may be empty.
struct Sequence {
    const int* first = nullptr; ///< A backward GRU walks down from here.
    int length = 0;
};

/// A Gru runs one direction of a GRU over ragged sequences, without padding. States are stored time step by time step,
/// the longest sequence first, so that each step is one product over adjacent rows.
class Gru {
public:
    /// `encoder` is the start of its parameters' names.
    Gru(Parameters& parameters, const std::string& encoder, Direction direction, int shard);

    void forward(const std::vector<Sequence>& sequences, ConstView embedded);
    [[nodiscard]] const Matrix& states() const { return m_states; }
    /// The row of the state that a sequence reaches after reading `step` + 1 words.
    [[nodiscard]] int rowOf(int sequence, int step) const { return m_firstRows[step] + m_ranks[sequence]; }

    /// Zeros in the shape of states(), for the caller to add the states' gradient to before backward().
    [[nodiscard]] Matrix& resetGradient();
    /// Sets the parameters' gradients and adds to that of the embedded words, unless it has no rows.
    void backward(View dEmbedded);

private:
    void layOut(const std::vector<Sequence>& sequences);
    [[nodiscard]] int steps() const { return sizeOf(m_firstRows) - 1; }
    [[nodiscard]] View rowsAt(Matrix& matrix, int step, int from) const;
    [[nodiscard]] GruStep stepAt(int step);

    Parameter& m_input;
    Parameter& m_hidden;
    Parameter& m_inputBias;
    Parameter& m_hiddenBias;
    Direction m_direction;
    int m_shard;
    int m_size;

    std::vector<int> m_order;
    std::vector<int> m_ranks;
    std::vector<int> m_firstRows; ///< Of each step, and the end of the last.
    Distinct m_words;             ///< The embedded words that this GRU reads.
    std::vector<int> m_types;     ///< For each row, its number in m_words.
    Matrix m_embedded;
    Matrix m_projected;
    Matrix m_gates;
    Matrix m_states;
    Matrix m_dStates;
    Matrix m_initial; ///< One row of zeros, then one that takes their unwanted gradient.
};

} // namespace rfs::neural::fused
