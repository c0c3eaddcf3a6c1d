#include "core/analysis/probing/moments.h"

#include <Eigen/Eigenvalues>

namespace rfs {

SecondMoments momentsOf(const Matrix& vectors)
{
    const double count = std::max(1, vectors.rows());
    SecondMoments moments{Eigen::RowVectorXd::Zero(vectors.columns()),
                          Eigen::MatrixXd::Zero(vectors.columns(), vectors.columns())};
    for (int row = 0; row < vectors.rows(); ++row) {
        moments.mean += asEigen(vectors).row(row).cast<double>();
    }
    moments.mean /= count;
    for (int first = 0; first < vectors.rows(); first += kRowsAtOnce) {
        const Eigen::MatrixXd block =
            asEigen(vectors).middleRows(first, std::min(kRowsAtOnce, vectors.rows() - first)).cast<double>().rowwise() -
            moments.mean;
        moments.covariance.noalias() += block.transpose() * block;
    }
    moments.covariance /= count;
    return moments;
}

Spectrum spectrumOf(const Eigen::MatrixXd& symmetric, double least)
{
    if (symmetric.size() == 0) {
        return {};
    }
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(symmetric);
    const Eigen::Index kept = (solver.eigenvalues().array() > least).count();
    return {solver.eigenvalues().tail(kept), solver.eigenvectors().rightCols(kept)};
}

} // namespace rfs
