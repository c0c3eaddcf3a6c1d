#pragma once

#include "core/annotation/decision.h"
#include "core/storage/database.h"

// The log's rows in the project's database. Batches are numbered from 1, without gaps.
namespace rfs {

/// Those after the first `known`. `file` is for error messages.
[[nodiscard]] std::vector<DecisionBatch> readBatches(Database& database, const Path& file, int known);
/// Inside a transaction, after the `known` batches that are there.
void writeBatches(Database& database, const std::vector<DecisionBatch>& batches, int known);

} // namespace rfs
