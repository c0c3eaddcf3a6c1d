#include "core/corpus/xml_file.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/unicode.h"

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

/// The last byte of the comment, CDATA section or processing instruction that begins at `at`; `at` if none does.
std::size_t endOfOpaque(std::string_view text, std::size_t at)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 3> opaque{
        {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}}};
    for (const auto& [open, close] : opaque) {
        if (text.substr(at).starts_with(open)) {
            return std::min(text.find(close, at + open.size()), text.size() - 1);
        }
    }
    return at;
}

void appendText(pugi::xml_node element, std::string& text)
{
    for (const pugi::xml_node child : element.children()) {
        text += child.value();
        appendText(child, text);
    }
}

} // namespace

XmlFile::XmlFile(std::string bytes, Space space) : m_text(decodeXml(std::move(bytes))), m_lines(m_text.utf8)
{
    const std::string& text = m_text.utf8;
    requireXml(text);
    requireShallow();
    // Between two comments or CDATA sections, a space is part of the text.
    const bool keepsSpace = space == Space::Keep || text.find("<!") != kNowhere;
    const unsigned options = pugi::parse_default | (keepsSpace ? pugi::parse_ws_pcdata : 0);
    const auto result = m_document.load_buffer(text.data(), text.size(), options, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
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
    requireSingleAttributes();
}

/// Before parsing, which takes twenty times the memory of such a file.
void XmlFile::requireShallow() const
{
    const std::string_view text = m_text.utf8;
    int depth = 0;
    for (auto at = text.find('<'); at < text.size() - 1; at = text.find('<', at + 1)) {
        const char first = text[at + 1];
        if (first == '/' || first == '!' || first == '?') {
            depth = std::max(0, depth - (first == '/' ? 1 : 0));
            at = endOfOpaque(text, at);
            continue;
        }
        const std::size_t start = at;
        for (char quote = 0; at < text.size() - 1 && (quote != 0 || text[at] != '>'); ++at) {
            if (quote == 0 ? text[at] == '"' || text[at] == '\'' : text[at] == quote) {
                quote = quote == 0 ? text[at] : '\0';
            }
        }
        if (text[at - 1] != '/' && ++depth > kMaxXmlDepth) {
            throw InputError({.line = m_lines.lineAt(start),
                              .kind = "nested-too-deep",
                              .cause = fmt::format("Elements nest more than {} deep.", kMaxXmlDepth),
                              .remedy = "Check that each is closed where it should be."});
        }
    }
}

/// pugixml takes the first of two attributes with one name, where the writer may have meant the second.
void XmlFile::requireSingleAttributes() const
{
    std::vector<std::string_view> names;
    const pugi::xml_node faulty = m_document.find_node([&names](pugi::xml_node node) {
        names.clear();
        for (const pugi::xml_attribute attribute : node.attributes()) {
            names.emplace_back(attribute.name());
        }
        std::sort(names.begin(), names.end());
        return std::adjacent_find(names.begin(), names.end()) != names.end();
    });
    if (!faulty.empty()) {
        throw InputError({.line = lineOf(faulty),
                          .kind = "broken-xml",
                          .cause = fmt::format("This <{}> has the attribute {} twice.", faulty.name(),
                                               *std::adjacent_find(names.begin(), names.end())),
                          .remedy = "Keep the one that is right."});
    }
}

/// pugixml passes a bare "&" or an unknown entity through as text, which would be a silent misreading.
void XmlFile::requireKnownReferences() const
{
    const std::string_view text = m_text.utf8;
    for (auto at = static_cast<std::size_t>(root().offset_debug()); at < text.size(); ++at) {
        if (text[at] == '<') {
            at = endOfOpaque(text, at);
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
    appendText(element, text);
    return composed(text.find_first_of("\n\t") == kNowhere ? trimmed(text) : onOneLine(text));
}

std::string attributeOf(pugi::xml_node element, const char* name)
{
    return composed(trimmed(element.attribute(name).value()));
}

} // namespace rfs
