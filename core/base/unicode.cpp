#include "core/base/unicode.h"

#include "core/base/text.h"

#include <QString>

#include <bit>

namespace rfs {
namespace {

Character::Kind kindOfCode(char32_t code)
{
    if (code == '\t' || code == '\n' || code == '\r') {
        return Character::Kind::Space;
    }
    const QChar::Category category = QChar::category(code);
    if (category >= QChar::Other_Control && category <= QChar::Other_PrivateUse) {
        return Character::Kind::Control;
    }
    if (QChar::isSpace(code)) {
        return Character::Kind::Space;
    }
    if (QChar::isPunct(code)) {
        return Character::Kind::Punctuation;
    }
    return QChar::isSymbol(code) || category == QChar::Number_Other ? Character::Kind::Symbol : Character::Kind::Word;
}

} // namespace

std::vector<Character> charactersOf(std::string_view text)
{
    std::vector<Character> characters;
    for (std::size_t at = 0; at < text.size(); at += characters.back().bytes.size()) {
        const auto lead = static_cast<unsigned char>(text[at]);
        const int ones = std::countl_one(lead);
        const std::string_view bytes = text.substr(at, std::max(1, ones));
        char32_t code = lead & (0x7FU >> ones);
        for (const char byte : bytes.substr(1)) {
            code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
        }
        characters.push_back({bytes, code, kindOfCode(code)});
    }
    return characters;
}

std::string tidied(std::string_view text)
{
    text = trimmed(text);
    if (isAscii(text)) {
        return std::string(text);
    }
    const QString whole = QString::fromUtf8(text.data(), std::ssize(text));
    const auto isBlank = [](QChar c) { return c.isSpace() || c == u'\u200B' || c == u'\uFEFF'; };
    const qsizetype begin = std::find_if_not(whole.begin(), whole.end(), isBlank) - whole.begin();
    const qsizetype end = whole.rend() - std::find_if_not(whole.rbegin(), whole.rend(), isBlank);
    return whole.mid(begin, end - begin).normalized(QString::NormalizationForm_C).toStdString();
}

std::string withPlainSpaces(std::string_view text)
{
    return replaced(text, "\u00A0", " ");
}

std::string onOneLine(std::string_view text)
{
    std::string result;
    for (const char c : trimmed(text)) {
        if (!isSpace(c) || !result.ends_with(' ')) {
            result += isSpace(c) ? ' ' : c;
        }
    }
    return result;
}

std::string withoutAccents(std::string_view text)
{
    QString result = QString::fromUtf8(text.data(), std::ssize(text)).normalized(QString::NormalizationForm_D);
    return result.removeIf([](QChar c) { return c.category() == QChar::Mark_NonSpacing; }).toStdString();
}

} // namespace rfs
