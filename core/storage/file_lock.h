#pragma once

#include "core/base/progress.h"
#include "core/storage/files.h"

namespace rfs {

/// A FileLock keeps two processes from doing the same long work. The system frees the lock of a process that dies.
/// Where the folder cannot be written, it does not wait.
class FileLock {
public:
    /// Waits for its turn, and can be cancelled meanwhile.
    FileLock(const Path& file, Progress& progress);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    /// False if it has to wait.
    bool tryToTake();

    Path m_file;
    os::File m_opened;
};

} // namespace rfs
