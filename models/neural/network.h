#pragma once

#include "core/numeric/vectors.h"
#include "models/neural/batches.h"
#include "models/neural/noise.h"
#include "models/neural/weights.h"

namespace rfs::neural {

/// A network's Outputs have a row for each target of a batch.
struct Outputs {
    Matrix representation; ///< R, equation 4.
    Matrix probabilities;  ///< Equation 5.
    Matrix attention;      ///< ConATT only: a column for each token of the batch's longest text.
    Matrix state;          ///< Equation 6, or both contexts of equation 3.
};

/// A Network does the arithmetic of c-RNN and ConATT. The engines that implement it agree up to rounding. Create and
/// use one on a single thread.
class Network {
public:
    virtual ~Network() = default;

    /// Valid until the next call.
    [[nodiscard]] virtual const Outputs& infer(Batch batch) = 0;
    /// Finds the gradient of the mean weighted cross-entropy over the batch's targets, and returns that mean.
    virtual double backpropagate(Batch batch, const Noise& noise) = 0;
    /// Applies the last gradient. Lazy Adam: the embeddings of words outside the batch, and their moments, stay put.
    virtual void update(const AdamStep& step) = 0;

    [[nodiscard]] virtual Weights weights() const = 0;
    /// Between backpropagate() and update().
    [[nodiscard]] virtual Weights gradients() = 0;
    /// Likewise, under Source::Tuned: a row for each token of the batch.
    [[nodiscard]] virtual Matrix vectorGradients() = 0;
};

/// Hand-derived kernels for the CPU.
[[nodiscard]] std::unique_ptr<Network> makeFusedNetwork(const Shape& shape, const Weights& weights, int threads);

/// The paper's equations in LibTorch with autograd: the oracle for the fused engine, and the way to a GPU.
[[nodiscard]] std::unique_ptr<Network> makeTorchNetwork(const Shape& shape, const Weights& weights, int threads);
/// Whether this build of LibTorch sees a CUDA device. The Torch engine then runs on it.
[[nodiscard]] bool torchHasCuda();
[[nodiscard]] std::string torchVersion();

} // namespace rfs::neural
