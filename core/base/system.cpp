#include "core/base/system.h"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

#include <dlfcn.h>
#include <fcntl.h>
#include <malloc.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rfs::os {
namespace {

int flagsOf(File::Mode mode)
{
    switch (mode) {
    case File::Mode::CreateNew:
        return O_WRONLY | O_CREAT | O_EXCL;
    case File::Mode::Append:
        return O_WRONLY | O_CREAT | O_APPEND;
    case File::Mode::Update:
        return O_RDWR | O_CREAT;
    case File::Mode::Read:
        break;
    }
    return O_RDONLY;
}

template <typename Byte, typename Transfer>
bool transferAll(const Transfer& transfer, int descriptor, std::size_t offset, std::span<Byte> bytes)
{
    while (!bytes.empty()) {
        const ssize_t done = transfer(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (done <= 0) {
            return false;
        }
        bytes = bytes.subspan(done);
        offset += done;
    }
    return true;
}

} // namespace

File::File(const std::filesystem::path& path, Mode mode)
    : m_descriptor(::open(path.c_str(), flagsOf(mode) | O_CLOEXEC, 0666))
{
}

File::~File()
{
    if (isOpen()) {
        ::close(m_descriptor);
    }
}

File::File(File&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}

File& File::operator=(File&& other) noexcept
{
    std::swap(m_descriptor, other.m_descriptor);
    return *this;
}

File File::nameless(const std::filesystem::path& folder)
{
    std::string name = (folder / ".scratch-XXXXXX").string();
    File file;
    file.m_descriptor = ::mkstemp(name.data());
    if (file.isOpen()) {
        ::unlink(name.c_str());
    }
    return file;
}

bool File::writeAt(std::size_t offset, std::span<const std::byte> bytes) const
{
    return transferAll(::pwrite, m_descriptor, offset, bytes);
}

bool File::readAt(std::size_t offset, std::span<std::byte> bytes) const
{
    return transferAll(::pread, m_descriptor, offset, bytes);
}

bool File::sync() const
{
    return ::fsync(m_descriptor) == 0 || errno == EINVAL;
}

bool File::tryToLock() const
{
    return ::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool File::hasName(const std::filesystem::path& path) const
{
    struct stat opened {};
    struct stat named {};
    return ::fstat(m_descriptor, &opened) == 0 && ::stat(path.c_str(), &named) == 0 && opened.st_ino == named.st_ino;
}

std::string_view File::map(std::size_t size) const
{
    const void* data = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, m_descriptor, 0);
    return data == MAP_FAILED ? std::string_view() : std::string_view(static_cast<const char*>(data), size);
}

void unmap(std::string_view mapped)
{
    if (!mapped.empty()) {
        ::munmap(const_cast<char*>(mapped.data()), mapped.size());
    }
}

bool mayWrite(const std::filesystem::path& path)
{
    return ::access(path.c_str(), W_OK) == 0;
}

std::string loginName()
{
    const passwd* account = ::getpwuid(::getuid());
    return account != nullptr ? account->pw_name : "";
}

bool isStandardErrorATerminal()
{
    return ::isatty(STDERR_FILENO) == 1;
}

void* loadFunction(const char* module, const char* name)
{
    void* library = ::dlopen(module, RTLD_LAZY | RTLD_GLOBAL);
    return library != nullptr ? ::dlsym(library, name) : nullptr;
}

std::string lastLoadingError()
{
    const char* error = ::dlerror();
    return error != nullptr ? error : "";
}

void* findFunction(const char* name)
{
    return ::dlsym(RTLD_DEFAULT, name);
}

void surviveFileSizeLimit()
{
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

void keepFreedMemory()
{
    ::mallopt(M_MMAP_THRESHOLD, 32 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 1 << 30);
}

void setDefaultVariable(const char* name, const char* value)
{
    ::setenv(name, value, 0);
}

} // namespace rfs::os
