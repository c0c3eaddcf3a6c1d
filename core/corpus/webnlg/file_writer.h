#pragma once

#include "core/corpus/revised_text.h"
#include "core/corpus/webnlg/file_reader.h"
#include "core/corpus/webnlg/reshaping.h"

namespace rfs::webnlg {

/// A FileWriter puts edited texts into one WebNLG file. It keeps each text's references, template and lexicalisation,
/// and its entry's entity map, in agreement.
class FileWriter {
public:
    /// The reader must have read this file.
    FileWriter(const XmlFile& xml, const FileReader& reader) : m_xml(xml), m_reader(reader) {}

    /// `position` and `firstMention` count what the reader returned. Texts must come in that order.
    void write(const RevisedText& text, int position, int firstMention);
    [[nodiscard]] std::string finish();

private:
    /// A Reference is what one <reference> is to say.
    struct Reference {
        const RevisedMention* mention = nullptr;
        XmlElement element; ///< It is missing for an added mention.
        std::string tag;
        int number = 0;
    };

    /// These are the Entities of one entry.
    struct Entities {
        XmlElement list;
        EntityMap map;
        std::vector<std::string> added; ///< This is the markup of new ones.
    };

    /// Returns the entity's tag in this entry, and enters a new one in its map if need be.
    [[nodiscard]] std::string tagOf(const XmlElement& entry, const std::string& entity);
    /// Returns the pieces that it wrote.
    std::vector<Piece> writePieces(const XmlElement& element, const std::vector<Piece>& old, const RevisedText& text,
                                   const std::vector<Reference>& references);
    void writeReferences(const XmlElement& lex, const std::vector<Reference>& references,
                         std::vector<XmlElement> oldElements);
    [[nodiscard]] std::string markupOf(const Reference& reference) const;

    const XmlFile& m_xml;
    const FileReader& m_reader;
    std::vector<Splice> m_splices;
    std::map<std::size_t, Entities> m_entities; ///< They go by the offsets of their entries.
};

} // namespace rfs::webnlg
