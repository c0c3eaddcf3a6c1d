#pragma once

#include "core/analysis/explanation.h"
#include "core/features/model_input.h"
#include "core/report/report.h"

#include <string>

namespace rfs {

/// The model's input, each token shaded by its weight and with its figure. Not for a tree's path.
[[nodiscard]] Exhibit explanationExhibit(const ModelInput& input, const Explanation& explanation,
                                         const std::string& predicted);

} // namespace rfs
