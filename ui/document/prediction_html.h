#pragma once

#include "core/analysis/explanation.h"
#include "core/corpus/forms.h"
#include "core/features/model_input.h"
#include "core/learning/model.h"

#include <span>
#include <string>
#include <vector>

// Rich text for a prediction and what it rests on.

namespace rfs::ui {

/// A bar for each class, and one for the people's answers beside it if there are any.
[[nodiscard]] QString probabilitiesHtml(const Task& task, std::span<const float> probabilities,
                                        const std::vector<double>& answers = {});
/// The predicted class on its colour.
[[nodiscard]] QString predictedHtml(const Task& task, int label);
/// The input's tokens shaded by their weights, or a tree's path in words. Tokens among `unknown` are underlined.
[[nodiscard]] QString explanationHtml(const ModelInput& input, const Explanation& explanation, const Model& model,
                                      const Task& task, const std::vector<std::string>& unknown = {});

} // namespace rfs::ui
