#include "core/learning/mapped_model.h"

#include "core/base/containers.h"

#include <utility>

namespace rfs {
namespace {

class MappedModel final : public Model {
public:
    MappedModel(std::shared_ptr<const Model> model, std::vector<int> classes, int ways)
        : m_model(std::move(model)), m_classes(std::move(classes)), m_ways(ways)
    {
        if (const DecisionTree* tree = m_model->tree(); tree != nullptr) {
            for (DecisionTree::Node& node : m_tree.emplace(*tree).nodes) {
                for (std::vector<double>* values : {&node.counts, &node.shares}) {
                    const std::vector<double> own = std::exchange(*values, std::vector<double>(ways));
                    addUp(own.data(), values->data());
                }
            }
        }
    }

    [[nodiscard]] Matrix predict(std::span<const ModelInput> inputs, const Work& work) const override
    {
        return mapped(m_model->predict(inputs, work));
    }
    [[nodiscard]] std::vector<Layer> layers() const override { return m_model->layers(); }
    [[nodiscard]] std::vector<Matrix> representAt(const std::vector<int>& layers, std::span<const ModelInput> inputs,
                                                  const Work& work) const override
    {
        return m_model->representAt(layers, inputs, work);
    }
    [[nodiscard]] Readout readout(std::span<const ModelInput> inputs, const Work& work) const override
    {
        return [self = *this, own = m_model->readout(inputs, work)](const Matrix& vectors) {
            return self.mapped(own(vectors));
        };
    }
    [[nodiscard]] std::shared_ptr<const Model> untrained(int seed) const override
    {
        return withClasses(m_model->untrained(seed), m_classes, m_ways);
    }
    [[nodiscard]] std::vector<float> attend(const ModelInput& input) const override { return m_model->attend(input); }
    [[nodiscard]] Head lastHead() const override { return m_model->lastHead(); }
    [[nodiscard]] std::vector<float> attendWith(const ModelInput& input, Head head) const override
    {
        return m_model->attendWith(input, head);
    }
    [[nodiscard]] const DecisionTree* tree() const override { return m_tree ? &*m_tree : nullptr; }
    [[nodiscard]] Matrix treeRows(std::span<const ModelInput> inputs) const override
    {
        return m_model->treeRows(inputs);
    }
    [[nodiscard]] bool knows(const Token& token) const override { return m_model->knows(token); }
    void save(const Path& folder) const override { m_model->save(folder); }

private:
    template <typename Number>
    void addUp(const Number* own, Number* sums) const
    {
        for (int label = 0; label < sizeOf(m_classes); ++label) {
            sums[m_classes[label]] += own[label];
        }
    }

    [[nodiscard]] Matrix mapped(const Matrix& own) const
    {
        Matrix result(own.rows(), m_ways);
        for (int row = 0; row < own.rows(); ++row) {
            addUp(own[row], result[row]);
        }
        return result;
    }

    std::shared_ptr<const Model> m_model;
    std::vector<int> m_classes;
    int m_ways;
    std::optional<DecisionTree> m_tree;
};

} // namespace

std::shared_ptr<const Model> withClasses(std::shared_ptr<const Model> model, std::vector<int> classes, int ways)
{
    return std::make_shared<MappedModel>(std::move(model), std::move(classes), ways);
}

} // namespace rfs
