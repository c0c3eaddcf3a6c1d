#include "models/baseline/majority.h"

#include "core/base/containers.h"
#include "core/learning/scores.h"
#include "core/storage/tensor_file.h"

namespace rfs {
namespace {

class MajorityModel final : public Model {
public:
    explicit MajorityModel(Matrix shares) : m_shares(std::move(shares)) {}

    [[nodiscard]] Matrix predict(std::span<const ModelInput> inputs, const Work& /*work*/) const override
    {
        return gatherRows(m_shares, std::vector<int>(inputs.size()));
    }

    void save(const Path& folder) const override
    {
        TensorFile file;
        file.add("shares", m_shares);
        file.write(folder / kWeightsFile);
    }

private:
    Matrix m_shares;
};

} // namespace

ModelType majorityType()
{
    return {.name = "majority",
            .description = "A baseline that always answers the form that is commonest in train.",
            .train =
                [](const Training& training, const Work& /*work*/) {
                    const std::vector<int> counts = countClasses(training.train.labels, training.classes);
                    Matrix shares(1, training.classes);
                    std::transform(counts.begin(), counts.end(), shares[0], [&](int count) {
                        return static_cast<float>(count) / static_cast<float>(training.train.labels.size());
                    });
                    return TrainedModel{std::make_shared<MajorityModel>(std::move(shares))};
                },
            .load =
                [](const Path& folder, const Settings& /*settings*/, int classes, const Storage& /*storage*/) {
                    return std::make_shared<MajorityModel>(
                        TensorFile(folder / kWeightsFile).matrix("shares", 1, classes));
                },
            .ignoresSeed = true};
}

} // namespace rfs
