#include "core/storage/files.h"

#include "core/base/error.h"
#include "core/base/identity.h"

#include <QFile>
#include <QIODevice>
#include <QSaveFile>
#include <QStandardPaths>
#include <fmt/format.h>

namespace rfs {
namespace {

[[noreturn]] void failToWrite(const Path& path, const std::string& reason)
{
    throw InputError({.file = path.string(),
                      .kind = "cannot-write",
                      .cause = fmt::format("Cannot write here: {}.", reason),
                      .remedy = "Check the free space and the folder's permissions."});
}

} // namespace

std::string readFile(const Path& path)
{
    if (std::error_code ignored; std::filesystem::is_other(path, ignored)) { // Opening a pipe may wait for ever.
        throw InputError({.file = path.string(),
                          .kind = "cannot-read",
                          .cause = "This is a pipe or a device, not a file.",
                          .remedy = "Save its content as a file."});
    }
    QFile file(QString::fromStdString(path.string()));
    if (file.open(QIODevice::ReadOnly)) {
        if (file.size() > kMaxFileBytes) {
            throw InputError({.file = path.string(),
                              .kind = "file-too-large",
                              .cause = "The file is larger than 1 GiB.",
                              .remedy = "Split it into smaller files."});
        }
        std::string content(static_cast<std::size_t>(file.size()), '\0');
        if (file.read(content.data(), file.size()) == static_cast<qint64>(content.size())) {
            return content;
        }
    }
    throw InputError({.file = path.string(),
                      .kind = "cannot-read",
                      .cause = fmt::format("Cannot read the file: {}.", file.errorString().toStdString()),
                      .remedy = "Check the path and its permissions."});
}

void writeFile(const Path& path, std::string_view content)
{
    QSaveFile file(QString::fromStdString(path.string()));
    const auto size = static_cast<qint64>(content.size());
    if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), size) != size || !file.flush() ||
        !file.commit()) {
        failToWrite(path, file.errorString().toStdString());
    }
}

void createFolder(const Path& path)
{
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error) {
        failToWrite(path, error.message());
    }
}

void movePath(const Path& from, const Path& to)
{
    std::error_code error;
    std::filesystem::rename(from, to, error);
    if (error) {
        failToWrite(to, error.message());
    }
}

Path resolved(const Path& path)
{
    std::error_code error;
    const Path absolute = std::filesystem::absolute(path, error);
    Path result = std::filesystem::weakly_canonical(absolute, error);
    if (error) {
        result = absolute.lexically_normal();
    }
    return result.has_filename() ? result : result.parent_path();
}

bool isWithin(const Path& path, const Path& folder)
{
    const Path relative = resolved(path).lexically_relative(resolved(folder));
    return !relative.empty() && *relative.begin() != "..";
}

bool isVacant(const Path& path)
{
    std::error_code error;
    return !std::filesystem::exists(path, error) ||
           (std::filesystem::is_directory(path, error) && std::filesystem::is_empty(path, error));
}

Path userDataFolder()
{
    return Path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) / "refscope";
}

Path userCacheFolder()
{
    return Path(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString()) / "refscope";
}

StagedFolder::StagedFolder(const Path& destination)
    : m_destination(resolved(destination)),
      m_staging(m_destination.parent_path() / (".partial-" + newUuid().substr(0, 8)))
{
    createFolder(m_staging);
}

StagedFolder::~StagedFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_staging, ignored);
}

void StagedFolder::commit()
{
    movePath(m_staging, m_destination);
}

} // namespace rfs
