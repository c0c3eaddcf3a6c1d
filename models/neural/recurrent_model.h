#pragma once

#include "core/learning/model.h"
#include "models/neural/network.h"

namespace rfs::neural {

/// A RecurrentModel is a trained c-RNN or ConATT. Its files do not depend on the engine that trained it.
class RecurrentModel final : public Model, public Representation, public Attention, public KnownWords {
public:
    RecurrentModel(Shape shape, Vocabulary vocabulary, Weights weights, Settings settings);
    [[nodiscard]] static std::shared_ptr<const Model>
    load(Architecture architecture, const Path& folder, const Settings& settings, int classes, const Storage& storage);

    [[nodiscard]] Matrix predict(std::span<const ModelInput> inputs, const Work& work) const override;
    void save(const Path& folder) const override;
    [[nodiscard]] const Representation* representation() const override { return this; }
    [[nodiscard]] const Attention* attention() const override
    {
        return m_shape.architecture == Architecture::ConAtt ? this : nullptr;
    }
    [[nodiscard]] const KnownWords* knownWords() const override { return this; }

    [[nodiscard]] std::vector<Layer> layers() const override { return {{"embedding"}, {"state"}, {"R"}}; }
    [[nodiscard]] std::vector<Matrix> representAt(const std::vector<int>& layers, std::span<const ModelInput> inputs,
                                                  const Work& work) const override;
    [[nodiscard]] Readout readout(std::span<const ModelInput> inputs, const Work& work) const override;
    [[nodiscard]] std::shared_ptr<const Representation> untrained(int seed) const override;
    [[nodiscard]] std::vector<float> attend(const ModelInput& input) const override;
    [[nodiscard]] bool knows(const Token& token) const override;

private:
    [[nodiscard]] Matrix infer(std::span<const ModelInput> inputs, Matrix Outputs::*output, int width,
                               const Work& work) const;

    Shape m_shape;
    Vocabulary m_vocabulary;
    Weights m_weights;
    Settings m_settings;
};

/// On the engine that the settings name.
[[nodiscard]] std::unique_ptr<Network> makeNetwork(const Settings& settings, const Shape& shape, const Weights& weights,
                                                   int threads);
[[nodiscard]] Antecedents antecedentsOf(const Settings& settings);

/// Equation 5.
[[nodiscard]] Readout readoutOf(const Weights& weights);

/// Fills `result`, which has a row for each example, with one of the network's outputs. Reports the share done.
void inferAll(Network& network, const std::vector<EncodedText>& texts, Matrix Outputs::*output, Matrix& result,
              const std::function<void(double)>& onProgress);

} // namespace rfs::neural
