#include "core/analysis/what_if.h"

namespace rfs {

WhatIf askWhatIf(const Reading& reading, int target, const std::vector<Feature>& features, const Model& model,
                 const Work& work)
{
    constexpr int reach = 8;
    WhatIf result{reading.inputs[target]};
    const ModelInput& input = result.input;
    if (!input.context) {
        throw InputError({.kind = "literal",
                          .cause = "The run leaves out numbers, dates and quoted strings.",
                          .remedy = "Choose another mention."});
    }
    std::vector<int> near;
    for (int index = std::max(0, target - reach); index <= target + reach && index < sizeOf(reading.inputs); ++index) {
        if (reading.inputs[index].context) {
            near.push_back(index);
        }
    }
    const Matrix probabilities = model.predict(gather(reading.inputs, near), work);
    for (int row = 0; row < sizeOf(near); ++row) {
        result.predicted[near[row]] = argMax(probabilities.row(row));
    }
    const std::span<const float> own = probabilities.row(indexOf(near, target));
    result.probabilities.assign(own.begin(), own.end());
    const AttentionHeads* heads = model.heads();
    result.explanation =
        heads != nullptr ? explainByHead(model, input, {heads->lastHead().layer}) : explain(model, input, work);
    for (const Feature& feature : features) {
        result.values.push_back(feature.valueOf ? feature.valueOf(input) : -1);
    }
    if (const KnownWords* words = model.knownWords(); words != nullptr) {
        result.unknown = words->unknownAmong(input.tokens());
    }
    return result;
}

} // namespace rfs
