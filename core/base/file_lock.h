#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"

#include <memory>

class QLockFile;

namespace rfs {

/// Keeps two processes from doing the same long work. The lock of a process that has died on this machine is taken
/// over. Where the folder cannot be written, it does not wait.
class FileLock {
public:
    /// Waits for its turn, and can be cancelled meanwhile.
    FileLock(const Path& file, Progress& progress);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace rfs
