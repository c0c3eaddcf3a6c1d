#pragma once

#include "core/corpus/splice.h"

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
    std::size_t end = 0;                     ///< This is the byte after its last ">".

    [[nodiscard]] bool exists() const { return !name.empty(); }
    /// Returns the first child of that name, or else a missing element.
    [[nodiscard]] XmlElement child(std::string_view childName) const;
    /// Returns the children of that name, or all if no name is given.
    [[nodiscard]] std::vector<XmlElement> children(std::string_view childName = {}) const;
    /// Returns the text before each child, and then the text after the last.
    [[nodiscard]] std::vector<std::string_view> textsAroundChildren() const;
};

/// An XmlFile is a file that Expat has parsed. It knows where its elements stand, and can change them in place.
/// A DTD is skipped: no entity is ever expanded from one, or fetched.
class XmlFile {
public:
    /// Throws an InputError with the line and the cause if the file is not well-formed.
    explicit XmlFile(std::string bytes);
    XmlFile(const XmlFile&) = delete;
    XmlFile& operator=(const XmlFile&) = delete;

    [[nodiscard]] const XmlElement& root() const { return m_elements.front(); }
    [[nodiscard]] int lineOf(const XmlElement& element) const { return m_lines.lineAt(element.offset); }

    /// Returns the decoded file, whose bytes all offsets count.
    [[nodiscard]] std::string_view source() const { return m_text.utf8; }
    [[nodiscard]] static Span rangeOf(const XmlElement& element);
    /// Returns the range between the element's tags. For <a/>, it is empty and at the element's end.
    [[nodiscard]] Span contentOf(const XmlElement& element) const;
    /// Returns the line end and the indentation before an element. It is empty unless the element opens its line.
    [[nodiscard]] std::string breakBefore(const XmlElement& element) const;

    /// Returns plain text as it must be written between tags. Quotes are escaped if the file does that anywhere.
    [[nodiscard]] std::string escaped(std::string_view text) const;
    /// The value is plain text. The attribute is added if the element lacks it.
    [[nodiscard]] Splice settingAttribute(const XmlElement& element, std::string_view name,
                                          std::string_view value) const;
    /// Replaces all that stands between the element's tags. <a/> gets an end tag.
    [[nodiscard]] Splice settingContent(const XmlElement& element, std::string markup) const;
    /// An element that opens its line takes the break before it along.
    [[nodiscard]] Splice removing(const XmlElement& element) const;
    /// The markup gets a line of its own, indented alike, if the element has one.
    [[nodiscard]] Splice insertingBefore(const XmlElement& element, const std::string& markup) const;
    [[nodiscard]] Splice insertingAfter(const XmlElement& element, const std::string& markup) const;
    /// Returns the file's bytes with only these ranges of source() different, in the file's own encoding. A new
    /// character that the encoding lacks is written by its number.
    [[nodiscard]] std::string spliced(std::vector<Splice> splices) const;

private:
    DecodedText m_text;
    LineIndex m_lines;
    std::string m_content;    ///< The elements' texts point into this.
    std::string m_attributes; ///< The elements' attributes point into this.
    std::vector<XmlElement> m_elements;
};

/// Returns text as it must be written between an attribute's quotes, of either kind.
[[nodiscard]] std::string escapedXmlValue(std::string_view text);

/// Throws an InputError unless the root element has this name.
void requireRoot(const XmlFile& xml, std::string_view name, std::string_view format);
/// Returns an element's text trimmed, on one line, and in normal form C.
[[nodiscard]] std::string textOf(const XmlElement& element);
/// Returns an attribute's value trimmed and in normal form C. It is empty if the attribute is missing.
[[nodiscard]] std::string attributeOf(const XmlElement& element, std::string_view name);

} // namespace rfs
