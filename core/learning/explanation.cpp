#include "core/learning/explanation.h"

#include "core/base/containers.h"
#include "core/base/error.h"

#include <cmath>
#include <fmt/format.h>

namespace rfs {

Explanation explain(const ModelType& type, const Model& model, const ModelInput& input, const Work& work)
{
    if (type.offersAttention) {
        return {.method = Explanation::Method::Attention, .weights = model.attend(input)};
    }
    std::vector<ModelInput> variants{input};
    for (int at = 0; at < sizeOf(input.tokens()); ++at) {
        auto tokens = std::make_shared<Tokens>(input.tokens());
        (*tokens)[at].text.assign(1, ' '); // No token holds a space, so no model knows this one.
        variants.push_back({std::make_shared<Context>(Context{tokens, input.context->places}), input.slot});
    }
    const Matrix probabilities = model.predict(variants, work);
    const int predicted = argMax(probabilities.row(0));
    Explanation result;
    for (int variant = 1; variant < probabilities.rows(); ++variant) {
        result.changes.push_back(probabilities[0][predicted] - probabilities[variant][predicted]);
        result.weights.push_back(std::abs(result.changes.back()));
    }
    return result;
}

Explanation explainByHead(const Model& model, const ModelInput& input, Head head)
{
    const Head last = model.lastHead();
    if (last.layer == 0) {
        throw UsageError("This model has no layers and heads. A run of c-rnn-bert has.");
    }
    if (head.layer < 1 || head.layer > last.layer || head.head < 0 || head.head > last.head) {
        throw UsageError(fmt::format("The model has layers 1 to {} and heads 1 to {}.", last.layer, last.head));
    }
    return {.method = Explanation::Method::Attention, .weights = model.attendWith(input, head), .head = head};
}

} // namespace rfs
