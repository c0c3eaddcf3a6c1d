#include "core/learning/mapped_model.h"

#include "core/base/containers.h"

#include <utility>

namespace rfs {
namespace {

/// Adds up the numbers of a model's own classes into those of the classes that they count as.
struct ClassMap {
    std::vector<int> classes;
    int ways = 0;

    template <typename Number>
    void addUp(const Number* own, Number* sums) const
    {
        for (int label = 0; label < sizeOf(classes); ++label) {
            sums[classes[label]] += own[label];
        }
    }

    [[nodiscard]] Matrix apply(const Matrix& own) const
    {
        Matrix result(own.rows(), ways);
        for (int row = 0; row < own.rows(); ++row) {
            addUp(own[row], result[row]);
        }
        return result;
    }
};

class MappedRepresentation final : public Representation {
public:
    MappedRepresentation(const Representation& own, ClassMap map) : m_own(own), m_map(std::move(map)) {}

    [[nodiscard]] std::vector<Layer> layers() const override { return m_own.layers(); }
    [[nodiscard]] std::vector<Matrix> representAt(const std::vector<int>& layers, std::span<const ModelInput> inputs,
                                                  const Work& work) const override
    {
        return m_own.representAt(layers, inputs, work);
    }
    [[nodiscard]] Readout readout(std::span<const ModelInput> inputs, const Work& work) const override
    {
        return
            [map = m_map, own = m_own.readout(inputs, work)](const Matrix& vectors) { return map.apply(own(vectors)); };
    }
    [[nodiscard]] std::shared_ptr<const Representation> untrained(int seed) const override
    {
        return m_own.untrained(seed);
    }

private:
    const Representation& m_own;
    ClassMap m_map;
};

class MappedTree final : public ModelTree {
public:
    MappedTree(const ModelTree& own, const ClassMap& map) : m_own(own), m_structure(own.structure())
    {
        for (DecisionTree::Node& node : m_structure.nodes) {
            for (std::vector<double>* values : {&node.counts, &node.shares}) {
                const std::vector<double> unmapped = std::exchange(*values, std::vector<double>(map.ways));
                map.addUp(unmapped.data(), values->data());
            }
        }
    }

    [[nodiscard]] const DecisionTree& structure() const override { return m_structure; }
    [[nodiscard]] Matrix rowsFor(std::span<const ModelInput> inputs) const override { return m_own.rowsFor(inputs); }

private:
    const ModelTree& m_own;
    DecisionTree m_structure;
};

class MappedModel final : public Model {
public:
    MappedModel(std::shared_ptr<const Model> model, ClassMap map) : m_model(std::move(model)), m_map(std::move(map))
    {
        if (m_model->representation() != nullptr) {
            m_representation = std::make_unique<MappedRepresentation>(*m_model->representation(), m_map);
        }
        if (m_model->tree() != nullptr) {
            m_tree = std::make_unique<MappedTree>(*m_model->tree(), m_map);
        }
    }

    [[nodiscard]] Matrix predict(std::span<const ModelInput> inputs, const Work& work) const override
    {
        return m_map.apply(m_model->predict(inputs, work));
    }
    void save(const Path& folder) const override { m_model->save(folder); }

    [[nodiscard]] const Representation* representation() const override { return m_representation.get(); }
    [[nodiscard]] const Attention* attention() const override { return m_model->attention(); }
    [[nodiscard]] const AttentionHeads* heads() const override { return m_model->heads(); }
    [[nodiscard]] const ModelTree* tree() const override { return m_tree.get(); }
    [[nodiscard]] const KnownWords* knownWords() const override { return m_model->knownWords(); }

private:
    std::shared_ptr<const Model> m_model;
    ClassMap m_map;
    std::unique_ptr<const Representation> m_representation;
    std::unique_ptr<const ModelTree> m_tree;
};

} // namespace

std::shared_ptr<const Model> withClasses(std::shared_ptr<const Model> model, std::vector<int> classes, int ways)
{
    return std::make_shared<MappedModel>(std::move(model), ClassMap{std::move(classes), ways});
}

} // namespace rfs
