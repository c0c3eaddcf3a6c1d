#pragma once

#include "core/storage/encoding.h"

#include <span>

namespace rfs {

/// How deep elements may nest. The corpora need seven levels.
inline constexpr int kMaxXmlDepth = 256;

/// An XmlElement is a view of one element of an XmlFile, and is valid as long as that file. An element that is missing
/// has no name, text, attributes or children, so that a path can be followed without a check at each step.
struct XmlElement {
    std::string_view name;
    std::string_view text;                   ///< This is all the text inside it, also that of inner elements.
    std::string_view attributes;             ///< Names and values take turns here, and a zero byte ends each.
    std::span<const XmlElement> descendants; ///< They are in document order.
    std::size_t offset = 0;                  ///< Its "<" is this byte of the decoded file.

    [[nodiscard]] bool exists() const { return !name.empty(); }
    /// Returns the first child of that name, or else a missing element.
    [[nodiscard]] XmlElement child(std::string_view childName) const;
    /// Returns the children of that name, or all if no name is given.
    [[nodiscard]] std::vector<XmlElement> children(std::string_view childName = {}) const;
    /// Returns the text before each child, and then the text after the last.
    [[nodiscard]] std::vector<std::string_view> textsAroundChildren() const;
};

/// An XmlFile is a file that Expat has parsed. It knows where its elements stand, and can change an attribute's value
/// in place. A DTD is skipped: no entity is ever expanded from one, or fetched.
class XmlFile {
public:
    /// Throws an InputError with the line and the cause if the file is not well-formed.
    explicit XmlFile(std::string bytes);
    XmlFile(const XmlFile&) = delete;
    XmlFile& operator=(const XmlFile&) = delete;

    [[nodiscard]] const XmlElement& root() const { return m_elements.front(); }
    [[nodiscard]] int lineOf(const XmlElement& element) const { return m_lines.lineAt(element.offset); }

    /// A Change gives one attribute a new value. The attribute is added if the element lacks it.
    struct Change {
        XmlElement element;
        std::string attribute;
        std::string value;
    };
    /// Returns the file's bytes with only these values different. The changes must be in document order.
    [[nodiscard]] std::string patched(const std::vector<Change>& changes) const;

private:
    DecodedText m_text;
    LineIndex m_lines;
    std::string m_content;    ///< The elements' texts point into this.
    std::string m_attributes; ///< The elements' attributes point into this.
    std::vector<XmlElement> m_elements;
};

/// Throws an InputError unless the root element has this name.
void requireRoot(const XmlFile& xml, std::string_view name, std::string_view format);
/// Returns an element's text trimmed, on one line, and in normal form C.
[[nodiscard]] std::string textOf(const XmlElement& element);
/// Returns an attribute's value trimmed and in normal form C. It is empty if the attribute is missing.
[[nodiscard]] std::string attributeOf(const XmlElement& element, std::string_view name);

} // namespace rfs
