#include "core/report/escaping.h"

#include "core/base/text.h"
#include "core/base/unicode.h"

#include <fmt/format.h>

#include <map>

namespace rfs {

std::string forHtml(std::string_view text)
{
    std::string result;
    for (const char c : text) {
        if (c >= 0 && c < ' ' && !isSpace(c)) {
            continue; // XML, and so SVG, has no way to write these.
        }
        result += std::string_view("&<>\"'").find(c) == std::string_view::npos
                      ? std::string(1, c)
                      : fmt::format("&#{};", static_cast<int>(c));
    }
    return result;
}

std::string forLatex(std::string_view text)
{
    static const std::map<char32_t, std::string> commands{{'\\', "\\textbackslash{}"},
                                                          {'~', "\\textasciitilde{}"},
                                                          {'^', "\\textasciicircum{}"},
                                                          {'<', "\\textless{}"},
                                                          {'>', "\\textgreater{}"},
                                                          {'|', "\\textbar{}"},
                                                          {'"', "\\textquotedbl{}"},
                                                          {'[', "{[}"},
                                                          {']', "{]}"},
                                                          {'*', "{*}"},
                                                          {U'±', "$\\pm$"},
                                                          {U'×', "$\\times$"},
                                                          {U'–', "--"},
                                                          {U'“', "``"},
                                                          {U'”', "''"},
                                                          {U'’', "'"}};
    std::string result;
    for (const Character& character : charactersOf(text)) {
        const char32_t code = character.code;
        if (const auto command = commands.find(code); command != commands.end()) {
            result += command->second;
        } else if (character.kind == Character::Kind::Space) {
            result += ' ';
        } else if (code < ' ' || (code > '~' && (code < U'À' || code > U'ÿ'))) {
            result += fmt::format("(U+{:04X})", static_cast<unsigned>(code));
        } else {
            result += std::u32string_view(U"&%$#_{}").find(code) == std::u32string_view::npos ? "" : "\\";
            result += character.bytes;
        }
    }
    return result;
}

} // namespace rfs
