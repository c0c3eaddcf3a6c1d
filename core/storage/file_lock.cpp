#include "core/storage/file_lock.h"

#include <fmt/format.h>

#include <thread>
#include <utility>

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
    if (std::error_code ignored; m_opened.isOpen()) {
        std::filesystem::remove(m_file, ignored);
    }
}

bool FileLock::tryToTake()
{
    os::File opened(m_file, os::File::Mode::Update);
    // Its last holder may have removed the file since it was opened.
    if (opened.isOpen() && !(opened.tryToLock() && opened.hasName(m_file))) {
        return false;
    }
    m_opened = std::move(opened);
    return true;
}

} // namespace rfs
