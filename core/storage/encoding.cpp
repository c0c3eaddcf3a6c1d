#include "core/storage/encoding.h"

#include "core/base/containers.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <QByteArrayView>
#include <QMimeDatabase>
#include <QString>
#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <array>
#include <span>
#include <utility>

namespace rfs {

/// A TextConverter is a pair of ICU's converters, which take text from one encoding to another.
class TextConverter {
public:
    enum class OnFault { Stop, Substitute };

    TextConverter(const std::string& from, const std::string& to, OnFault onFault)
    {
        UErrorCode status = U_ZERO_ERROR;
        m_from.adoptInstead(ucnv_open(from.c_str(), &status));
        m_to.adoptInstead(ucnv_open(to.c_str(), &status));
        if (onFault == OnFault::Stop) {
            ucnv_setToUCallBack(m_from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
        }
        if (status > U_ZERO_ERROR) {
            throw std::runtime_error(fmt::format("ICU cannot convert {} to {}: {}.", from, to, u_errorName(status)));
        }
    }

    /// Unless these bytes are the last, a character that they cut waits for the next. Only a converter to UTF-8 may
    /// stop at a fault, and it then returns the text before that.
    [[nodiscard]] std::string convert(std::string_view bytes, bool areLast)
    {
        std::string result;
        std::array<char, 16'384> block{};
        std::array<UChar, 1024> pivot{};
        UChar* pivotRead = pivot.data();
        UChar* pivotWritten = pivot.data();
        const char* read = bytes.data();
        do {
            char* written = block.data();
            m_status = U_ZERO_ERROR;
            ucnv_convertEx(m_to.getAlias(), m_from.getAlias(), &written, block.data() + block.size(), &read,
                           bytes.data() + bytes.size(), pivot.data(), &pivotRead, &pivotWritten,
                           pivot.data() + pivot.size(), 0, static_cast<UBool>(areLast), &m_status);
            result.append(block.data(), written);
        } while (m_status == U_BUFFER_OVERFLOW_ERROR);
        // At a fault, ICU leaves what came just before it in the pivot.
        return hasStopped() ? result + QStringView(pivotRead, pivotWritten).toString().toStdString() : result;
    }

    [[nodiscard]] bool hasStopped() const { return m_status > U_ZERO_ERROR; }

private:
    icu::LocalUConverterPointer m_from;
    icu::LocalUConverterPointer m_to;
    UErrorCode m_status = U_ZERO_ERROR;
};

namespace {

constexpr const char* kUtf8 = "UTF-8";
constexpr std::string_view kByteOrderMark = "\uFEFF";

/// Returns the form of Unicode that ICU sees in a file's first bytes. Its guesses at 8-bit encodings are not taken,
/// because a wrong one would misread names without a word of warning.
std::string detectUnicodeForm(std::string_view bytes)
{
    constexpr int kWithoutEvidence = 20; // ICU gives UTF-16 this confidence for text with one stray zero byte.
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), sizeOf(bytes.substr(0, 32)), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, count)) {
        const std::string_view name = ucsdet_getName(match, &status);
        if (name.starts_with("UTF-") && ucsdet_getConfidence(match, &status) > kWithoutEvidence) {
            return std::string(name);
        }
    }
    return kUtf8;
}

std::string encodingOf(std::string_view bytes, const std::string& declared)
{
    std::string detected = detectUnicodeForm(bytes);
    if (detected != kUtf8 || bytes.starts_with(kByteOrderMark) || declared.empty() ||
        lowered(declared).starts_with("utf") || isAscii(bytes)) {
        return detected;
    }
    // Windows-1252 extends Latin-1, and files that are declared as Latin-1 often use its quotation marks.
    for (const char* name : {"ISO-8859-1", "Latin-1", "windows-1252", "cp1252"}) {
        if (ucnv_compareNames(declared.c_str(), name) == 0) {
            return "windows-1252";
        }
    }
    throw InputError({.line = 1,
                      .kind = "bad-encoding",
                      .cause = fmt::format(R"(The encoding "{}" is not supported.)", declared),
                      .remedy = "Save the file as UTF-8."});
}

/// Throws `problem` for the line on which `readable` ends, unless Qt knows the bytes as another type of file.
[[noreturn]] void failToDecode(std::string_view bytes, std::string_view readable, Problem problem)
{
    const QMimeType type = QMimeDatabase().mimeTypeForData(QByteArray(bytes.data(), sizeOf(bytes.substr(0, 4096))));
    if (!type.isDefault() && !type.inherits("text/plain")) {
        throw InputError(
            {.line = 1,
             .kind = "not-data",
             .cause = fmt::format("This is not text, but a file of the type {}.", type.name().toStdString()),
             .remedy = "Unpack it, or save it as plain text."});
    }
    problem.line = LineIndex(readable).lineAt(readable.size());
    throw InputError(std::move(problem));
}

bool removeByteOrderMark(std::string& text)
{
    const bool isMarked = text.starts_with(kByteOrderMark);
    text.erase(0, isMarked ? kByteOrderMark.size() : 0);
    return isMarked;
}

} // namespace

DecodedText decodeText(std::string bytes, std::string_view declared)
{
    DecodedText text{.encoding = encodingOf(bytes, std::string(declared))};
    const bool isReady = text.encoding == kUtf8 && QByteArrayView(bytes).isValidUtf8();
    if (!isReady) {
        TextConverter converter(text.encoding, kUtf8, TextConverter::OnFault::Stop);
        text.utf8 = converter.convert(bytes, true);
        if (converter.hasStopped()) {
            failToDecode(bytes, text.utf8,
                         {.kind = "bad-encoding",
                          .cause = fmt::format("This line is not valid {}.", text.encoding),
                          .remedy = text.encoding == kUtf8 ? "Save the file as UTF-8."
                                                           : "Get a fresh copy, or save it as UTF-8."});
        }
    }
    // A crash or a broken download leaves zeros, at which parsers stop as if the file had ended.
    const std::string_view utf8 = isReady ? bytes : text.utf8;
    if (const auto zero = utf8.find('\0'); zero != std::string_view::npos) {
        failToDecode(bytes, utf8.substr(0, zero),
                     {.kind = "not-data",
                      .cause = "This line has zero bytes, so the file is damaged or is not text.",
                      .remedy = "Get a fresh copy."});
    }
    if (isReady) {
        text.utf8 = std::move(bytes);
    }
    text.byteOrderMark = removeByteOrderMark(text.utf8);
    return text;
}

std::string encodeText(const DecodedText& text)
{
    return TextConverter(kUtf8, text.encoding, TextConverter::OnFault::Substitute)
        .convert(std::string(text.byteOrderMark ? kByteOrderMark : "") + text.utf8, true);
}

std::string readText(const Path& file)
{
    std::string bytes = readFile(file);
    try {
        std::string text = decodeText(std::move(bytes)).utf8;
        if (!trimmed(text).empty()) {
            requireDataFile(text);
        }
        return text;
    } catch (const InputError& error) {
        Problem problem = error.problem();
        problem.file = file.string();
        throw InputError(problem);
    }
}

StreamDecoder::StreamDecoder() = default;
StreamDecoder::~StreamDecoder() = default;

std::string StreamDecoder::decode(std::string block)
{
    if (const std::string encoding = m_isAtStart ? detectUnicodeForm(block) : kUtf8; encoding != kUtf8) {
        m_converter = std::make_unique<TextConverter>(encoding, kUtf8, TextConverter::OnFault::Substitute);
    }
    if (m_converter) {
        block = m_converter->convert(block, false);
    }
    if (std::exchange(m_isAtStart, false)) {
        removeByteOrderMark(block);
    }
    return block;
}

// The libraries that name a file's type cannot do this: they know no LFS pointer, and take GREC's <TITLE> for HTML.
void requireDataFile(std::string_view text)
{
    const std::string head = lowered(trimmed(text).substr(0, 40));
    const auto fail = [](const char* kind, const char* cause, const char* remedy) {
        throw InputError({.line = 1, .kind = kind, .cause = cause, .remedy = remedy});
    };
    if (head.empty()) {
        fail("empty-file", "The file is empty.", "Get a fresh copy, or remove it.");
    }
    if (head.starts_with("version https://git-lfs")) {
        fail("not-data", "This is a Git LFS pointer, not the data.", R"(Run "git lfs pull" in its repository.)");
    }
    if (head.starts_with("<!doctype html") || head.starts_with("<html")) {
        fail("not-data", "This is a web page, not the data.", "Download the raw file.");
    }
    if (head.starts_with("{\\rtf") || head.starts_with("%pdf-")) {
        fail("not-data", "This is a document in RTF or PDF.", "Save it as plain text in UTF-8.");
    }
}

bool isBlankOrComment(std::string_view line)
{
    line = trimmed(line);
    return line.empty() || line.starts_with('#') || line.starts_with("//");
}

std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines = split(text, text.find('\n') == std::string_view::npos ? '\r' : '\n');
    for (std::string_view& line : lines) {
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    }
    return lines;
}

LineIndex::LineIndex(std::string_view text)
{
    const char end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    for (auto at = text.find(end); at != std::string_view::npos; at = text.find(end, at + 1)) {
        m_ends.push_back(at);
    }
}

int LineIndex::lineAt(std::size_t offset) const
{
    return static_cast<int>(std::lower_bound(m_ends.begin(), m_ends.end(), offset) - m_ends.begin()) + 1;
}

} // namespace rfs
