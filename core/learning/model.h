#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/features/entity_table.h"
#include "core/features/model_input.h"
#include "core/learning/decision_tree.h"
#include "core/learning/settings.h"
#include "core/numeric/matrix.h"

namespace rfs {

/// Where a model keeps its numbers, in the folder that it is saved to.
inline constexpr const char* kWeightsFile = "weights.safetensors";

/// One attention head of a transformer, or all of them. Both count from 1; head 0 is the mean of a layer's heads.
struct Head {
    int layer = 0;
    int head = 0;
};

/// A place in a model where vectors can be probed.
struct Layer {
    std::string name;
    bool isPretrained = false; ///< It has no untrained counterpart.
};

/// The rest of a model after R: from the R of some inputs, changed at will, to their probabilities.
using Readout = std::function<Matrix(const Matrix&)>;

/// A trained classifier. Immutable, so any thread may use it. Results have one row for each input, and a row
/// does not depend on the other inputs.
class Model {
public:
    virtual ~Model() = default;

    /// The probability of each class.
    [[nodiscard]] virtual Matrix predict(std::span<const ModelInput> inputs, const Work& work) const = 0;
    // These need a type that offers a representation.
    /// From the input on. The last is R.
    [[nodiscard]] virtual std::vector<Layer> layers() const { return {}; }
    /// The targets' vectors in each of these layers.
    [[nodiscard]] virtual std::vector<Matrix> representAt(const std::vector<int>& layers,
                                                          std::span<const ModelInput> inputs, const Work& work) const;
    /// R.
    [[nodiscard]] Matrix represent(std::span<const ModelInput> inputs, const Work& work) const;
    [[nodiscard]] virtual Readout readout(std::span<const ModelInput> inputs, const Work& work) const;
    /// The same model with random weights in place of those that it learnt from labels.
    [[nodiscard]] virtual std::shared_ptr<const Model> untrained(int seed) const;
    /// A weight for each token; those before the target sum to 1, and so do those after it.
    /// Only if the type offers attention.
    [[nodiscard]] virtual std::vector<float> attend(const ModelInput& input) const;
    /// The last head of the transformer that the model reads through; zeros if there is none.
    [[nodiscard]] virtual Head lastHead() const { return {}; }
    /// How much the target attends to each token. What is missing from 1 goes to the transformer's own markers.
    [[nodiscard]] virtual std::vector<float> attendWith(const ModelInput& input, Head head) const;
    /// Null unless the type offers a tree.
    [[nodiscard]] virtual const DecisionTree* tree() const { return nullptr; }
    /// The inputs' values in that tree's columns.
    [[nodiscard]] virtual Matrix treeRows(std::span<const ModelInput> inputs) const;

    /// Whether the model met this word or entity in training.
    [[nodiscard]] virtual bool knows(const Token& token) const;

    /// Writes its files into an existing folder.
    virtual void save(const Path& folder) const = 0;
};

[[nodiscard]] std::vector<std::string> layerNames(const Model& model);
/// Its position. Throws a UsageError that lists the layers.
[[nodiscard]] int requireLayer(const Model& model, const std::string& name);

struct Examples {
    std::vector<ModelInput> inputs;
    std::vector<int> labels;
    std::vector<int> entries; ///< For folds, which must keep an entry's paraphrases together.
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

/// Where models keep what several runs have in common.
struct Storage {
    Path shared; ///< For what runs need in order to load.
    Path cache;  ///< For what can be computed again.
};

/// What a model learns from. The test split is not part of it.
struct Training {
    Examples train;
    Examples dev;
    int classes = 0;
    Settings settings;
    int seed = 1;
    EpochListener onEpoch;
    std::function<void(const Model&)> onSnapshot; ///< Optional: a network before its first epoch and after each.
    Storage storage;
    EntityTable entities; ///< Empty unless the model has EntityTable::kOption.
    FormScheme scheme;
    Task task;
    Traits traits;
    Path corpusFolder;          ///< For finding resources that lie beside the corpus.
    bool devIsReported = false; ///< The corpus has no test split, so whatever is chosen on dev flatters the result.
};

struct TrainedModel {
    std::shared_ptr<const Model> model;
    std::vector<Epoch> curve; ///< Empty for a model without epochs.
    int bestEpoch = 0;
    std::vector<std::string> notices; ///< What anyone who reports its scores should know.
};

/// For some options, the values that tuning tries beside the default.
using Grid = std::map<std::string, std::vector<std::string>>;

/// A kind of model. Views and analyses ask what it offers, never for its name.
struct ModelType {
    std::string name;
    std::string description; ///< One sentence.
    std::vector<Option> options;
    Grid grid;
    bool offersRepresentation = false;
    bool offersAttention = false;
    std::function<TrainedModel(const Training&, const Work&)> train;
    /// Reads what save() wrote. Throws an InputError if it is damaged.
    std::function<std::shared_ptr<const Model>(const Path& folder, const Settings&, int classes, const Storage&)> load;
    /// Optional. Throws an InputError if something that training needs is missing. Otherwise says what it will cost,
    /// if that is more than a few minutes or a download. `all` are the inputs that will be predicted afterwards.
    std::function<std::string(const Training&, std::span<const ModelInput> all, const Work&)> estimate;
    bool offersTree = false;
};

} // namespace rfs
