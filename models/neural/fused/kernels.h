#pragma once

#include "core/numeric/matrix.h"

// The element-wise halves of a GRU step and of attention. `size` is a multiple of kLanes.
//
// A GRU, in PyTorch's form, with x = W_i input + b_i and y = W_h previous + b_h:
//     r = σ(x_r + y_r)    z = σ(x_z + y_z)    n = tanh(x_n + r y_n)    state = n + z (previous - n)
namespace rfs::neural::fused {

/// A GruStep holds the sequences that are still running at one time step, a row each.
struct GruStep {
    int size = 0;
    const int* types = nullptr; ///< For each row, its row of `projected`.
    View projected;             ///< Forward: x for each distinct word. Backward: where its gradient is summed.
    View gates;                 ///< 4 · size columns; see below.
    ConstView previous;         ///< The states before the step.
};

/// Expects W_h previous in the first three parts of `gates`, and leaves r, z, y_n and n there.
void gruForward(const GruStep& step, const float* hiddenBias, View states);

/// Given the gradient of the step's states, leaves that of y in the first three parts of `gates`. Adds to the
/// gradients of x and of b_hn, and to that of the previous states along the path that bypasses W_h.
void gruBackward(const GruStep& step, ConstView dStates, View dPrevious, float* dNewGateBias);

/// Equation 1. Replaces `own` by t = tanh(own + shared) and returns vector · t.
[[nodiscard]] float attentionScore(float* own, const float* shared, const float* vector, int size);
/// Replaces t by the gradient of its argument, and adds to those of `shared` and `vector`.
void attentionScoreBackward(float dScore, float* own, const float* vector, float* dShared, float* dVector, int size);

/// values = max(values, 0).
void rectify(float* values, int length);
/// gradient ∘= mask, and zero where the rectifier was shut.
void rectifyBackward(const float* rectified, const float* mask, float* gradient, int length);

} // namespace rfs::neural::fused
