#pragma once

#include "core/features/model_input.h"

#include <functional>

namespace rfs {

/// A linguistic property of a mention: a probe's target, a model's input, a filter and a column.
struct Feature {
    std::string name;
    std::string definition; ///< One sentence.
    std::vector<std::string> values;
    std::function<int(const ModelInput&)> valueOf; ///< A position in `values`.
    bool inPaper = true;                           ///< Probed unless the user names others.
};

} // namespace rfs
