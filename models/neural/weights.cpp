#include "models/neural/weights.h"

#include "core/base/random.h"
#include "core/storage/tensor_file.h"

namespace rfs::neural {

std::vector<WeightSpec> weightSpecs(const Shape& shape)
{
    const int size = shape.size;
    const bool attends = shape.architecture == Architecture::ConAtt;
    std::vector<WeightSpec> specs;
    if (shape.source == Source::Table) {
        specs.push_back({"embedding", {1, shape.words}, {shape.width}});
    }
    std::vector<std::string> encoders;
    std::vector<int> encoded{shape.width};
    if (attends) {
        encoders = {"pre", "post"};
        encoded = {size, size, shape.width, size, size};
    } else if (shape.architecture == Architecture::CentredRnn) {
        encoders = {"text"};
        encoded = {size, size};
    }
    for (const std::string& encoder : encoders) {
        for (const std::string& gru : {encoder + ".forward", encoder + ".backward"}) {
            specs.push_back({gru + ".input", {3, size}, {shape.width}, shape.width});
            specs.push_back({gru + ".hidden", {3, size}, {size}, size});
            specs.push_back({gru + ".input_bias", {}, {size, size, size}, size});
            specs.push_back({gru + ".hidden_bias", {}, {size, size, size}, size});
        }
        if (attends) {
            specs.push_back({encoder + ".attention.weight", {1, size}, {size, size}, 2 * size}); // W_a
            specs.push_back({encoder + ".attention.vector", {}, {size}, size});                  // v_a
        }
    }
    specs.push_back({"representation", {1, size}, encoded}); // W_f
    specs.back().fanIn = specs.back().columns();
    specs.push_back({"output", {1, shape.classes}, {size}, size}); // W_c
    return specs;
}

Weights initialWeights(const Shape& shape, std::uint64_t seed)
{
    constexpr double embeddingDeviation = 0.3;
    Weights weights;
    for (const WeightSpec& spec : weightSpecs(shape)) {
        Random random(stableHash(spec.name, seed));
        Matrix& matrix = weights[spec.name];
        matrix.resize(spec.rows.total(), spec.columns());
        for (float& value : matrix.values()) {
            value = static_cast<float>(spec.fanIn == 0 ? embeddingDeviation * random.normal()
                                                       : (2 * random.uniform() - 1) / std::sqrt(spec.fanIn));
        }
    }
    return weights;
}

void saveWeights(const Weights& weights, const Path& file)
{
    TensorFile tensors;
    for (const auto& [name, matrix] : weights) {
        tensors.add(name, matrix);
    }
    tensors.write(file);
}

Weights loadWeights(const Shape& shape, const Path& file)
{
    const TensorFile tensors(file);
    Weights weights;
    for (const WeightSpec& spec : weightSpecs(shape)) {
        weights[spec.name] = tensors.matrix(spec.name, spec.rows.total(), spec.columns());
    }
    return weights;
}

} // namespace rfs::neural
