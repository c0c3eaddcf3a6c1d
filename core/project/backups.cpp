#include "core/project/backups.h"

#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/text.h"
#include "core/storage/database.h"

#include <fmt/format.h>

namespace rfs {
namespace {

Path backupFolder(const Path& databaseFile)
{
    return databaseFile.parent_path() / "backups";
}

/// The oldest comes first, because each name begins with its time.
std::vector<Path> backupsOf(const Path& databaseFile)
{
    std::vector<Path> backups;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(backupFolder(databaseFile), ignored)) {
        const std::string name = entry.path().filename().string();
        if (isDigit(name.front()) && name.ends_with("-entries.sqlite")) {
            backups.push_back(entry.path());
        }
    }
    std::ranges::sort(backups);
    return backups;
}

} // namespace

void backUp(const Path& databaseFile, int batches, std::chrono::seconds pause)
{
    const std::string ending = fmt::format("-{}-entries.sqlite", batches);
    const std::vector<Path> backups = backupsOf(databaseFile);
    std::error_code ignored;
    const auto isRecent = [&](const Path& backup) {
        const auto written = std::filesystem::last_write_time(backup, ignored);
        return !ignored && std::chrono::abs(std::filesystem::file_time_type::clock::now() - written) < pause;
    };
    if (batches == 0 || (!backups.empty() && (backups.back().string().ends_with(ending) || isRecent(backups.back())))) {
        return;
    }
    try {
        const Path backup = backupFolder(databaseFile) / (replaced(timestamp(), ":", "") + ending);
        const StagedFolder staging(backup);
        const Path copy = staging.path() / backup.filename();
        Database(databaseFile).copyTo(copy);
        movePath(copy, backup);
    } catch (const InputError&) {
        return;
    }
    for (int oldest = 0; oldest <= sizeOf(backups) - kKeptBackups; ++oldest) {
        std::filesystem::remove(backups[oldest], ignored);
    }
}

bool hasBackup(const Path& databaseFile)
{
    return !backupsOf(databaseFile).empty();
}

InputError withBackupOffered(const InputError& error, const Path& databaseFile)
{
    Problem problem = error.problem();
    if (const std::vector<Path> backups = backupsOf(databaseFile); problem.kind == "damaged-file" && !backups.empty()) {
        problem.remedy = fmt::format("The project's latest backup is {0}. Move {1} away, with any files beside it "
                                     "whose names begin alike, and put a copy of the backup in its place.",
                                     backups.back().string(), databaseFile.filename().string());
    }
    return InputError(problem);
}

} // namespace rfs
