#include "core/base/file_lock.h"

#include <QLockFile>
#include <fmt/format.h>

namespace rfs {

FileLock::FileLock(const Path& file, Progress& progress)
    : m_lock(std::make_unique<QLockFile>(QString::fromStdString(file.string())))
{
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    m_lock->setStaleLockTime(0); // Age says nothing: the work may take hours.
    while (!m_lock->tryLock(500) && m_lock->error() == QLockFile::LockFailedError) {
        progress.begin(fmt::format("Waiting for the job that holds {}", file.string()));
    }
}

FileLock::~FileLock() = default;

} // namespace rfs
