#include "core/storage/mapped_file.h"

#include "core/base/error.h"
#include "core/base/system.h"

#include <fmt/format.h>

namespace rfs {

MappedFile::MappedFile(const Path& path)
{
    std::error_code error;
    if (const std::uintmax_t size = std::filesystem::file_size(path, error); !error && size > 0) {
        const os::File file(path, os::File::Mode::Read);
        m_bytes = file.isOpen() ? file.map(size) : std::string_view();
        if (m_bytes.empty()) {
            error.assign(errno, std::generic_category());
        }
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
    os::unmap(m_bytes);
}

} // namespace rfs
