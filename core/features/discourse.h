#pragma once

#include "core/features/feature.h"

#include <optional>

namespace rfs {

[[nodiscard]] Chains chainsOf(const std::vector<Slot>& places);

/// The slot, in input.whole(), of the entity's nearest earlier mention. Empty for a first mention.
[[nodiscard]] std::optional<int> antecedentOf(const ModelInput& input);

/// The eight features of Chen, Same and van Deemter (2021), section 4.1, in their order, then LocProStrict.
/// Where the paper's prose and its baselines disagree, they follow the baselines; see docs/methods.md.
[[nodiscard]] std::vector<Feature> discourseFeatures();

} // namespace rfs
