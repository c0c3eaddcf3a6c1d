#pragma once

#include "core/project/workspace.h"
#include "core/workflows/papers/reproduction.h"

#include <string>
#include <vector>

namespace rfs {

/// The models that this paper's reproduction trains unless others are named.
[[nodiscard]] std::vector<std::string> greenbackerModels();

/// What it costs, in a sentence or two.
[[nodiscard]] std::string greenbackerOutlook(const Workspace& workspace);

/// Tables 2 and 3 and Figure 3 of Greenbacker and McCoy (2009) beside the published figures, under the labels of the
/// files. Each model is a job, whose runs and folds are kept in the project. Seeds matter to `best` alone, and nothing
/// is tuned. A job that fails on bad input is added to `failures` and does not stop the others.
[[nodiscard]] Reproduction::Written reproduceGreenbacker(const Workspace& workspace, const ReproductionRequest& request,
                                                         const Path& folder, const Work& work,
                                                         const std::function<void(const std::string&)>& tell,
                                                         std::vector<std::string>& failures);

} // namespace rfs
