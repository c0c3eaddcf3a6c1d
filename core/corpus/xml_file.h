#pragma once

#include "core/storage/encoding.h"

#include <pugixml.hpp>

namespace rfs {

/// How deep elements may nest. The corpora need seven levels.
inline constexpr int kMaxXmlDepth = 256;

/// A parsed XML file that knows where its elements stand, and can change an attribute's value in place.
/// A DTD is skipped: no entity is ever expanded from one, or fetched.
class XmlFile {
public:
    /// Whether white space between elements is text.
    enum class Space { Drop, Keep };

    /// Throws an InputError with the line and the cause if the file is not well-formed.
    explicit XmlFile(std::string bytes, Space space = Space::Drop);

    [[nodiscard]] pugi::xml_node root() const { return m_document.document_element(); }
    [[nodiscard]] int lineOf(pugi::xml_node node) const;

    struct Change {
        pugi::xml_node element;
        std::string attribute; ///< Added if the element lacks it.
        std::string value;
    };
    /// The file's bytes with only these values different. The changes are in document order.
    [[nodiscard]] std::string patched(const std::vector<Change>& changes) const;

private:
    void requireShallow() const;
    void requireKnownReferences() const;
    void requireSingleAttributes() const;

    DecodedText m_text;
    LineIndex m_lines;
    pugi::xml_document m_document;
};

/// Throws an InputError unless the root element has this name.
void requireRoot(const XmlFile& xml, std::string_view name, std::string_view format);
/// An element's text, with that of CDATA and inner elements: trimmed, on one line, in normal form C.
[[nodiscard]] std::string textOf(pugi::xml_node element);
/// Trimmed and in normal form C; empty if the attribute is missing.
[[nodiscard]] std::string attributeOf(pugi::xml_node element, const char* name);

} // namespace rfs
