#include "core/teaching/pack_archive.h"

#include "core/base/containers.h"
#include "core/storage/mapped_file.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <cerrno>
#include <ctime>
#include <fstream>

namespace rfs {
namespace {

constexpr std::size_t kPackBlockBytes = std::size_t{1} << 18;
constexpr std::string_view kZipSignature = "PK\3\4";
constexpr std::size_t kZipNameOffset = 30;

[[noreturn]] void failToWritePack(const Path& path, const std::string& reason)
{
    throw InputError({.file = path.string(),
                      .kind = "cannot-write",
                      .cause = fmt::format("Cannot write here: {}.", reason),
                      .remedy = "Check the free space and the folder's permissions."});
}

[[noreturn]] void failOnForeignFile(const Path& file)
{
    throw InputError({.file = file.string(),
                      .kind = "not-a-pack",
                      .cause = "This is not a RefScope pack.",
                      .remedy = R"(Choose a file that "refscope-cli pack" or the window made. If this is one, copy or )"
                                "download it again."});
}

std::string systemReason(int number)
{
    return std::generic_category().message(number);
}

} // namespace

void writePackArchive(const Path& pack, const PackManifest& manifest, const std::map<std::string, Path>& sources,
                      Progress& progress)
{
    const std::string listing = manifest.text();
    if (std::ssize(listing) > PackManifest::kMaxOwnBytes) {
        throw oversizedPack(pack, "its list of files is too long");
    }
    StagedFile file(pack);
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    const auto require = [&](bool succeeded) {
        if (!succeeded) {
            failToWritePack(pack, systemReason(archive_errno(zip.get())));
        }
    };
    require(archive_write_set_format_zip(zip.get()) == ARCHIVE_OK &&
            archive_write_set_bytes_in_last_block(zip.get(), 1) == ARCHIVE_OK &&
            archive_write_open_fd(zip.get(), file.file().descriptor()) == ARCHIVE_OK);

    const auto total = static_cast<double>(manifest.bytes() + std::ssize(listing));
    double done = 0;
    const auto add = [&](const std::string& name, std::string_view bytes) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), escapedPackName(name).c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), std::ssize(bytes));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        // Weights hardly shrink, and BERT's would take long.
        require((name.ends_with(".safetensors") ? archive_write_zip_set_compression_store(zip.get())
                                                : archive_write_zip_set_compression_deflate(zip.get())) == ARCHIVE_OK &&
                archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK);
        for (std::size_t at = 0; at < bytes.size(); at += kPackBlockBytes) {
            const std::string_view block = bytes.substr(at, kPackBlockBytes);
            require(archive_write_data(zip.get(), block.data(), block.size()) == std::ssize(block));
            done += static_cast<double>(block.size());
            progress.advance(done / total);
        }
        require(archive_write_finish_entry(zip.get()) == ARCHIVE_OK);
    };
    add(PackManifest::kName, listing);
    for (const auto& [name, size] : manifest.sizes) {
        const MappedFile source(sources.at(name));
        if (std::ssize(source.bytes()) != size) {
            throw InputError({.file = sources.at(name).string(),
                              .kind = "source-changed",
                              .cause = "The file changed while it was being packed. No pack was written.",
                              .remedy = "Pack again."});
        }
        add(name, source.bytes());
    }
    require(archive_write_close(zip.get()) == ARCHIVE_OK);
    file.commit();
}

bool beginsLikePack(const Path& file)
{
    const std::string_view first = PackManifest::kName;
    std::string head(kZipNameOffset + first.size(), '\0');
    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
        std::ifstream(file, std::ios::binary).read(head.data(), sizeOf(head));
    }
    return head.starts_with(kZipSignature) && head.ends_with(first);
}

PackReader::PackReader(const Path& pack)
    : m_pack(pack), m_archive(archive_read_new(), archive_read_free), m_buffer(kPackBlockBytes, '\0')
{
    std::error_code error;
    const bool isFile = std::filesystem::is_regular_file(pack, error);
    if (error || (isFile && !std::ifstream(pack))) {
        throw InputError(
            {.file = pack.string(),
             .kind = "cannot-read",
             .cause = fmt::format("Cannot read the file: {}.", systemReason(error ? error.value() : errno)),
             .remedy = "Check the path and its permissions."});
    }
    if (!beginsLikePack(pack)) {
        failOnForeignFile(pack);
    }
    // This reader starts from the index at the archive's end, which a file that was cut short lacks.
    archive_read_support_format_zip_seekable(m_archive.get());
    if (archive_read_open_filename(m_archive.get(), pack.c_str(), kPackBlockBytes) != ARCHIVE_OK) {
        throw damagedPack(pack, "its end is missing, as after an unfinished download");
    }
    if (nextFile() != PackManifest::kName) {
        failOnForeignFile(pack);
    }
    std::string text;
    if (readUpTo(PackManifest::kMaxOwnBytes, [&](std::string_view bytes) { text += bytes; }) >
        PackManifest::kMaxOwnBytes) {
        throw oversizedPack(pack, "its list of files is too long");
    }
    m_manifest = PackManifest::parse(text, pack);
}

void PackReader::extractTo(const Path& folder, Progress& progress)
{
    const std::int64_t total = m_manifest.bytes();
    std::error_code error;
    if (const auto space = std::filesystem::space(folder, error);
        !error && space.available < static_cast<std::uintmax_t>(total)) {
        failToWritePack(folder.parent_path(), fmt::format("the pack needs {} MB", total / 1'000'000 + 1));
    }
    std::map<std::string, std::int64_t> due = m_manifest.sizes;
    double done = 0;
    while (const std::optional<std::string> name = nextFile()) {
        const std::string shown = escapedPackName(name->substr(0, 200));
        const auto listed = due.extract(*name);
        if (listed.empty()) {
            throw damagedPack(m_pack, fmt::format(R"(it holds "{}" twice, or without listing it)", shown));
        }
        const Path path = folder / listed.key();
        createFolder(path.parent_path());
        std::ofstream file(path, std::ios::binary);
        const std::int64_t size = readUpTo(listed.mapped(), [&](std::string_view bytes) {
            if (!file.write(bytes.data(), std::ssize(bytes))) {
                failToWritePack(folder.parent_path(), systemReason(errno));
            }
            done += static_cast<double>(bytes.size());
            progress.advance(done / static_cast<double>(total));
        });
        if (size != listed.mapped()) {
            throw damagedPack(m_pack, fmt::format(R"("{}" is not of the size that it lists)", shown));
        }
        file.close();
        if (!file) {
            failToWritePack(folder.parent_path(), systemReason(errno));
        }
    }
    if (!due.empty()) {
        throw damagedPack(m_pack, fmt::format(R"(it lacks "{}")", escapedPackName(due.begin()->first)));
    }
}

std::optional<std::string> PackReader::nextFile()
{
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(m_archive.get(), &entry);
    if (status == ARCHIVE_EOF) {
        return std::nullopt;
    }
    if (status != ARCHIVE_OK || archive_entry_pathname(entry) == nullptr) {
        throw damagedPack(m_pack, "a file's header cannot be read");
    }
    if (archive_entry_filetype(entry) != AE_IFREG) {
        throw damagedPack(m_pack, "it holds a link, or something else that is no plain file");
    }
    return unescapedPackName(archive_entry_pathname(entry));
}

std::int64_t PackReader::readUpTo(std::int64_t limit, const std::function<void(std::string_view)>& onBytes)
{
    for (std::int64_t size = 0;;) {
        const la_ssize_t count = archive_read_data(m_archive.get(), m_buffer.data(), m_buffer.size());
        if (count < 0) {
            throw damagedPack(m_pack, "a file in it does not match its checksum");
        }
        size += count;
        if (count == 0 || size > limit) {
            return size;
        }
        onBytes({m_buffer.data(), static_cast<std::size_t>(count)});
    }
}

} // namespace rfs
