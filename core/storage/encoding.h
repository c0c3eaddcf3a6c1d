#pragma once

#include "core/storage/files.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

// This is the one place where bytes become text. ICU detects and converts the encodings.
namespace rfs {

/// A DecodedText is a file's text as UTF-8, with what it takes to write the same bytes again.
struct DecodedText {
    std::string utf8;
    std::string encoding = "UTF-8"; ///< The name by which ICU knows the file's encoding.
    bool byteOrderMark = false;
};

/// Decodes a whole file. `declared` is the encoding that the file names for itself, if any. It counts only if the file
/// has no byte-order mark and is not UTF-16 or UTF-32. Throws an InputError, without a file name, if the bytes do not
/// fit the encoding or are no text at all.
[[nodiscard]] DecodedText decodeText(std::string bytes, std::string_view declared = {});
[[nodiscard]] std::string encodeText(const DecodedText& text);
/// Reads a whole text file as UTF-8, and checks it with requireDataFile() unless it is empty. Its errors name the file.
[[nodiscard]] std::string readText(const Path& file);

class TextConverter;

/// A StreamDecoder decodes a file block by block, where it is too large to hold or only its start is wanted. It refuses
/// nothing: UTF-8 passes unchecked, because published word vectors have words that are cut within a character.
class StreamDecoder {
public:
    StreamDecoder();
    ~StreamDecoder();
    StreamDecoder(const StreamDecoder&) = delete;
    StreamDecoder& operator=(const StreamDecoder&) = delete;

    /// Returns the next block as UTF-8, without a byte-order mark. The first block decides the encoding.
    [[nodiscard]] std::string decode(std::string block);

private:
    std::unique_ptr<TextConverter> m_converter; ///< It is null for UTF-8.
    bool m_isAtStart = true;
};

/// Throws an InputError, without a file name, if `text` is what people get by mistake in place of a data file: nothing,
/// a web page, a Git LFS pointer, or a document in RTF or PDF.
void requireDataFile(std::string_view text);

/// Whether a line of JSON Lines holds no record: it is empty, or a comment after "#" or "//".
[[nodiscard]] bool isBlankOrComment(std::string_view line);

/// The lines of a text without their ends, which may be LF, CRLF or CR.
[[nodiscard]] std::vector<std::string_view> linesOf(std::string_view text);

/// A LineIndex turns byte offsets in a text into line numbers.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);
    [[nodiscard]] int lineAt(std::size_t offset) const;

private:
    std::vector<std::size_t> m_ends;
};

} // namespace rfs
