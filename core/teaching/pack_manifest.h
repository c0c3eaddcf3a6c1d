#pragma once

#include "core/base/error.h"
#include "core/storage/files.h"

#include <map>

namespace rfs {

/// A PackManifest is what a pack says of itself in its first file. Names are relative to the folder that it is unpacked
/// into.
struct PackManifest {
    static constexpr int kFormatVersion = 1;
    static constexpr const char* kName = "pack.json";
    static constexpr const char* kProjectFolder = "project";
    static constexpr const char* kCorpusFolder = "corpus";

    // Limits on what a pack holds when it is unpacked. WebNLG with a BERT has a tenth of the bytes.
    static constexpr std::int64_t kMaxBytes = std::int64_t{4} << 30;
    static constexpr int kMaxFiles = 50'000;
    static constexpr std::int64_t kMaxOwnBytes = std::int64_t{16} << 20;

    std::string id;
    std::string corpus;                        ///< The folder or file that the project reads.
    std::map<std::string, std::int64_t> sizes; ///< Of each file but this one.

    /// The text must pass requireSound(). Errors name the pack.
    [[nodiscard]] static PackManifest parse(std::string_view text, const Path& pack);
    [[nodiscard]] std::string text() const;

    [[nodiscard]] std::int64_t bytes() const;
    /// Throws an InputError past the limits, or on a name that might lead out of the two folders.
    void requireSound(const Path& pack) const;
};

/// Names are stored with percent escapes, so that they keep their bytes in every locale.
[[nodiscard]] std::string escapedPackName(const std::string& name);
[[nodiscard]] std::string unescapedPackName(const std::string& stored);

[[nodiscard]] InputError damagedPack(const Path& pack, const std::string& detail);
[[nodiscard]] InputError oversizedPack(const Path& pack, const std::string& detail);

} // namespace rfs
