#include "core/learning/model_interfaces.h"

#include "core/base/containers.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace rfs {

Matrix Representation::represent(std::span<const ModelInput> inputs, const Work& work) const
{
    return std::move(representAt({sizeOf(layers()) - 1}, inputs, work).front());
}

std::vector<std::string> Representation::layerNames() const
{
    const std::vector<Layer> all = layers();
    std::vector<std::string> names(all.size());
    std::ranges::transform(all, names.begin(), &Layer::name);
    return names;
}

int Representation::requireLayer(const std::string& name) const
{
    const std::vector<std::string> names = layerNames();
    if (!contains(names, name)) {
        throw UsageError(unknownName("layer", name, names));
    }
    return indexOf(names, name);
}

std::vector<std::string> KnownWords::unknownAmong(const Tokens& tokens) const
{
    std::vector<std::string> unknown;
    for (const Token& token : tokens) {
        if (!knows(token) && !contains(unknown, token.text)) {
            unknown.push_back(token.text);
        }
    }
    return unknown;
}

} // namespace rfs
