#include "core/corpus/xml_file.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <regex>

namespace rfs {
namespace {

constexpr auto kNowhere = std::string_view::npos;

DecodedText decodeXml(std::string bytes)
{
    static const std::regex declaration(R"(^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+))");
    const std::string head = bytes.substr(0, 200);
    std::smatch match;
    return decodeText(std::move(bytes), std::regex_search(head, match, declaration) ? match.str(1) : "");
}

void requireXml(std::string_view text)
{
    rejectImpostor(text);
    if (!trimmed(text).starts_with('<')) {
        throw InputError({.line = 1,
                          .kind = "not-data",
                          .cause = "The file is not XML.",
                          .remedy = "Check that this is the right file."});
    }
}

/// Whether `name`, the part between "&" and ";", is a character reference or one of XML's five entities.
bool isKnownReference(std::string_view name)
{
    if (!name.starts_with('#')) {
        return name == "quot" || name == "amp" || name == "apos" || name == "lt" || name == "gt";
    }
    const bool hex = name.starts_with("#x");
    name.remove_prefix(hex ? 2 : 1);
    unsigned code = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), code, hex ? 16 : 10);
    return error == std::errc{} && end == name.data() + name.size() && code > 0 && code <= 0x10FFFF &&
           (code < 0xD800 || code > 0xDFFF);
}

} // namespace

XmlFile::XmlFile(std::string bytes, Space space) : m_text(decodeXml(std::move(bytes))), m_lines(m_text.utf8)
{
    const std::string& text = m_text.utf8;
    requireXml(text);
    const unsigned options = pugi::parse_default | (space == Space::Keep ? pugi::parse_ws_pcdata : 0);
    const auto result = m_document.load_buffer(text.data(), text.size(), options, pugi::encoding_utf8);
    if (!result) {
        const auto offset = static_cast<std::size_t>(result.offset);
        const bool atEnd = text.find('>', offset + 1) == kNowhere;
        throw InputError({.line = m_lines.lineAt(offset),
                          .kind = atEnd ? "truncated-file" : "broken-xml",
                          .cause = atEnd
                                       ? "The XML ends before its elements are closed: the file is truncated."
                                       : fmt::format("The XML is not well-formed: {}.", lowered(result.description())),
                          .remedy = atEnd ? "Get a fresh copy." : "Mend the markup at or before this line."});
    }
    if (const pugi::xml_node second = root().next_sibling(); second.type() == pugi::node_element) {
        throw InputError({.line = lineOf(second),
                          .kind = "broken-xml",
                          .cause = "A second root element starts here, as if two files had been joined.",
                          .remedy = "Keep them as separate files in one folder."});
    }
    requireKnownReferences();
}

/// pugixml passes a bare "&" or an unknown entity through as text, which would be a silent misreading.
void XmlFile::requireKnownReferences() const
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 3> opaque{
        {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}}};
    const std::string_view text = m_text.utf8;
    for (auto at = static_cast<std::size_t>(root().offset_debug()); at < text.size(); ++at) {
        if (text[at] == '<') {
            for (const auto& [open, close] : opaque) {
                if (text.substr(at).starts_with(open)) {
                    at = std::min(text.find(close, at), text.size() - 1);
                    break;
                }
            }
        } else if (text[at] == '&') {
            const std::string_view rest = text.substr(at + 1, 16);
            if (rest.find(';') == kNowhere || !isKnownReference(rest.substr(0, rest.find(';')))) {
                throw InputError({.line = m_lines.lineAt(at),
                                  .kind = "broken-xml",
                                  .cause = R"(A bare "&", or an entity that XML does not predefine.)",
                                  .remedy = R"(Write "&" as "&amp;", and other characters as themselves.)"});
            }
        }
    }
}

int XmlFile::lineOf(pugi::xml_node node) const
{
    return m_lines.lineAt(static_cast<std::size_t>(node.offset_debug()));
}

std::string XmlFile::patched(const std::vector<Change>& changes) const
{
    const std::string_view text = m_text.utf8;
    DecodedText result{.encoding = m_text.encoding, .byteOrderMark = m_text.byteOrderMark};
    std::size_t copied = 0;
    for (const Change& change : changes) {
        std::string value = replaced(replaced(change.value, "&", "&amp;"), "<", "&lt;");
        value = replaced(replaced(value, "\"", "&quot;"), "'", "&apos;");
        // The file is well-formed, so each attribute is a name, "=", and a value between equal quotes.
        auto end = change.element.offset_debug() + std::string_view(change.element.name()).size();
        std::size_t begin = kNowhere;
        for (const pugi::xml_attribute attribute : change.element.attributes()) {
            const auto quote = text.find_first_of("\"'", end);
            end = text.find(text[quote], quote + 1);
            if (change.attribute == attribute.name()) {
                begin = quote + 1;
                break;
            }
            ++end;
        }
        if (begin == kNowhere) {
            begin = end;
            value = fmt::format(R"( {}="{}")", change.attribute, value);
        }
        result.utf8.append(text.substr(copied, begin - copied)).append(value);
        copied = end;
    }
    result.utf8.append(text.substr(copied));
    return encodeText(result);
}

void requireRoot(const XmlFile& xml, std::string_view name, std::string_view format)
{
    if (xml.root().name() != name) {
        throw InputError({.line = xml.lineOf(xml.root()),
                          .kind = "other-format",
                          .cause = fmt::format("This is not {}: its root element is <{}>, not <{}>.", format,
                                               xml.root().name(), name),
                          .remedy = "Keep each corpus in a folder of its own."});
    }
}

std::string textOf(pugi::xml_node element)
{
    std::string text;
    for (const pugi::xml_node child : element.children()) {
        if (child.type() == pugi::node_pcdata || child.type() == pugi::node_cdata) {
            text += child.value();
        }
    }
    if (text.find_first_of("\n\t") != kNowhere) {
        text = fmt::format("{}", fmt::join(splitWords(text), " "));
    }
    return composed(trimmed(text));
}

std::string attributeOf(pugi::xml_node element, const char* name)
{
    return composed(trimmed(element.attribute(name).value()));
}

} // namespace rfs
