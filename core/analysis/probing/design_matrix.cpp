#include "core/analysis/probing/design_matrix.h"

#include "core/base/containers.h"
#include "core/numeric/products.h"
#include "core/numeric/vectors.h"

#include <cmath>

namespace rfs {

DesignMatrix::DesignMatrix(const Matrix& vectors, Scaling scaling, ThreadTeam& team)
    : m_examples(vectors.rows()), m_means(vectors.columns()), m_scales(vectors.columns()),
      m_blocks((vectors.rows() + kBlockRows - 1) / kBlockRows), m_transposed(m_blocks.size())
{
    const int width = vectors.columns();
    std::vector<double> squares(width);
    for (int row = 0; row < m_examples; ++row) {
        for (int column = 0; column < width; ++column) {
            // Measured from the first row, so that a large mean does not swallow the variance.
            const double value = vectors[row][column] - vectors[0][column];
            m_means[column] += value;
            squares[column] += value * value;
        }
    }
    double meanVariance = 0;
    for (int column = 0; column < width; ++column) {
        const double shift = m_means[column] / m_examples;
        const double variance = squares[column] / m_examples - shift * shift;
        m_means[column] = shift + vectors[0][column];
        m_scales[column] = variance > 1e-20 ? 1 / std::sqrt(variance) : 1;
        meanVariance += variance / width;
    }
    if (scaling == Scaling::Common) {
        m_scales.assign(width, meanVariance > 1e-20 ? 1 / std::sqrt(meanVariance) : 1);
    }
    team.run(blocks(), [&](int index) {
        Matrix& block = m_blocks[index];
        block.resize(kBlockRows, paddedParameters());
        for (int row = 0; row < std::min(kBlockRows, m_examples - index * kBlockRows); ++row) {
            const float* vector = vectors[index * kBlockRows + row];
            for (int column = 0; column < width; ++column) {
                block[row][column] = static_cast<float>((vector[column] - m_means[column]) * m_scales[column]);
            }
            block[row][width] = 1;
        }
        m_transposed[index].resize(block.columns(), block.rows());
        transpose(block, m_transposed[index]);
    });
}

void DesignMatrix::forEachBlock(ThreadTeam& team, const std::function<void(int, int)>& work) const
{
    team.run(kSumLanes, [&](int lane) {
        for (int index = lane; index < blocks(); index += kSumLanes) {
            work(lane, index);
        }
    });
}

Matrix DesignMatrix::gram(ThreadTeam& team) const
{
    std::vector sums(kSumLanes, Matrix(paddedParameters(), paddedParameters()));
    forEachBlock(team,
                 [&](int lane, int index) { multiply(m_transposed[index], m_blocks[index], sums[lane], Into::Add); });
    for (int lane = 1; lane < kSumLanes; ++lane) {
        addScaled(sums[lane][0], 1, sums[0][0], sizeOf(sums[0]));
    }
    return sums[0];
}

void DesignMatrix::unscale(float* weights) const
{
    const int width = sizeOf(m_means);
    double bias = weights[width];
    for (int column = 0; column < width; ++column) {
        weights[column] = static_cast<float>(weights[column] * m_scales[column]);
        bias -= weights[column] * m_means[column];
    }
    weights[width] = static_cast<float>(bias);
}

} // namespace rfs
