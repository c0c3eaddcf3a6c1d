#pragma once

#include "core/storage/encoding.h"

#include <memory>
#include <optional>

struct archive;

namespace rfs {

/// A LineReader streams the lines of a text file of any size, which may be compressed or lie in a zip archive.
/// "a.zip/b.txt" names a member, and "a.zip" alone its largest. Every failure is an InputError.
class LineReader {
public:
    static constexpr std::size_t kMaxLineBytes = 1U << 20U;

    explicit LineReader(const Path& path);

    /// As UTF-8, without its line end or a byte-order mark, and valid until the next call. Nothing after the last.
    [[nodiscard]] std::optional<std::string_view> next();
    /// Of the last line, from 1.
    [[nodiscard]] int line() const { return m_line; }
    /// How much has been read, from 0 to 1.
    [[nodiscard]] double share() const;

private:
    void open(const Path& file);
    /// Goes to the member of that name, and returns nothing. Failing that, returns the name of the largest.
    std::optional<std::string> seek(const std::string& member);
    /// Appends the next bytes to the buffer, as UTF-8.
    void fill();
    [[noreturn]] void fail(const std::string& reason) const;

    Path m_path;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    StreamDecoder m_decoder;
    char m_lineEnd = '\n';
    std::string m_buffer;
    std::size_t m_at = 0;
    bool m_ended = false;
    int m_line = 0;
    double m_read = 0;
    double m_memberBytes = 0; ///< 0 where only the compressed size is known.
    double m_fileBytes = 0;
};

} // namespace rfs
