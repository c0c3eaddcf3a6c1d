#pragma once

#include "core/numeric/matrix.h"

// Element-wise kernels. Every length is a multiple of kLanes.
namespace rfs {

[[nodiscard]] float dot(const float* a, const float* b, int length);
/// to += scale · from.
void addScaled(const float* from, float scale, float* to, int length);
/// to += a ∘ b.
void addProduct(const float* a, const float* b, float* to, int length);

/// An AdamStep is one step of Adam (Kingma and Ba 2015), with PyTorch's constants.
struct AdamStep {
    static constexpr float kMeanDecay = 0.9F;
    static constexpr float kSquareDecay = 0.999F;
    static constexpr float kEpsilon = 1e-8F;

    /// `step` counts from 1.
    AdamStep(double learningRate, int step);

    float rate;           ///< The learning rate over the mean's bias correction.
    float rootCorrection; ///< One over the root of the square's bias correction.
};
void applyAdam(const AdamStep& step, const float* gradient, float* mean, float* square, float* value, int length);

/// The summed cross-entropy of logits that have a row for each class and a column for each example; the logits
/// are replaced by its gradient. A single row stands for two classes, with class 0 fixed at logit 0.
/// `labels` are class numbers, and a negative one marks padding.
[[nodiscard]] double crossEntropyByColumn(View logits, const float* labels);

} // namespace rfs
