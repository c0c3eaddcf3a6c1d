#pragma once

#include "core/base/error.h"
#include "core/storage/files.h"

#include <chrono>

// A project keeps the last few copies of its database in its folder "backups". They hold the decisions and settings.
namespace rfs {

inline constexpr int kKeptBackups = 5;

/// Copies a database that has this many batches in its log, and removes the oldest copies. It does nothing if the
/// newest copy has as many batches or is younger than `pause`. Where the folder cannot be written, there is no copy and
/// no error.
void backUp(const Path& databaseFile, int batches, std::chrono::seconds pause = {});

[[nodiscard]] bool hasBackup(const Path& databaseFile);

/// If the error says that the database is damaged and there is a backup, the result's remedy tells how to use that.
[[nodiscard]] InputError withBackupOffered(const InputError& error, const Path& databaseFile);

} // namespace rfs
