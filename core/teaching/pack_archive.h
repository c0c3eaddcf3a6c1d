#pragma once

#include "core/base/progress.h"
#include "core/teaching/pack_manifest.h"

#include <memory>

struct archive;

// The zip archive that a pack is: its manifest, then exactly the files that this lists.
namespace rfs {

/// `sources` has the file to read for each of the manifest's names. Replaces `pack` in one step.
void writePackArchive(const Path& pack, const PackManifest& manifest, const std::map<std::string, Path>& sources,
                      Progress& progress);

[[nodiscard]] bool beginsLikePack(const Path& file);

/// A PackReader trusts nothing in the archive: it writes a file only under a name of the manifest, and only up to its
/// size there.
class PackReader {
public:
    /// Reads the manifest. Throws an InputError if that is missing or unsound.
    explicit PackReader(const Path& pack);

    [[nodiscard]] const PackManifest& manifest() const { return m_manifest; }
    /// Once, into an empty folder.
    void extractTo(const Path& folder, Progress& progress);

private:
    /// The next file's name; nothing after the last.
    [[nodiscard]] std::optional<std::string> nextFile();
    /// Passes on that file's bytes and returns how many. Stops, with a larger number, before they exceed `limit`.
    std::int64_t readUpTo(std::int64_t limit, const std::function<void(std::string_view)>& onBytes);

    Path m_pack;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    std::string m_buffer;
    PackManifest m_manifest;
};

} // namespace rfs
