#include "core/storage/mapped_file.h"

#include "core/base/error.h"

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace rfs {

MappedFile::MappedFile(const Path& path)
{
    std::error_code error;
    if (const std::uintmax_t size = std::filesystem::file_size(path, error); !error && size > 0) {
        const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
        const void* data = descriptor < 0 ? MAP_FAILED : ::mmap(nullptr, size, PROT_READ, MAP_SHARED, descriptor, 0);
        if (data == MAP_FAILED) {
            error.assign(errno, std::generic_category());
        } else {
            m_bytes = {static_cast<const char*>(data), size};
        }
        ::close(descriptor); // The mapping outlives it.
    }
    if (error) {
        throw InputError({.file = path.string(),
                          .kind = "cannot-read",
                          .cause = fmt::format("Cannot read the file: {}.", error.message()),
                          .remedy = "Check the path and its permissions."});
    }
}

MappedFile::~MappedFile()
{
    if (!m_bytes.empty()) {
        ::munmap(const_cast<char*>(m_bytes.data()), m_bytes.size());
    }
}

} // namespace rfs
