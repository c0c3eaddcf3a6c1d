#pragma once

#include "core/learning/decision_tree.h"
#include "core/learning/model.h"

namespace rfs {

/// An Explanation tells what each token of a text contributes to one prediction.
struct Explanation {
    enum class Method { Attention, Occlusion, Path };

    Method method = Method::Occlusion;
    /// For each token, from 0 to 1. Under occlusion it is the size of the change.
    std::vector<float> weights;
    /// Occlusion only: how far the predicted class's probability falls when the token is hidden.
    /// Negative if the token speaks against the prediction.
    std::vector<float> changes;
    /// If it is the attention of a transformer's head: which. The weights are then one softmax over the whole text.
    std::optional<Head> head;
    /// For a tree, whose weights are all 0: the way from its root to a leaf.
    std::vector<TreeStep> path;
};

/// A tree's path, or attention where the model offers it. Otherwise occlusion: each token in turn, the target too,
/// becomes an unknown one.
[[nodiscard]] Explanation explain(const Model& model, const ModelInput& input, const Work& work);

/// Throws a UsageError if the model has no such head.
[[nodiscard]] Explanation explainByHead(const Model& model, const ModelInput& input, Head head);

} // namespace rfs
