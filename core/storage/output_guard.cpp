#include "core/storage/output_guard.h"

#include "core/base/containers.h"
#include "core/base/error.h"
#include "core/storage/mapped_file.h"

#include <fmt/format.h>

#include <array>

namespace rfs {

void requireOutsideProjectFiles(const Path& path)
{
    constexpr std::array reserved{"runs", "features", "shared", "cache", "backups", "lessons.json"};
    for (Path part = resolved(path); part.has_relative_path(); part = part.parent_path()) {
        const std::string name = part.filename().string();
        // SQLite keeps files beside the database, whose names begin with the database's.
        const bool isReserved = contains(reserved, name) || name == kProjectDatabase ||
                                name.starts_with(std::string(kProjectDatabase) + "-");
        if (isReserved && !isVacant(part.parent_path() / kProjectDatabase)) {
            throw InputError({.file = path.string(),
                              .kind = "would-overwrite-project",
                              .cause = fmt::format(R"(The project in {} needs "{}" for itself. Nothing was written.)",
                                                   part.parent_path().string(), name),
                              .remedy = "Choose another name, or a place outside the project."});
        }
    }
}

void requireFreeFolder(const Path& folder)
{
    requireOutsideProjectFiles(folder);
    if (const Path place = resolved(folder); !isVacant(place)) {
        throw InputError({.file = folder.empty() ? place.string() : folder.string(),
                          .kind = "not-empty",
                          .cause = isVacant(place / kProjectDatabase)
                                       ? "There is something here already, and RefScope does not write over it."
                                       : "There is a project here already.",
                          .remedy = "Choose a new or empty folder."});
    }
}

void requireReplaceable(const Path& file, std::string_view what, const OwnOutputTest& isOwn)
{
    requireOutsideProjectFiles(file);
    const Path place = resolved(file);
    std::error_code ignored;
    if (!std::filesystem::exists(place, ignored)) {
        return;
    }
    const bool isFile = std::filesystem::is_regular_file(place, ignored);
    if (!isFile || !(std::filesystem::is_empty(place, ignored) || isOwn(MappedFile(place).bytes()))) {
        throw InputError(
            {.file = file.string(),
             .kind = "not-empty",
             .cause = fmt::format("There is something here already that is not {}. Nothing was written.", what),
             .remedy = "Choose another name, or move it away first."});
    }
}

} // namespace rfs
