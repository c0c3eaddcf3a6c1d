#pragma once

#include "core/storage/files.h"

#include <string>
#include <string_view>
#include <vector>

namespace rfs {

enum class Encoding { Utf8, Utf16Little, Utf16Big, Windows1252 };

/// A file's text as UTF-8, with what it takes to write the same bytes again.
struct DecodedText {
    std::string utf8;
    Encoding encoding = Encoding::Utf8;
    bool byteOrderMark = false;
};

/// UTF-16, if a file's first bytes show it; otherwise UTF-8.
[[nodiscard]] Encoding encodingOfHead(std::string_view bytes);
/// Decodes by the byte-order mark, else by `declared` (an encoding's name, or empty), else as UTF-8.
/// Throws an InputError, without a file name, where the bytes do not fit the encoding or are no text at all.
[[nodiscard]] DecodedText decodeText(std::string bytes, std::string_view declared = {});
[[nodiscard]] std::string encodeText(const DecodedText& text);
/// A whole text file as UTF-8. Its errors name the file. It may be empty, but no other impostor.
[[nodiscard]] std::string readText(const Path& file);

/// Throws an InputError, without a file name, on what people save by mistake in place of a data file: nothing, a web
/// page, or a Git LFS pointer.
void rejectImpostor(std::string_view text);

/// Whether a line of JSON Lines holds no record: it is empty, or a comment after "#" or "//".
[[nodiscard]] bool isBlankOrComment(std::string_view line);

/// The lines of a text without their ends, which may be LF, CRLF or CR.
[[nodiscard]] std::vector<std::string_view> linesOf(std::string_view text);

/// Turns byte offsets into line numbers.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);
    [[nodiscard]] int lineAt(std::size_t offset) const;

private:
    std::vector<std::size_t> m_ends;
};

} // namespace rfs
