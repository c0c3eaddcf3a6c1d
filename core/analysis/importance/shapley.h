#pragma once

#include "core/analysis/importance/importance.h"
#include "core/storage/json.h"

namespace rfs {

/// Shapley values tell what each feature adds to each class's probability for one mention, in the model with the
/// paper's column order.
struct Shapley {
    static constexpr int kOrderings = 100;

    /// Over the orderings in which the features are revealed. The mean is the Shapley value.
    struct Contribution {
        std::string feature;
        std::string value; ///< The mention's.
        double mean = 0;
        std::array<double, 5> box{}; ///< Minimum, lower quartile, median, upper quartile, maximum.
    };
    struct Class {
        std::string label;
        double baseline = 0;    ///< Its mean probability over train.
        double probability = 0; ///< The baseline plus all means.
        std::vector<Contribution> contributions;
    };

    int mention = 0;
    std::vector<Class> classes;

    /// The half-width of an axis around zero that has room for every box.
    [[nodiscard]] double reach() const;
};

[[nodiscard]] Json toJson(const Shapley::Contribution& contribution);

/// A feature that is not yet revealed takes the values of the training mentions.
[[nodiscard]] Shapley shapleyValues(const LabelledCorpus& data, const Importance& importance, int mention);

/// A mention worth explaining where none is chosen: the scored one that is likeliest to be a pronoun.
[[nodiscard]] int exampleMention(const LabelledCorpus& data, const Importance& importance);

} // namespace rfs
