#include "core/storage/mapped_file.h"

#include "core/base/error.h"

#include <QFile>
#include <fmt/format.h>

namespace rfs {

MappedFile::MappedFile(const Path& path) : m_file(std::make_unique<QFile>(QString::fromStdString(path.string())))
{
    if (m_file->open(QIODevice::ReadOnly)) {
        const qint64 size = m_file->size();
        if (const uchar* data = m_file->map(0, size); data != nullptr || size == 0) {
            m_bytes = {reinterpret_cast<const char*>(data), static_cast<std::size_t>(size)};
            m_file->close(); // The mapping outlives the descriptor.
            return;
        }
    }
    throw InputError({.file = path.string(),
                      .kind = "cannot-read",
                      .cause = fmt::format("Cannot read the file: {}.", m_file->errorString().toStdString()),
                      .remedy = "Check the path and its permissions."});
}

MappedFile::~MappedFile() = default;

} // namespace rfs
