#pragma once

#include "core/numeric/vectors.h"
#include "models/neural/weights.h"

namespace rfs::neural::fused {

/// A Parameter is a weight matrix with its gradient and Adam's moments. Each part of a side is padded with zeros to a
/// multiple of kLanes. A padded unit outputs zero and gets a zero gradient, so it stays zero and the kernels need no
/// tails.
class Parameter {
public:
    /// With no shards it keeps neither a gradient nor a transposed copy, which suits the embedding table.
    Parameter(WeightSpec spec, const Matrix& weights, int shards);

    [[nodiscard]] const Matrix& value() const { return m_value; }
    /// A product wants its right operand with the outputs as columns.
    [[nodiscard]] const Matrix& transposed() const { return m_transposed; }
    /// Where one shard of the batch writes its gradient; allocate() comes first.
    [[nodiscard]] Matrix& gradient(int shard) { return m_gradients[shard]; }

    /// Makes room for what only training needs.
    void allocate();
    /// Adds the gradients of the first `shards` shards up in that of shard 0.
    void sumGradients(int shards);
    void update(const AdamStep& step);
    /// For the embedding table.
    void updateRow(const AdamStep& step, int row, const float* gradient);

    /// A matrix of this parameter's shape without the padding.
    [[nodiscard]] Matrix unpadded(const Matrix& padded) const;

private:
    /// Calls visit(row, column, padded row, padded column, length) for each stretch without padding.
    template <typename Visit>
    void forEachStretch(const Visit& visit) const;
    [[nodiscard]] int rowsPerPart() const;
    void refreshTransposed();

    WeightSpec m_spec;
    Matrix m_value;
    Matrix m_transposed;
    Matrix m_mean;
    Matrix m_square;
    std::vector<Matrix> m_gradients;
};

using Parameters = std::map<std::string, Parameter>;

} // namespace rfs::neural::fused
