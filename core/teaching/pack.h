#pragma once

#include "core/project/workspace.h"

// A pack is one file that holds a project, its corpus and some of its runs, and opens on any machine.
namespace rfs {

inline constexpr const char* kPackExtension = ".refscope";

/// A PackSummary counts what went into a pack.
struct PackSummary {
    int runs = 0;
    int files = 0;
    std::int64_t bytes = 0; ///< Of the pack itself.
};

/// Writes the whole pack or nothing. It replaces an earlier pack, and no other file. With a share, its project is
/// that annotator's, and holds none of the user's own work.
PackSummary writePack(const Workspace& workspace, const std::vector<std::string>& runIds, const Path& file,
                      Progress& progress, const Share& share = {});

/// Fills `folder`, which must be empty or missing, in one step. Returns the project's path inside it.
Path unpack(const Path& file, const Path& folder, Progress& progress);

/// Returns the folder among the user's data that openPack() unpacks into.
[[nodiscard]] Path packsFolder();
/// The project's path among the user's data, where each pack is unpacked once. Later decisions and runs stay there.
[[nodiscard]] Path openPack(const Path& file, Progress& progress);

/// Whether a file is named or begins like a pack. It may still be damaged.
[[nodiscard]] bool isPack(const Path& file);

} // namespace rfs
