#pragma once

#include "core/base/files.h"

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

/// Decodes by the byte-order mark, else by `declared` (an encoding's name, or empty), else as UTF-8.
/// Throws an InputError, without a file name, where the bytes do not fit the encoding.
[[nodiscard]] DecodedText decodeText(std::string bytes, std::string_view declared = {});
[[nodiscard]] std::string encodeText(const DecodedText& text);
/// A whole text file as UTF-8. Its errors name the file.
[[nodiscard]] std::string readText(const Path& file);

/// Throws an InputError, without a file name, on what people save by mistake in place of a data file: nothing, a web
/// page, or a Git LFS pointer.
void rejectImpostor(std::string_view text);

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
