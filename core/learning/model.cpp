#include "core/learning/model.h"

#include <stdexcept>

namespace rfs {

Matrix Model::represent(std::span<const ModelInput> /*inputs*/, const Work& /*work*/) const
{
    throw std::logic_error("The model offers no representation");
}

std::vector<float> Model::attend(const ModelInput& /*input*/) const
{
    throw std::logic_error("The model offers no attention");
}

std::vector<float> Model::attendWith(const ModelInput& /*input*/, Head /*head*/) const
{
    throw std::logic_error("The model has no attention heads");
}

bool Model::knows(const Token& /*token*/) const
{
    return true;
}

} // namespace rfs
