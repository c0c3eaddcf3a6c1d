#pragma once

#include "core/base/progress.h"
#include "core/numeric/matrix.h"

namespace rfs {

/// A FeatureTable holds examples as rows of ordinal feature values.
struct FeatureTable {
    Matrix rows;
    std::vector<int> labels;
    std::vector<int> entries; ///< Folds keep the rows of an entry together.
    int classes = 0;
};

/// A TableFit holds a learner's answers to some queries.
struct TableFit {
    Matrix probabilities; ///< A row for each query.
    int rounds = 0;
};

/// Learns from a table and answers some rows. With 0 rounds, it finds their number by cross-validation.
using TableLearner =
    std::function<TableFit(const FeatureTable& train, const Matrix& queries, int rounds, int seed, const Work&)>;

} // namespace rfs
