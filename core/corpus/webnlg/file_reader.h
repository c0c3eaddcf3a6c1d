#pragma once

#include "core/corpus/corpus.h"
#include "core/corpus/xml_file.h"

#include <map>

namespace rfs::webnlg {

/// The longest template that is read, in tokens. WebNLG's longest has about a hundred.
inline constexpr int kMaxTemplateTokens = 1'000;

/// An EntityMap has the entity for each tag.
using EntityMap = std::map<std::string, std::string>;
[[nodiscard]] EntityMap entityMapOf(const XmlElement& entry);

/// Turns one WebNLG file into documents and mentions, and lists its faults on the way.
class FileReader {
public:
    FileReader(const XmlFile& xml, std::string fileName, FormScheme scheme);

    /// Call once. Throws an InputError if the file is not enriched WebNLG.
    [[nodiscard]] Corpus read();
    /// The <reference> of a mention that read() returned.
    [[nodiscard]] const XmlElement& elementOf(int mention) const { return m_elements[mention]; }

    /// TextElements are the <entry> and the <lex> of a text.
    struct TextElements {
        XmlElement entry;
        XmlElement lex;
    };
    [[nodiscard]] const TextElements& elementsOfText(int text) const { return m_texts[text]; }

private:
    void requireEnriched() const;
    void readEntry(const XmlElement& element, int position);
    void readText(const XmlElement& lex, int position, const EntityMap& entities);
    void pairReferences(const XmlElement& lex, const Document& document, Tokens& tokens, const EntityMap& entities);
    [[nodiscard]] Mention readReference(const XmlElement& reference, std::string id);
    void placeMentions(const XmlElement& lex, const Document& document);
    [[nodiscard]] std::string uniqueId(const XmlElement& element, const char* attribute, const std::string& prefix,
                                       int position);
    void report(const XmlElement& where, const char* kind, std::string cause, std::string remedy);

    const XmlFile& m_xml;
    std::string m_fileName;
    FormScheme m_scheme;
    Corpus m_part;
    std::vector<XmlElement> m_elements;
    std::vector<TextElements> m_texts;
    std::map<std::string, int> m_idUses;
    bool m_entryHasOwnId = true;
};

} // namespace rfs::webnlg
