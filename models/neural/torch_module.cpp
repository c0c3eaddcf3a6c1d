#include "models/neural/torch_module.h"

#include "core/base/error.h"
#include "core/base/system.h"

#include <fmt/format.h>

namespace rfs::neural {
namespace {

const TorchModule& loadTorchModule()
{
    void* entry = os::loadFunction(REFSCOPE_TORCH_MODULE, "refscopeTorchModule");
    if (entry == nullptr) {
        throw InputError({.kind = "no-torch",
                          .cause = fmt::format("The Torch engine cannot be loaded: {}.", os::lastLoadingError()),
                          .remedy = "Build or install RefScope again, or use engine=fused."});
    }
    return *reinterpret_cast<decltype(&refscopeTorchModule)>(entry)();
}

const TorchModule& torchModule()
{
    static const TorchModule& module = loadTorchModule();
    return module;
}

} // namespace

std::unique_ptr<Network> makeTorchNetwork(const Shape& shape, const Weights& weights, int threads)
{
    return torchModule().makeNetwork(shape, weights, threads);
}

std::unique_ptr<Transformer> makeTransformer(const TransformerShape& shape, const Weights& weights)
{
    return torchModule().makeTransformer(shape, weights);
}

bool torchHasCuda()
{
#ifdef REFSCOPE_TORCH_CUDA
    return torchModule().hasCuda();
#else
    return false;
#endif
}

std::string torchVersion()
{
    return REFSCOPE_TORCH_VERSION;
}

} // namespace rfs::neural
