#include "models/neural/torch/tensors.h"

#include "core/base/system.h"

#include <ATen/Parallel.h>
#include <torch/cuda.h>

namespace rfs::neural {

Matrix toMatrix(const Tensor& tensor)
{
    const Tensor values = torch::atleast_2d(tensor.detach()).cpu().contiguous();
    Matrix result(static_cast<int>(values.size(0)), static_cast<int>(values.size(1)));
    std::copy_n(values.data_ptr<float>(), result.size(), result[0]);
    return result;
}

Tensor tensorOf(ConstView values)
{
    Tensor tensor = torch::empty({values.rows, values.columns});
    copy(values, {tensor.data_ptr<float>(), values.rows, values.columns, values.columns});
    return tensor;
}

torch::Device bestDevice()
{
    static const torch::Device device = [] {
        if (!torch::cuda::is_available()) {
            return torch::kCPU;
        }
        // A seed must give the same run again, in the precision that the CPU has. cuBLAS reads this on its first use.
        os::setDefaultVariable("CUBLAS_WORKSPACE_CONFIG", ":4096:8");
        at::Context& context = at::globalContext();
        context.setDeterministicAlgorithms(true, true);
        context.setDeterministicCuDNN(true);
        context.setBenchmarkCuDNN(false);
        context.setAllowTF32CuBLAS(false);
        context.setAllowTF32CuDNN(false);
        return torch::kCUDA;
    }();
    return device;
}

void useThreads(int threads, Pool pool)
{
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    void* setter = os::findFunction("openblas_set_num_threads");
    const bool toBlas = pool == Pool::Blas && setter != nullptr;
    if (const int wanted = toBlas ? 1 : threads; at::get_num_threads() != wanted) {
        at::set_num_threads(wanted);
    }
    if (setter != nullptr) {
        reinterpret_cast<void (*)(int)>(setter)(toBlas ? threads : 1);
    }
}

void adam(const AdamStep& step, const Tensor& gradient, LearntWeight& parameter)
{
    parameter.mean.lerp_(gradient, 1 - AdamStep::kMeanDecay);
    parameter.square.mul_(AdamStep::kSquareDecay).addcmul_(gradient, gradient, 1 - AdamStep::kSquareDecay);
    parameter.value.addcdiv_(parameter.mean, parameter.square.sqrt() * step.rootCorrection + AdamStep::kEpsilon,
                             -step.rate);
}

const TorchModule* refscopeTorchModule()
{
    static const TorchModule module{createNetwork, createTransformer, torch::cuda::is_available};
    return &module;
}

} // namespace rfs::neural
