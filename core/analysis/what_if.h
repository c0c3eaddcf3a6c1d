#pragma once

#include "core/analysis/explanation.h"
#include "core/base/progress.h"
#include "core/features/model_input.h"
#include "core/features/scenario.h"
#include "core/learning/model.h"

#include <map>
#include <string>
#include <vector>

namespace rfs {

/// A WhatIf is what a model makes of one mention of a typed text.
struct WhatIf {
    ModelInput input;
    std::vector<float> probabilities;
    Explanation explanation;
    std::vector<int> values;          ///< For each feature; -1 where it takes more than the text.
    std::vector<std::string> unknown; ///< The tokens of `input` that the model never saw.
    std::map<int, int> predicted;     ///< The class of each mention near it, and its own.
};

/// A transformer gives its last layer's attention, since occlusion would take seconds. Throws an InputError if the
/// target is a literal that the selection leaves out.
[[nodiscard]] WhatIf askWhatIf(const Reading& reading, int target, const std::vector<Feature>& features,
                               const Model& model, const Work& work);

} // namespace rfs
