#pragma once

#include "core/numeric/matrix.h"

namespace rfs::ensemble {

/// A Pooling is a weighted geometric mean of several models' probabilities, times a factor for each class.
struct Pooling {
    std::vector<float> weights; ///< For each model.
    std::vector<float> offsets; ///< For each class, as logarithms.

    /// Each member has a row for each example.
    [[nodiscard]] Matrix apply(const std::vector<Matrix>& members) const;
};

/// The pooling under which the labels are likeliest, held near the plain mean where they are few.
[[nodiscard]] Pooling fitPooling(const std::vector<Matrix>& members, const std::vector<int>& labels);

/// The offsets that give the highest macro-F1 if these probabilities are true. Counting expected hits, not real ones,
/// keeps a class with a dozen examples from being fitted to their luck.
[[nodiscard]] std::vector<float> offsetsForMacroF1(const Matrix& probabilities);

} // namespace rfs::ensemble
