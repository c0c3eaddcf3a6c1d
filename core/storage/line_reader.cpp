#include "core/storage/line_reader.h"

#include "core/base/error.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

namespace rfs {

LineReader::LineReader(const Path& path) : m_path(path), m_archive(nullptr, archive_read_free)
{
    std::error_code ignored;
    const bool isMember = std::filesystem::is_regular_file(path.parent_path(), ignored);
    const Path file = isMember ? path.parent_path() : path;
    m_fileBytes = static_cast<double>(std::filesystem::file_size(file, ignored));
    open(file);
    if (const auto largest = seek(isMember ? path.filename().string() : "")) {
        if (isMember || largest->empty()) {
            fail(isMember ? "the archive has no such member" : "it is empty");
        }
        open(file);
        seek(*largest);
    }
}

void LineReader::open(const Path& file)
{
    m_archive.reset(archive_read_new());
    archive_read_support_filter_gzip(m_archive.get());
    archive_read_support_filter_bzip2(m_archive.get());
    archive_read_support_format_zip(m_archive.get());
    archive_read_support_format_raw(m_archive.get());
    archive_read_support_format_empty(m_archive.get());
    if (archive_read_open_filename(m_archive.get(), file.c_str(), kMaxLineBytes) != ARCHIVE_OK) {
        const int number = archive_errno(m_archive.get());
        fail(number > 0 ? std::generic_category().message(number) : "its format is unknown");
    }
}

std::optional<std::string> LineReader::seek(const std::string& member)
{
    std::pair<la_int64_t, std::string> largest(-1, "");
    for (archive_entry* entry = nullptr; archive_read_next_header(m_archive.get(), &entry) == ARCHIVE_OK;) {
        const char* name = archive_entry_pathname(entry);
        const std::string file = Path(name != nullptr ? name : "").filename().string();
        if (member.empty() ? archive_format(m_archive.get()) == ARCHIVE_FORMAT_RAW : file == member) {
            m_memberBytes = static_cast<double>(archive_entry_size(entry));
            return std::nullopt;
        }
        largest = std::max(largest, {archive_entry_size(entry), file});
    }
    return largest.second;
}

void LineReader::fill()
{
    std::string bytes(kMaxLineBytes, '\0');
    const la_ssize_t count = archive_read_data(m_archive.get(), bytes.data(), bytes.size());
    if (count < 0) {
        fail("it is damaged or cut off");
    }
    bytes.resize(count);
    bytes = m_decoder.decode(std::move(bytes));
    if (m_read == 0 && bytes.find('\n') == std::string::npos && bytes.find('\r') != std::string::npos) {
        m_lineEnd = '\r';
    }
    m_buffer += bytes;
    m_read += static_cast<double>(count);
    m_ended = count == 0;
}

std::optional<std::string_view> LineReader::next()
{
    std::size_t end = m_buffer.find(m_lineEnd, m_at);
    while (end == std::string::npos && !m_ended) {
        m_buffer.erase(0, std::exchange(m_at, 0));
        const std::size_t kept = m_buffer.size();
        if (kept > kMaxLineBytes) {
            ++m_line;
            fail("a line is longer than 1 MiB, so it is not a text file");
        }
        fill();
        end = m_buffer.find(m_lineEnd, kept);
    }
    if (m_at >= m_buffer.size()) {
        return std::nullopt;
    }
    end = std::min(end, m_buffer.size());
    std::string_view text = std::string_view(m_buffer).substr(m_at, end - m_at);
    m_at = end + 1;
    ++m_line;
    text.remove_suffix(text.ends_with('\r') ? 1 : 0);
    return text;
}

double LineReader::share() const
{
    return m_memberBytes > 0 ? m_read / m_memberBytes
                             : static_cast<double>(archive_filter_bytes(m_archive.get(), -1)) / m_fileBytes;
}

void LineReader::fail(const std::string& reason) const
{
    throw InputError({.file = m_path.string(),
                      .line = m_line,
                      .kind = "cannot-read",
                      .cause = fmt::format("Cannot read the file: {}.", reason),
                      .remedy = "Check the path, or download the file again."});
}

} // namespace rfs
