#pragma once

#include "core/base/system.h"
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace rfs {

using Path = std::filesystem::path;

/// The largest file that is read into memory; WebNLG's largest has 1.5 MB.
inline constexpr std::int64_t kMaxFileBytes = std::int64_t{1} << 30;

// Each of these throws an InputError that names the file and the system's reason.
[[nodiscard]] std::string readFile(const Path& path);
/// Replaces `path` in one step once the new content is on disk, so a crash leaves the old file or the new.
void writeFile(const Path& path, std::string_view content);
void createFolder(const Path& path);
void movePath(const Path& from, const Path& to);

/// Returns a path as text. A name that is not UTF-8 is read as Latin-1.
[[nodiscard]] std::string shownPath(const Path& path);
/// Absolute, with links resolved as far as the path exists, and without a trailing slash.
[[nodiscard]] Path resolved(const Path& path);
/// Whether `path` is `folder` or lies below it.
[[nodiscard]] bool isWithin(const Path& path, const Path& folder);
/// Whether nothing, or a folder with nothing in it, is at `path`.
[[nodiscard]] bool isVacant(const Path& path);
/// Returns it in the form of timestamp(), or nothing if there is no such file.
[[nodiscard]] std::string timeOfLastWrite(const Path& path);
/// The per-user folder for downloads and for projects that the user has not placed.
[[nodiscard]] Path userDataFolder();
/// The per-user folder for what can be computed again.
[[nodiscard]] Path userCacheFolder();

/// A StagedFile is a hidden file beside `destination` that takes its place once it is whole, and is removed otherwise.
/// Qt has such a class, but cannot name a file whose name is not UTF-8.
class StagedFile {
public:
    explicit StagedFile(const Path& destination);
    ~StagedFile();
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;

    [[nodiscard]] const os::File& file() const { return m_file; }
    /// Waits until the content is on the disk, and then gives it its name.
    void commit();

private:
    Path m_destination;
    Path m_staging;
    os::File m_file;
};

/// A StagedFolder is a hidden folder beside `destination` that takes its name once it is whole, and is removed
/// otherwise.
class StagedFolder {
public:
    explicit StagedFolder(const Path& destination);
    ~StagedFolder();
    StagedFolder(const StagedFolder&) = delete;
    StagedFolder& operator=(const StagedFolder&) = delete;

    [[nodiscard]] const Path& path() const { return m_staging; }
    /// Waits until all that it holds is on the disk, and then gives it its name.
    void commit();

private:
    Path m_destination;
    Path m_staging;
};

} // namespace rfs
