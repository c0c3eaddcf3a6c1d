#pragma once

// For this folder's .cpp files only, because Eigen is private to core.

#include "core/numeric/matrix.h"

#include <Eigen/Core>

namespace rfs {

using FloatRows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
inline constexpr int kRowsAtOnce = 1024;

[[nodiscard]] inline Eigen::Map<const FloatRows> asEigen(const Matrix& matrix)
{
    return {matrix[0], matrix.rows(), matrix.columns()};
}

/// SecondMoments are the mean and the covariance of some vectors.
struct SecondMoments {
    Eigen::RowVectorXd mean;
    Eigen::MatrixXd covariance;
};
/// In double precision, over the rows.
[[nodiscard]] SecondMoments momentsOf(const Matrix& vectors);

/// A Spectrum holds the eigenvalues and eigenvectors of a symmetric matrix.
struct Spectrum {
    Eigen::VectorXd values;  ///< Ascending.
    Eigen::MatrixXd vectors; ///< As columns.
};
/// The eigenvalues of a symmetric matrix that exceed `least`, with their vectors.
[[nodiscard]] Spectrum spectrumOf(const Eigen::MatrixXd& symmetric, double least);

} // namespace rfs
