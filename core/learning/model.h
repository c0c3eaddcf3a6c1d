#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/features/model_input.h"
#include "core/learning/settings.h"
#include "core/numeric/matrix.h"

namespace rfs {

/// Where a model keeps its numbers, in the folder that it is saved to.
inline constexpr const char* kWeightsFile = "weights.safetensors";

/// A trained classifier. Immutable, so any thread may use it. Results have one row for each input, and a row
/// does not depend on the other inputs.
class Model {
public:
    virtual ~Model() = default;

    /// The probability of each class.
    [[nodiscard]] virtual Matrix predict(std::span<const ModelInput> inputs, const Work& work) const = 0;
    /// The vector that the probes read. Only if the type offers a representation.
    [[nodiscard]] virtual Matrix represent(std::span<const ModelInput> inputs, const Work& work) const;
    /// A weight for each token; those before the target sum to 1, and so do those after it.
    /// Only if the type offers attention.
    [[nodiscard]] virtual std::vector<float> attend(const ModelInput& input) const;
    /// Whether the model met this word or entity in training.
    [[nodiscard]] virtual bool knows(const Token& token) const;

    /// Writes its files into an existing folder.
    virtual void save(const Path& folder) const = 0;
};

struct Examples {
    std::vector<ModelInput> inputs;
    std::vector<int> labels;
};

struct Epoch {
    int number = 0; ///< From 1.
    double trainLoss = 0;
    double devLoss = 0;
    double devAccuracy = 0;
    double devMacroF1 = 0;
    double seconds = 0; ///< Scoring on dev included.
};
using EpochListener = std::function<void(const Epoch&)>;

/// What a model learns from. The test split is not part of it.
struct Training {
    Examples train;
    Examples dev;
    int classes = 0;
    Settings settings;
    int seed = 1;
    EpochListener onEpoch;
};

struct TrainedModel {
    std::shared_ptr<const Model> model;
    std::vector<Epoch> curve; ///< Empty for a model without epochs.
    int bestEpoch = 0;
};

/// A kind of model. Views and analyses ask what it offers, never for its name.
struct ModelType {
    std::string name;
    std::string description; ///< One sentence.
    std::vector<Option> options;
    bool offersRepresentation = false;
    bool offersAttention = false;
    std::function<TrainedModel(const Training&, const Work&)> train;
    /// Reads what save() wrote. Throws an InputError if it is damaged.
    std::function<std::shared_ptr<const Model>(const Path& folder, const Settings&, int classes)> load;
};

} // namespace rfs
