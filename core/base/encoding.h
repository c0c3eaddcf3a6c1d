#pragma once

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

/// Turns byte offsets into line numbers.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);
    [[nodiscard]] int lineAt(std::size_t offset) const;

private:
    std::vector<std::size_t> m_ends;
};

} // namespace rfs
