#include "core/storage/encoding.h"

#include "core/base/containers.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <QByteArrayView>
#include <QStringConverter>
#include <QStringDecoder>
#include <QStringEncoder>
#include <fmt/format.h>

#include <array>

namespace rfs {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view kLittleMark = "\xFF\xFE";
constexpr std::string_view kBigMark = "\xFE\xFF";

/// Bytes 0x80 to 0x9F of Windows-1252. The rest is Latin-1, and files declared as Latin-1 often use these.
constexpr std::u16string_view kWindowsBlock = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

QStringConverter::Encoding utf16(Encoding encoding)
{
    return encoding == Encoding::Utf16Little ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

std::string fromWindows1252(std::string_view bytes)
{
    QString text = QString::fromLatin1(bytes.data(), static_cast<qsizetype>(bytes.size()));
    for (QChar& c : text) {
        if (c.unicode() >= 0x80 && c.unicode() < 0xA0) {
            c = kWindowsBlock[c.unicode() - 0x80];
        }
    }
    return text.toStdString();
}

std::string toWindows1252(QString text)
{
    for (QChar& c : text) {
        if (const int position = c.unicode() < 0x100 ? -1 : indexOf(kWindowsBlock, c.unicode()); position >= 0) {
            c = QChar(0x80 + position);
        }
    }
    return text.toLatin1().toStdString();
}

std::string fromUtf16(std::string_view bytes, Encoding encoding)
{
    QStringDecoder decoder(utf16(encoding), QStringConverter::Flag::Stateless);
    const QString text = decoder(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())));
    if (decoder.hasError() || bytes.size() % 2 != 0 || !text.isValidUtf16()) {
        throw InputError({.kind = "bad-encoding",
                          .cause = "The file starts as UTF-16 but is cut short or damaged.",
                          .remedy = "Get a fresh copy, or save it as UTF-8."});
    }
    return text.toStdString();
}

bool isUtf8(std::string_view bytes)
{
    return QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())).isValidUtf8();
}

void requireUtf8(std::string_view bytes)
{
    if (isUtf8(bytes)) {
        return;
    }
    const char mark = bytes.find('\n') == std::string_view::npos ? '\r' : '\n';
    int line = 1;
    for (; isUtf8(bytes.substr(0, bytes.find(mark))); ++line) {
        bytes.remove_prefix(bytes.find(mark) + 1);
    }
    throw InputError({.line = line,
                      .kind = "bad-encoding",
                      .cause = "This line is not valid UTF-8.",
                      .remedy = "Save the file as UTF-8."});
}

void rejectBinary(std::string_view bytes)
{
    using namespace std::string_view_literals;
    constexpr const char* unpack = "Unpack it, or save it as plain text.";
    constexpr const char* save = "Save it as plain text in UTF-8.";
    static constexpr std::array<std::tuple<std::string_view, const char*, const char*>, 7> known{{
        {"PK\x03\x04", "a zip archive or an office document", unpack},
        {"\x1F\x8B", "a gzip archive", unpack},
        {"\xD0\xCF\x11\xE0", "an office document", save},
        {"%PDF-", "a PDF document", save},
        {"{\\rtf", "rich text (RTF)", save},
        {"\xFF\xFE\0\0"sv, "UTF-32", save},
        {"\0\0\xFE\xFF"sv, "UTF-32", save},
    }};
    for (const auto& [start, what, remedy] : known) {
        if (bytes.starts_with(start)) {
            throw InputError(
                {.line = 1, .kind = "not-data", .cause = fmt::format("This is {}.", what), .remedy = remedy});
        }
    }
}

/// A crash or a broken download leaves zeros, at which parsers stop as if the file had ended.
void rejectZeros(std::string_view text)
{
    if (const auto zero = text.find('\0'); zero != std::string_view::npos) {
        throw InputError({.line = LineIndex(text.substr(0, zero)).lineAt(zero),
                          .kind = "not-data",
                          .cause = "This line has zero bytes, so the file is damaged or is not text.",
                          .remedy = "Get a fresh copy."});
    }
}

DecodedText decodeBytes(std::string bytes, std::string_view declared)
{
    if (const Encoding encoding = encodingOfHead(bytes); encoding != Encoding::Utf8) {
        const bool marked = bytes.starts_with(kLittleMark) || bytes.starts_with(kBigMark);
        return {fromUtf16(std::string_view(bytes).substr(marked ? 2 : 0), encoding), encoding, marked};
    }
    if (bytes.starts_with(kUtf8Mark)) {
        requireUtf8(bytes);
        return {bytes.substr(kUtf8Mark.size()), Encoding::Utf8, true};
    }
    const std::string name = replaced(replaced(lowered(declared), "-", ""), "_", "");
    if (name == "iso88591" || name == "latin1" || name == "windows1252" || name == "cp1252") {
        return {fromWindows1252(bytes), Encoding::Windows1252, false};
    }
    if (!name.empty() && !name.starts_with("utf") && !isAscii(bytes)) {
        throw InputError({.line = 1,
                          .kind = "bad-encoding",
                          .cause = fmt::format(R"(The encoding "{}" is not supported.)", declared),
                          .remedy = "Save the file as UTF-8."});
    }
    requireUtf8(bytes);
    return {std::move(bytes), Encoding::Utf8, false};
}

} // namespace

Encoding encodingOfHead(std::string_view bytes)
{
    const bool marked = bytes.starts_with(kLittleMark) || bytes.starts_with(kBigMark);
    // Text starts with an ASCII character in practice, which gives UTF-16 away even without its mark.
    if (marked || (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[2] == 0 || bytes[3] == 0))) {
        return bytes.starts_with(kBigMark) || bytes[0] == 0 ? Encoding::Utf16Big : Encoding::Utf16Little;
    }
    return Encoding::Utf8;
}

DecodedText decodeText(std::string bytes, std::string_view declared)
{
    rejectBinary(bytes);
    DecodedText text = decodeBytes(std::move(bytes), declared);
    rejectZeros(text.utf8);
    return text;
}

std::string encodeText(const DecodedText& text)
{
    if (text.encoding == Encoding::Utf8) {
        return std::string(text.byteOrderMark ? kUtf8Mark : "") + text.utf8;
    }
    const QString content = QString::fromStdString(text.utf8);
    if (text.encoding == Encoding::Windows1252) {
        return toWindows1252(content);
    }
    const std::string_view mark = text.encoding == Encoding::Utf16Little ? kLittleMark : kBigMark;
    const QByteArray bytes = QStringEncoder(utf16(text.encoding))(content);
    return std::string(text.byteOrderMark ? mark : "") + bytes.toStdString();
}

std::string readText(const Path& file)
{
    std::string bytes = readFile(file);
    try {
        std::string text = decodeText(std::move(bytes)).utf8;
        if (!trimmed(text).empty()) {
            rejectImpostor(text);
        }
        return text;
    } catch (const InputError& error) {
        Problem problem = error.problem();
        problem.file = file.string();
        throw InputError(problem);
    }
}

void rejectImpostor(std::string_view text)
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
