#include "models/neural/fused/parameter.h"

#include "core/base/containers.h"
#include "core/numeric/products.h"

namespace rfs::neural::fused {

int Parameter::rowsPerPart() const
{
    const bool isVector = m_spec.name.ends_with("bias") || m_spec.name.ends_with("vector");
    return isVector ? 1 : paddedToLanes(m_spec.rows.length);
}

template <typename Visit>
void Parameter::forEachStretch(const Visit& visit) const
{
    const int paddedRows = rowsPerPart();
    for (int row = 0; row < m_spec.rows.total(); ++row) {
        int column = 0;
        int paddedColumn = 0;
        for (const int length : m_spec.parts) {
            visit(row, column, row / m_spec.rows.length * paddedRows + row % m_spec.rows.length, paddedColumn, length);
            column += length;
            paddedColumn += paddedToLanes(length);
        }
    }
}

Parameter::Parameter(WeightSpec spec, const Matrix& weights, int shards)
    : m_spec(std::move(spec)),
      m_value(m_spec.rows.parts * rowsPerPart(),
              std::transform_reduce(m_spec.parts.begin(), m_spec.parts.end(), 0, std::plus(), paddedToLanes)),
      m_gradients(shards)
{
    forEachStretch([&](int row, int column, int paddedRow, int paddedColumn, int length) {
        std::copy_n(weights[row] + column, length, m_value[paddedRow] + paddedColumn);
    });
    refreshTransposed();
}

Matrix Parameter::unpadded(const Matrix& padded) const
{
    Matrix result(m_spec.rows.total(), m_spec.columns());
    forEachStretch([&](int row, int column, int paddedRow, int paddedColumn, int length) {
        std::copy_n(padded[paddedRow] + paddedColumn, length, result[row] + column);
    });
    return result;
}

void Parameter::refreshTransposed()
{
    if (m_value.rows() > 1 && !m_gradients.empty()) {
        m_transposed.resize(m_value.columns(), m_value.rows());
        transpose(m_value, m_transposed);
    }
}

void Parameter::allocate()
{
    m_mean.resize(m_value.rows(), m_value.columns());
    m_square.resize(m_value.rows(), m_value.columns());
    for (Matrix& gradient : m_gradients) {
        gradient.resize(m_value.rows(), m_value.columns());
    }
}

void Parameter::sumGradients(int shards)
{
    for (int shard = 1; shard < shards; ++shard) {
        addScaled(m_gradients[shard][0], 1, m_gradients[0][0], sizeOf(m_value));
    }
}

void Parameter::update(const AdamStep& step)
{
    applyAdam(step, m_gradients[0][0], m_mean[0], m_square[0], m_value[0], sizeOf(m_value));
    refreshTransposed();
}

void Parameter::updateRow(const AdamStep& step, int row, const float* gradient)
{
    applyAdam(step, gradient, m_mean[row], m_square[row], m_value[row], m_value.columns());
}

} // namespace rfs::neural::fused
