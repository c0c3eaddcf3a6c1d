#pragma once

#include "core/base/thread_team.h"
#include "core/numeric/matrix.h"

namespace rfs {

/// Scaling says how the columns are standardised before a fit.
enum class Scaling {
    EachColumn,
    Common, ///< One factor for all, so that a column which hardly varies stays small.
};

/// A DesignMatrix holds vectors made ready for linear fits: standardised, with a constant column after them, padded
/// with zeros, and cut into blocks that fit the cache. Each block is kept both ways round, for the two products of a
/// pass.
class DesignMatrix {
public:
    static constexpr int kBlockRows = 256;

    DesignMatrix(const Matrix& vectors, Scaling scaling, ThreadTeam& team);

    [[nodiscard]] int examples() const { return m_examples; }
    /// The vectors' length and one for the constant.
    [[nodiscard]] int parameters() const { return static_cast<int>(m_means.size()) + 1; }
    [[nodiscard]] int paddedParameters() const { return paddedToLanes(parameters()); }
    [[nodiscard]] int blocks() const { return static_cast<int>(m_blocks.size()); }
    [[nodiscard]] const Matrix& block(int index) const { return m_blocks[index]; }
    [[nodiscard]] const Matrix& transposedBlock(int index) const { return m_transposed[index]; }

    /// XᵀX, padded.
    [[nodiscard]] Matrix gram(ThreadTeam& team) const;
    /// Turns weights for the standardised columns into weights for the original vectors, in place.
    void unscale(float* weights) const;

    /// Calls work(lane, block) for every block. A lane's blocks come in order on one thread, so that sums kept per
    /// lane do not depend on the number of threads.
    static constexpr int kSumLanes = 16;
    void forEachBlock(ThreadTeam& team, const std::function<void(int, int)>& work) const;

private:
    int m_examples;
    std::vector<double> m_means;
    std::vector<double> m_scales;
    std::vector<Matrix> m_blocks;
    std::vector<Matrix> m_transposed;
};

} // namespace rfs
