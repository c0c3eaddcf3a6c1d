#pragma once

#include "core/learning/model.h"

#include <memory>

namespace rfs {

/// `model`, whose class i counts as classes[i] among `ways`. It saves as `model` does.
[[nodiscard]] std::shared_ptr<const Model> withClasses(std::shared_ptr<const Model> model, std::vector<int> classes,
                                                       int ways);

} // namespace rfs
