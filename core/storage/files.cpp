#include "core/storage/files.h"

#include "core/base/error.h"
#include "core/base/identity.h"
#include "core/base/text.h"

#include <QDateTime>
#include <QResource>
#include <QStandardPaths>
#include <fmt/format.h>

#include <fstream>

namespace rfs {
namespace {

[[noreturn]] void failToWrite(const Path& path, const std::string& reason)
{
    throw InputError({.file = path.string(),
                      .kind = "cannot-write",
                      .cause = fmt::format("Cannot write here: {}.", reason),
                      .remedy = "Check the free space and the folder's permissions."});
}

void requireWritten(bool succeeded, const Path& path)
{
    if (!succeeded) {
        failToWrite(path, std::generic_category().message(errno));
    }
}

Path hiddenBeside(const Path& path)
{
    return path.parent_path() / (".partial-" + newUuid().substr(0, 8));
}

/// Some file systems cannot sync a folder, and a folder may be unreadable. Neither is a failure to write.
void syncToDisk(const Path& path)
{
    const os::File file(path, os::File::Mode::Read);
    requireWritten(!file.isOpen() || file.sync(), path);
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
    if (path.native().starts_with(":/")) {
        return QResource(path.c_str()).uncompressedData().toStdString();
    }
    std::error_code error;
    const auto size = static_cast<std::int64_t>(std::filesystem::file_size(path, error));
    if (!error && size > kMaxFileBytes) {
        throw InputError({.file = path.string(),
                          .kind = "file-too-large",
                          .cause = "The file is larger than 1 GiB.",
                          .remedy = "Split it into smaller files."});
    }
    std::string content(error ? 0 : size, '\0');
    if (error || !std::ifstream(path, std::ios::binary).read(content.data(), size)) {
        throw InputError({.file = path.string(),
                          .kind = "cannot-read",
                          .cause = fmt::format("Cannot read the file: {}.",
                                               error ? error.message() : std::generic_category().message(errno)),
                          .remedy = "Check the path and its permissions."});
    }
    return content;
}

void writeFile(const Path& path, std::string_view content)
{
    StagedFile staged(path);
    requireWritten(staged.file().writeAt(0, std::as_bytes(std::span(content))), path);
    staged.commit();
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

std::string shownPath(const Path& path)
{
    std::vector<std::string> names;
    for (const std::string_view name : split(path.native(), '/')) {
        const QByteArrayView bytes(name.data(), std::ssize(name));
        names.push_back(bytes.isValidUtf8() ? std::string(name) : QString::fromLatin1(bytes).toStdString());
    }
    return joined(names, "/");
}

Path resolved(const Path& path)
{
    std::error_code error;
    const Path absolute = std::filesystem::absolute(path.empty() ? "." : path, error);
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

std::string timeOfLastWrite(const Path& path)
{
    std::error_code error;
    const auto time = std::chrono::file_clock::to_sys(std::filesystem::last_write_time(path, error));
    const auto milliseconds = std::chrono::duration_cast<std::chrono::milliseconds>(time.time_since_epoch()).count();
    return error ? "" : QDateTime::fromMSecsSinceEpoch(milliseconds).toUTC().toString(Qt::ISODateWithMs).toStdString();
}

Path userDataFolder()
{
    return Path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) / "refscope";
}

Path userCacheFolder()
{
    return Path(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString()) / "refscope";
}

StagedFile::StagedFile(const Path& destination)
    : m_destination(resolved(destination)), m_staging(hiddenBeside(m_destination))
{
    std::error_code ignored;
    const std::filesystem::file_status old = std::filesystem::status(m_destination, ignored);
    if (exists(old) && !is_regular_file(old)) {
        failToWrite(destination, "it is a folder or a device, not a file");
    }
    requireWritten(!exists(old) || os::mayWrite(m_destination), destination);
    m_file = os::File(m_staging, os::File::Mode::CreateNew);
    requireWritten(m_file.isOpen(), destination);
    if (exists(old)) {
        std::filesystem::permissions(m_staging, old.permissions(), ignored);
    }
}

StagedFile::~StagedFile()
{
    m_file = {};
    std::error_code ignored;
    std::filesystem::remove(m_staging, ignored);
}

void StagedFile::commit()
{
    requireWritten(m_file.sync(), m_destination);
    movePath(m_staging, m_destination);
}

StagedFolder::StagedFolder(const Path& destination)
    : m_destination(resolved(destination)), m_staging(hiddenBeside(m_destination))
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
    for (const auto& entry : std::filesystem::recursive_directory_iterator(m_staging)) {
        syncToDisk(entry.path());
    }
    syncToDisk(m_staging);
    movePath(m_staging, m_destination);
    syncToDisk(m_destination.parent_path());
}

} // namespace rfs
