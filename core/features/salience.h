#pragma once

#include "core/features/feature.h"

namespace rfs {

/// The features that Chen, Same and van Deemter leave to future work: animacy, competition and position.
[[nodiscard]] std::vector<Feature> salienceFeatures();

} // namespace rfs
