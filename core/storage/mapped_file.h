#pragma once

#include "core/storage/files.h"

#include <memory>

namespace rfs {

/// A MappedFile gives a file's bytes, which the system reads as they are touched. For files that are only ever replaced
/// whole.
class MappedFile {
public:
    /// Throws an InputError that names the file and the system's reason.
    explicit MappedFile(const Path& path);
    ~MappedFile();
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;

    [[nodiscard]] std::string_view bytes() const { return m_bytes; }

private:
    std::string_view m_bytes;
};

} // namespace rfs
