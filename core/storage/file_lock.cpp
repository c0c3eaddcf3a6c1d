#include "core/storage/file_lock.h"

#include <fmt/format.h>

#include <cerrno>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rfs {

// Not a QLockFile: a process that is killed before it has written its id into one blocks all later ones.
FileLock::FileLock(const Path& file, Progress& progress) : m_file(file)
{
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    while (!tryToTake()) {
        progress.begin(fmt::format("Waiting for the job that holds {}", file.string()));
        std::this_thread::sleep_for(std::chrono::milliseconds(250));
    }
}

FileLock::~FileLock()
{
    if (m_descriptor >= 0) {
        unlink(m_file.c_str());
        close(m_descriptor);
    }
}

bool FileLock::tryToTake()
{
    m_descriptor = open(m_file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (m_descriptor < 0) {
        return true;
    }
    const bool isBusy = flock(m_descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    // Its last holder may have removed the file since it was opened.
    struct stat opened {};
    struct stat named {};
    if (isBusy || fstat(m_descriptor, &opened) != 0 || stat(m_file.c_str(), &named) != 0 ||
        opened.st_ino != named.st_ino) {
        close(std::exchange(m_descriptor, -1));
    }
    return m_descriptor >= 0;
}

} // namespace rfs
