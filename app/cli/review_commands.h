#pragma once

#include "app/cli/command.h"
#include "core/review/queue.h"

namespace rfs::cli {

inline constexpr const char* kQueueNames = "guideline, model, faults, flagged, disagreements or unlabelled";

/// Under the project's guideline. The model's queue trains a model, unless its ranking is cached.
[[nodiscard]] Queue buildQueue(const Invocation& call, const Workspace& workspace, QueueKind kind);

} // namespace rfs::cli
