#pragma once

#include "core/analysis/importance/importance.h"

#include "core/project/workspace.h"

// Feature importance takes seconds to compute, so these functions keep it in the project's cache.

namespace rfs {

/// Under the labels of `data`, which may be the workspace's or those of its files.
[[nodiscard]] Importance findImportance(const Workspace& workspace, const LabelledCorpus& data,
                                        const ImportanceRequest& request, const Work& work);
[[nodiscard]] std::optional<Importance> cachedImportance(const Workspace& workspace, const LabelledCorpus& data,
                                                         const ImportanceRequest& request);

} // namespace rfs
