#include "core/learning/model.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <stdexcept>

namespace rfs {

std::vector<Matrix> Model::representAt(const std::vector<int>& /*layers*/, std::span<const ModelInput> /*inputs*/,
                                       const Work& /*work*/) const
{
    throw std::logic_error("The model offers no representation");
}

Matrix Model::represent(std::span<const ModelInput> inputs, const Work& work) const
{
    return std::move(representAt({sizeOf(layers()) - 1}, inputs, work).front());
}

Readout Model::readout(std::span<const ModelInput> /*inputs*/, const Work& /*work*/) const
{
    throw std::logic_error("The model offers no representation");
}

std::shared_ptr<const Model> Model::untrained(int /*seed*/) const
{
    throw std::logic_error("The model offers no representation");
}

std::vector<std::string> layerNames(const Model& model)
{
    const std::vector<Layer> layers = model.layers();
    std::vector<std::string> names(layers.size());
    std::ranges::transform(layers, names.begin(), &Layer::name);
    return names;
}

int requireLayer(const Model& model, const std::string& name)
{
    const std::vector<std::string> names = layerNames(model);
    if (!contains(names, name)) {
        throw UsageError(unknownName("layer", name, names));
    }
    return indexOf(names, name);
}

std::vector<float> Model::attend(const ModelInput& /*input*/) const
{
    throw std::logic_error("The model offers no attention");
}

std::vector<float> Model::attendWith(const ModelInput& /*input*/, Head /*head*/) const
{
    throw std::logic_error("The model has no attention heads");
}

Matrix Model::treeRows(std::span<const ModelInput> /*inputs*/) const
{
    throw std::logic_error("The model offers no tree");
}

bool Model::knows(const Token& /*token*/) const
{
    return true;
}

} // namespace rfs
