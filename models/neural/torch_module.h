#pragma once

#include "models/neural/network.h"
#include "models/neural/transformer.h"

namespace rfs::neural {

/// The Torch engine is a module of its own, loaded when it is first needed: loading LibTorch takes over half a
/// second and 150 MB, which every command would pay otherwise.
struct TorchModule {
    std::unique_ptr<Network> (*makeNetwork)(const Shape&, const Weights&, int threads);
    std::unique_ptr<Transformer> (*makeTransformer)(const TransformerShape&, const Weights&);
    bool (*hasCuda)();
};

/// The module's one exported function.
extern "C" const TorchModule* refscopeTorchModule();

} // namespace rfs::neural
