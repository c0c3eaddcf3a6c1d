#include "core/teaching/pack_manifest.h"

#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/text.h"
#include "core/storage/json.h"

#include <QByteArray>
#include <fmt/format.h>

namespace rfs {
namespace {

constexpr const char* kPackFormatName = "refscope-pack";

bool isPlainNameIn(std::string_view name, std::string_view folder)
{
    const std::vector<std::string_view> parts = split(name, '/');
    const auto isOddByte = [](unsigned char byte) { return byte < ' ' || byte == '\\'; };
    const auto isOddPart = [](std::string_view part) {
        return part.empty() || part == "." || part == ".." || part.size() > 255;
    };
    return name.size() <= 1024 && parts.size() > 1 && parts.front() == folder && !name.ends_with('/') &&
           std::ranges::none_of(parts, isOddPart) && std::ranges::none_of(name, isOddByte);
}

void requirePlainName(const std::string& name, bool mayBeOfProject, const Path& pack)
{
    if (!isPlainNameIn(name, PackManifest::kCorpusFolder) &&
        !(mayBeOfProject && isPlainNameIn(name, PackManifest::kProjectFolder))) {
        throw InputError({.file = pack.string(),
                          .kind = "bad-name",
                          .cause = fmt::format(R"(A pack cannot hold the name "{}": each must lie below "project" or )"
                                               R"("corpus", without "..", backslashes or control characters.)",
                                               escapedPackName(name.substr(0, 200))),
                          .remedy = "Rename the file and pack the project again."});
    }
}

} // namespace

PackManifest PackManifest::parse(std::string_view text, const Path& pack)
{
    PackManifest manifest;
    try {
        const Json json = parseJson(text);
        if (json.at("format") != kPackFormatName || json.at("version") < 1) {
            throw damagedPack(pack, "its list of files is not RefScope's");
        }
        requireKnownVersion(pack, json.at("version"), kFormatVersion);
        manifest.id = json.at("id");
        manifest.corpus = unescapedPackName(json.at("corpus"));
        for (const Json& file : json.at("files")) {
            const Json& size = file.at(1);
            if (!size.is_number_unsigned()) {
                throw damagedPack(pack, "a size is no whole number");
            }
            // Capped, so that no sum of them overflows.
            const auto capped = std::min<std::uint64_t>(size.get<std::uint64_t>(), kMaxBytes + 1);
            if (!manifest.sizes.emplace(unescapedPackName(file.at(0)), capped).second) {
                throw damagedPack(pack, "it lists a file twice");
            }
        }
    } catch (const Json::exception&) {
        throw damagedPack(pack, "its list of files cannot be read");
    }
    manifest.requireSound(pack);
    return manifest;
}

std::string PackManifest::text() const
{
    Json files = Json::array();
    for (const auto& [name, size] : sizes) {
        files.push_back(Json::array({escapedPackName(name), size}));
    }
    return toText({{"format", kPackFormatName},
                   {"version", kFormatVersion},
                   {"id", id},
                   {"refscope", REFSCOPE_VERSION},
                   {"created", timestamp()},
                   {"corpus", escapedPackName(corpus)},
                   {"files", files}});
}

std::int64_t PackManifest::bytes() const
{
    std::int64_t sum = 0;
    for (const auto& [name, size] : sizes) {
        sum += size;
    }
    return sum;
}

void PackManifest::requireSound(const Path& pack) const
{
    if (sizeOf(sizes) > kMaxFiles) {
        throw oversizedPack(pack, fmt::format("it has more than {}", counted(kMaxFiles, "file")));
    }
    if (bytes() > kMaxBytes) {
        throw oversizedPack(pack, fmt::format("it has more than {} GiB when unpacked", kMaxBytes >> 30));
    }
    if (id.size() != 36 || id.find_first_not_of("0123456789abcdef-") != std::string::npos) {
        throw damagedPack(pack, "its id is no UUID");
    }
    const auto isFolder = [this](const std::string& name) {
        const auto next = sizes.lower_bound(name + '/');
        return next != sizes.end() && next->first.starts_with(name + '/');
    };
    for (const auto& [name, size] : sizes) {
        requirePlainName(name, true, pack);
        if (isFolder(name)) {
            throw damagedPack(pack, fmt::format(R"("{}" is both a file and a folder)", escapedPackName(name)));
        }
    }
    requirePlainName(corpus, false, pack);
    if (!sizes.contains(corpus) && !isFolder(corpus)) {
        throw damagedPack(pack, "it has no corpus");
    }
}

std::string escapedPackName(const std::string& name)
{
    return QByteArray::fromStdString(name).toPercentEncoding("/ ").toStdString();
}

std::string unescapedPackName(const std::string& stored)
{
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(stored)).toStdString();
}

InputError damagedPack(const Path& pack, const std::string& detail)
{
    return InputError({.file = pack.string(),
                       .kind = "damaged-pack",
                       .cause = fmt::format("The pack is damaged: {}.", detail),
                       .remedy = "Copy or download it again, or ask for a fresh one."});
}

InputError oversizedPack(const Path& pack, const std::string& detail)
{
    return InputError({.file = pack.string(),
                       .kind = "pack-too-large",
                       .cause = fmt::format("The pack is too large: {}.", detail),
                       .remedy = "Pack fewer runs, or a smaller corpus."});
}

} // namespace rfs
