#include "core/corpus/xml_file.h"

#include "core/base/containers.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/unicode.h"

#include <expat.h>
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <stdexcept>

namespace rfs {
namespace {

constexpr auto kNowhere = std::string_view::npos;

/// An XmlParser owns one of Expat's parsers, which reads UTF-8 whatever the text declares. A derived class is what its
/// handlers get as their first argument.
class XmlParser {
public:
    /// `origin` is the offset in the file of the first byte that it will be given.
    explicit XmlParser(std::size_t origin) : m_parser(XML_ParserCreate("UTF-8"), XML_ParserFree), m_origin(origin)
    {
        if (!m_parser) {
            throw std::bad_alloc();
        }
        XML_SetUserData(expat(), this);
    }

    template <typename Derived>
    [[nodiscard]] static Derived& from(void* userData)
    {
        return *static_cast<Derived*>(static_cast<XmlParser*>(userData));
    }

    [[nodiscard]] XML_Parser expat() const { return m_parser.get(); }
    /// Returns where in the file the current event or the error is.
    [[nodiscard]] std::size_t offset() const { return m_origin + XML_GetCurrentByteIndex(expat()); }
    /// Returns false if it meets an error or is stopped.
    [[nodiscard]] bool parse(std::string_view text, bool isLast = true) const
    {
        return XML_Parse(expat(), text.data(), sizeOf(text), isLast ? 1 : 0) == XML_STATUS_OK;
    }
    void stop() const { XML_StopParser(expat(), XML_FALSE); }

    [[noreturn]] void fail(std::string_view file) const
    {
        const int line = LineIndex(file).lineAt(std::min(offset(), file.size() - 1));
        const auto error = [line](const char* kind, std::string cause, const char* remedy) {
            return InputError({.line = line, .kind = kind, .cause = std::move(cause), .remedy = remedy});
        };
        switch (const XML_Error code = XML_GetErrorCode(expat())) {
        case XML_ERROR_NO_MEMORY:
            throw std::bad_alloc();
        case XML_ERROR_NO_ELEMENTS:
        case XML_ERROR_UNCLOSED_TOKEN:
        case XML_ERROR_UNCLOSED_CDATA_SECTION:
            throw error("truncated-file", "The XML ends before its elements are closed: the file is truncated.",
                        "Get a fresh copy.");
        case XML_ERROR_JUNK_AFTER_DOC_ELEMENT:
            throw error("broken-xml", "More follows the root element here, as if two files had been joined.",
                        "Keep them as separate files in one folder, or remove what follows.");
        case XML_ERROR_UNDEFINED_ENTITY:
        case XML_ERROR_BAD_CHAR_REF:
            throw error("broken-xml", R"(A bare "&", or an entity that XML does not predefine.)",
                        R"(Write "&" as "&amp;", and other characters as themselves.)");
        case XML_ERROR_INVALID_TOKEN:
            throw error("broken-xml", R"(A bare "&" or "<", or another character that XML does not allow here.)",
                        R"(Write "&" as "&amp;" and "<" as "&lt;", or mend the markup at or before this line.)");
        case XML_ERROR_ABORTED: // Our handlers stop at nothing else that comes here.
            throw error("broken-xml", "The file has a second DOCTYPE.", "Keep only one.");
        default:
            throw error("broken-xml", fmt::format("The XML is not well-formed: {}.", XML_ErrorString(code)),
                        "Mend the markup at or before this line.");
        }
    }

private:
    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> m_parser;
    std::size_t m_origin;
};

DecodedText decodeXml(std::string bytes)
{
    struct Declaration : XmlParser {
        using XmlParser::XmlParser;
        std::string encoding;
    } declaration(0);
    XML_SetXmlDeclHandler(declaration.expat(), [](void* self, const char*, const char* encoding, int) {
        XmlParser::from<Declaration>(self).encoding = encoding != nullptr ? encoding : "";
    });
    const std::string_view head = trimmed(bytes).substr(0, 200);
    std::ignore = declaration.parse(head.substr(0, head.find('>') + 1));
    return decodeText(std::move(bytes), declaration.encoding);
}

/// Returns the offset after a DOCTYPE, given that of the "[" that opens its declarations or of its closing ">".
std::size_t skipDoctype(std::string_view file, std::size_t at)
{
    if (file[at] == '>') {
        return at + 1;
    }
    // After a parameter entity that it has not read, a parser must ignore all declarations (XML 1.0, section 5.1).
    constexpr std::string_view kOpening = "<!DOCTYPE d [%unread;";
    struct Doctype : XmlParser {
        using XmlParser::XmlParser;
        std::size_t end = 0;
    } doctype(at + 1 - kOpening.size());
    XML_SetEndDoctypeDeclHandler(doctype.expat(), [](void* data) {
        auto& self = XmlParser::from<Doctype>(data);
        self.end = self.offset() + 1;
        self.stop();
    });
    std::ignore = doctype.parse(kOpening, false) && doctype.parse(file.substr(at + 1));
    if (doctype.end == 0) {
        doctype.fail(file);
    }
    return doctype.end;
}

/// An ElementReader collects a file's elements in document order. It stops at a DOCTYPE, and at the limit of depth.
struct ElementReader : XmlParser {
    std::string_view file;
    std::string& content;
    std::string& attributes;
    std::vector<XmlElement> elements;
    std::vector<int> descendantCounts;
    std::vector<int> open;
    std::size_t doctype = kNowhere;

    ElementReader(std::string_view wholeFile, std::size_t origin, std::string& allContent, std::string& allAttributes)
        : XmlParser(origin), file(wholeFile), content(allContent), attributes(allAttributes)
    {
        // Without entities neither can outgrow the file, so views of them stay valid while they are filled.
        content.reserve(file.size());
        attributes.reserve(file.size());
        elements.reserve(std::min<std::size_t>(file.size() / 64, 100'000)); // WebNLG has one in about 80 bytes.
        XML_SetElementHandler(
            expat(),
            [](void* self, const char* name, const char** pairs) { from<ElementReader>(self).begin(name, pairs); },
            [](void* self, const char*) { from<ElementReader>(self).end(); });
        XML_SetCharacterDataHandler(expat(), [](void* self, const char* text, int size) {
            from<ElementReader>(self).content.append(text, size);
        });
        XML_SetStartDoctypeDeclHandler(expat(), [](void* data, const char*, const char*, const char*, int) {
            auto& self = from<ElementReader>(data);
            self.doctype = self.offset();
            self.stop();
        });
    }

    void begin(std::string_view name, const char** pairs)
    {
        const std::size_t first = attributes.size();
        for (; *pairs != nullptr; ++pairs) {
            attributes.append(*pairs).push_back('\0');
        }
        const std::size_t at = offset();
        open.push_back(sizeOf(elements));
        descendantCounts.push_back(0);
        elements.push_back({.name = file.substr(at + 1, name.size()),
                            .text = std::string_view(content).substr(content.size()),
                            .attributes = std::string_view(attributes).substr(first),
                            .offset = at});
        if (isTooDeep()) {
            stop();
        }
    }

    void end()
    {
        if (!isTooDeep()) {
            std::string_view& text = elements[open.back()].text;
            text = std::string_view(content).substr(text.data() - content.data());
            elements[open.back()].end = offset() + XML_GetCurrentByteCount(expat());
            descendantCounts[open.back()] = sizeOf(elements) - open.back() - 1;
            open.pop_back();
        }
    }

    [[nodiscard]] bool isTooDeep() const { return sizeOf(open) > kMaxXmlDepth; }
};

/// Takes the first name or value off an element's attributes.
std::string_view takeAttributePart(std::string_view& attributes)
{
    const std::string_view part(attributes.data());
    attributes.remove_prefix(part.size() + 1);
    return part;
}

/// Returns the markup with a numbered reference for each character that the encoding lacks.
std::string writableIn(const std::string& encoding, const std::string& markup)
{
    if (isAscii(markup) || encoding.starts_with("UTF")) {
        return markup;
    }
    const auto encoded = [&](std::string_view text) { return encodeText({std::string(text), encoding}); };
    const std::string substitute = encoded("\U0010FFFD");
    std::string result;
    for (const Character& character : charactersOf(markup)) {
        const std::string bytes = encoded(character.bytes);
        result += bytes.empty() || bytes == substitute ? fmt::format("&#{};", static_cast<unsigned>(character.code))
                                                       : std::string(character.bytes);
    }
    return result;
}

} // namespace

XmlElement XmlElement::child(std::string_view childName) const
{
    for (std::size_t at = 0; at < descendants.size(); at += 1 + descendants[at].descendants.size()) {
        if (descendants[at].name == childName) {
            return descendants[at];
        }
    }
    return {};
}

std::vector<XmlElement> XmlElement::children(std::string_view childName) const
{
    std::vector<XmlElement> found;
    for (std::size_t at = 0; at < descendants.size(); at += 1 + descendants[at].descendants.size()) {
        if (childName.empty() || descendants[at].name == childName) {
            found.push_back(descendants[at]);
        }
    }
    return found;
}

std::vector<std::string_view> XmlElement::textsAroundChildren() const
{
    std::vector<std::string_view> texts;
    std::string_view rest = text;
    for (const XmlElement& inner : children()) {
        texts.push_back(rest.substr(0, inner.text.data() - rest.data()));
        rest.remove_prefix(texts.back().size() + inner.text.size());
    }
    texts.push_back(rest);
    return texts;
}

XmlFile::XmlFile(std::string bytes) : m_text(decodeXml(std::move(bytes))), m_lines(m_text.utf8)
{
    const std::string_view file = m_text.utf8;
    requireDataFile(file);
    std::size_t origin = trimmed(file).data() - file.data();
    if (file[origin] != '<') {
        throw InputError({.line = 1,
                          .kind = "not-data",
                          .cause = "The file is not XML.",
                          .remedy = "Check that this is the right file."});
    }
    std::optional<ElementReader> reader(std::in_place, file, origin, m_content, m_attributes);
    bool isWhole = reader->parse(file.substr(origin));
    if (reader->doctype != kNowhere) {
        // A new parser begins after the DTD. It knows none of its entities, and refuses a file that uses one.
        origin = skipDoctype(file, reader->doctype);
        isWhole = reader.emplace(file, origin, m_content, m_attributes).parse(file.substr(origin));
    }
    if (reader->isTooDeep()) {
        throw InputError({.line = lineOf(reader->elements.back()),
                          .kind = "nested-too-deep",
                          .cause = fmt::format("Elements nest more than {} deep.", kMaxXmlDepth),
                          .remedy = "Check that each is closed where it should be."});
    }
    if (!isWhole) {
        reader->fail(file);
    }
    m_elements = std::move(reader->elements);
    for (int i = 0; i < sizeOf(m_elements); ++i) {
        m_elements[i].descendants = std::span(m_elements).subspan(i + 1, reader->descendantCounts[i]);
    }
}

Span XmlFile::rangeOf(const XmlElement& element)
{
    return {static_cast<int>(element.offset), static_cast<int>(element.end)};
}

Span XmlFile::contentOf(const XmlElement& element) const
{
    const std::string_view text = source();
    std::size_t at = text.find_first_of("\"'>", element.offset);
    while (text[at] != '>') { // A value may hold a ">".
        at = text.find_first_of("\"'>", text.find(text[at], at + 1) + 1);
    }
    return {static_cast<int>(at + 1),
            static_cast<int>(at + 1 == element.end ? element.end : text.rfind('<', element.end - 1))};
}

std::string XmlFile::breakBefore(const XmlElement& element) const
{
    const std::string_view before = source().substr(0, element.offset);
    const std::size_t last = before.find_last_not_of(" \t");
    if (last == kNowhere || (before[last] != '\n' && before[last] != '\r')) {
        return {};
    }
    return std::string(before.substr(before.substr(0, last + 1).ends_with("\r\n") ? last - 1 : last));
}

Splice XmlFile::settingAttribute(const XmlElement& element, std::string_view name, std::string_view value) const
{
    // The file is well-formed, so each attribute is a name, "=", and a value between equal quotes.
    const std::string_view text = source();
    auto end = element.offset + 1 + element.name.size();
    for (std::string_view rest = element.attributes; !rest.empty(); takeAttributePart(rest)) {
        const auto quote = text.find_first_of("\"'", end);
        end = text.find(text[quote], quote + 1);
        if (takeAttributePart(rest) == name) {
            return {{static_cast<int>(quote + 1), static_cast<int>(end)}, escapedXmlValue(value)};
        }
        ++end;
    }
    return {{static_cast<int>(end), static_cast<int>(end)}, fmt::format(R"( {}="{}")", name, escapedXmlValue(value))};
}

Splice XmlFile::settingContent(const XmlElement& element, std::string markup) const
{
    const Span content = contentOf(element);
    return content.begin == rangeOf(element).end
               ? Splice{{content.begin - 2, content.begin}, fmt::format(">{}</{}>", markup, element.name)}
               : Splice{content, std::move(markup)};
}

Splice XmlFile::removing(const XmlElement& element) const
{
    return {{rangeOf(element).begin - sizeOf(breakBefore(element)), rangeOf(element).end}, {}};
}

Splice XmlFile::insertingBefore(const XmlElement& element, const std::string& markup) const
{
    const int at = removing(element).old.begin;
    return {{at, at}, breakBefore(element) + markup};
}

Splice XmlFile::insertingAfter(const XmlElement& element, const std::string& markup) const
{
    return {{rangeOf(element).end, rangeOf(element).end}, breakBefore(element) + markup};
}

std::string XmlFile::spliced(std::vector<Splice> splices) const
{
    for (Splice& splice : splices) {
        splice.text = writableIn(m_text.encoding, splice.text);
    }
    return rfs::spliced(m_text, std::move(splices));
}

std::string XmlFile::escaped(std::string_view text) const
{
    const std::string markup = replaced(replaced(replaced(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
    return contains(text, '"') && source().find("&quot;") != kNowhere ? replaced(markup, "\"", "&quot;") : markup;
}

std::string escapedXmlValue(std::string_view text)
{
    const std::string value = replaced(replaced(text, "&", "&amp;"), "<", "&lt;");
    return replaced(replaced(value, "\"", "&quot;"), "'", "&apos;");
}

void requireRoot(const XmlFile& xml, std::string_view name, std::string_view format)
{
    if (xml.root().name != name) {
        throw InputError(
            {.line = xml.lineOf(xml.root()),
             .kind = "other-format",
             .cause = fmt::format("This is not {}: its root element is <{}>, not <{}>.", format, xml.root().name, name),
             .remedy = "Keep each corpus in a folder of its own."});
    }
}

std::string textOf(const XmlElement& element)
{
    const std::string_view text = element.text;
    const bool isOnOneLine = text.find('\n') == kNowhere && text.find('\t') == kNowhere;
    return isOnOneLine ? composed(trimmed(text)) : composed(onOneLine(text));
}

std::string attributeOf(const XmlElement& element, std::string_view name)
{
    for (std::string_view rest = element.attributes; !rest.empty(); takeAttributePart(rest)) {
        if (takeAttributePart(rest) == name) {
            return composed(trimmed(takeAttributePart(rest)));
        }
    }
    return {};
}

} // namespace rfs
