#pragma once

#include "core/analysis/probing/logistic_regression.h"

#include <cstdint>

namespace rfs {

/// A Perceptron is a small probe with standardised inputs and one hidden layer of rectified units, which Adam trains
/// for a fixed time.
class Perceptron {
public:
    static constexpr int kHidden = 64;

    Perceptron(const Matrix& vectors, const ProbeTarget& target, std::uint64_t seed, const Progress& progress);
    [[nodiscard]] Matrix probabilities(const Matrix& vectors) const;

private:
    struct Pass {
        Matrix inputs; ///< With a constant column for the bias, as the hidden layer has.
        Matrix hidden;
        Matrix outputs;
    };
    void standardise(const Matrix& vectors);
    void forward(const Matrix& vectors, std::span<const int> rows, Pass& pass) const;

    int m_classes;
    std::vector<float> m_means;
    std::vector<float> m_scales;
    Matrix m_first; ///< Inputs as rows.
    Matrix m_second;
};

} // namespace rfs
