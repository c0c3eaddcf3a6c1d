#pragma once

#include "core/learning/model.h"
#include "models/neural/weights.h"

namespace rfs::neural {

/// The training loop, the same for both architectures and both engines.
[[nodiscard]] TrainedModel trainRecurrent(Architecture architecture, const Training& training, const Work& work);

} // namespace rfs::neural
