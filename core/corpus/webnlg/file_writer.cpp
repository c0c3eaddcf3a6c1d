#include "core/corpus/webnlg/file_writer.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/corpus/webnlg/template.h"

#include <fmt/format.h>

#include <deque>

namespace rfs::webnlg {
namespace {

std::string spelledOut(const XmlElement& element)
{
    return withPlainSpaces(textOf(element));
}

/// The nth tag of a name stands for the same mention as in the template. A note such as "VP[tense=past]" goes with the
/// word after it.
std::vector<Piece> lexicalisedPieces(const XmlElement& lexicalisation, const std::vector<Piece>& inTemplate)
{
    std::map<std::string, std::deque<const Piece*>> tags;
    for (const Piece& piece : inTemplate) {
        tags[piece.written].push_back(&piece);
    }
    std::vector<Piece> pieces;
    for (const Token& token : tokeniseTemplate(spelledOut(lexicalisation))) {
        const auto isNote = [](std::string_view word) {
            return (word.starts_with("VP[") || word.starts_with("DT[")) && word.ends_with(']');
        };
        if (!token.isEntity && !pieces.empty() && isNote(pieces.back().words)) {
            pieces.back().written += " " + token.text;
            pieces.back().words = token.text;
            continue;
        }
        Piece piece{token.text, token.text};
        if (auto& same = tags[token.text]; token.isEntity && !same.empty()) {
            piece = *same.front();
            same.pop_front();
        }
        piece.old = sizeOf(pieces);
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

/// Returns the white space that `line` has before each of its pieces.
std::vector<std::string_view> spacesBefore(const std::vector<Piece>& pieces, std::string_view line)
{
    std::vector<std::string_view> spaces;
    for (const Piece& piece : pieces) {
        spaces.push_back(line.substr(0, line.size() - trimmed(line).size()));
        for (const std::string_view word : splitWords(piece.written)) {
            line.remove_prefix(line.find(word) + word.size());
        }
    }
    return spaces;
}

/// A lexicalisation notes the kind of each article.
std::string lexicalised(const std::string& word)
{
    const std::string key = lowered(word);
    return key == "the" ? "DT[form=defined] the" : word == "a" || key == "an" ? "DT[form=undefined] a" : word;
}

} // namespace

void FileWriter::write(const RevisedText& text, int position, int firstMention)
{
    text.requireNoOverlap();
    const auto& [entry, lex] = m_reader.elementsOfText(position);
    std::vector<Reference> references;
    for (const RevisedMention& mention : text.mentions) {
        if (mention.isMoved && mention.expression.empty()) {
            throw text.cannotHold(mention, "has no words");
        }
        const XmlElement element =
            mention.source < 0 ? XmlElement() : m_reader.elementOf(firstMention + mention.source);
        references.push_back(
            {&mention, element, mention.isRelinked ? tagOf(entry, mention.entity) : attributeOf(element, "tag")});
    }

    std::vector<Piece> old = piecesOf(*text.inFiles, text.mentionsInFiles);
    const Tokens tokens = tokeniseTemplate(spelledOut(lex.child("template")));
    for (Piece& piece : old) {
        piece.written = tokens[piece.old].text;
    }
    if (!lex.child("template").exists()) {
        throw text.cannotHold(text.mentions.front(), "stands in a text without a <template>");
    }
    int number = 0;
    for (const Piece& piece : writePieces(lex.child("template"), old, text, references)) {
        number += piece.mention >= 0 || (piece.old >= 0 && tokens[piece.old].isEntity) ? 1 : 0;
        if (piece.mention >= 0) {
            references[piece.mention].number = number;
        }
    }
    if (const XmlElement element = lex.child("lexicalization"); !textOf(element).empty()) {
        writePieces(element, lexicalisedPieces(element, old), text, references);
    }

    std::vector<XmlElement> elements(text.mentionsInFiles.size());
    std::ranges::generate(elements, [&] { return m_reader.elementOf(firstMention++); });
    sortBy(references, [](const Reference& reference) { return reference.number; });
    writeReferences(lex, references, std::move(elements));
}

std::string FileWriter::finish()
{
    for (const auto& [offset, entities] : m_entities) {
        if (const std::vector<XmlElement> listed = entities.list.children(); !listed.empty()) {
            for (const std::string& markup : entities.added) {
                m_splices.push_back(m_xml.insertingAfter(listed.back(), markup));
            }
        } else if (entities.list.exists() && !entities.added.empty()) {
            m_splices.push_back(m_xml.settingContent(entities.list, joined(entities.added, "")));
        }
    }
    return m_xml.spliced(std::move(m_splices));
}

std::string FileWriter::tagOf(const XmlElement& entry, const std::string& entity)
{
    Entities& entities =
        m_entities.try_emplace(entry.offset, Entities{entry.child("entitymap"), entityMapOf(entry)}).first->second;
    EntityMap& map = entities.map;
    for (const auto& [tag, mapped] : map) {
        if (mapped == entity || mapped == replaced(entity, "'", "")) { // The map lacks the triples' apostrophes.
            return tag;
        }
    }
    const Tokens inUse = tokeniseTemplate(entry.text);
    std::string tag;
    for (int number = 1; tag.empty() || map.contains(tag) || contains(inUse, Token{tag, 0, true}); ++number) {
        tag = fmt::format("PATIENT-{}", number);
    }
    entities.added.push_back(fmt::format("<entity>{} | {}</entity>", tag, m_xml.escaped(entity)));
    map[tag] = entity;
    return tag;
}

std::vector<Piece> FileWriter::writePieces(const XmlElement& element, const std::vector<Piece>& old,
                                           const RevisedText& text, const std::vector<Reference>& references)
{
    std::vector<NewSpan> wanted(text.mentions.size());
    std::ranges::transform(text.mentions, wanted.begin(), [](const RevisedMention& mention) {
        return NewSpan{mention.source, mention.span};
    });
    std::vector<Piece> pieces = reshaped(old, text.inFiles->text, text.mentionsInFiles, wanted);
    const std::string before = spelledOut(element);
    const std::vector<std::string_view> spaces = spacesBefore(old, before);
    std::string line;
    for (int at = 0; at < sizeOf(pieces); ++at) {
        const Piece& piece = pieces[at];
        line += at == 0 ? "" : piece.old > 0 && pieces[at - 1].old == piece.old - 1 ? spaces[piece.old] : " ";
        line += piece.mention >= 0                            ? references[piece.mention].tag
                : piece.old < 0 && element.name != "template" ? lexicalised(piece.written)
                                                              : piece.written;
    }
    if (line != before) {
        m_splices.push_back(m_xml.settingContent(element, m_xml.escaped(line)));
    }
    return pieces;
}

/// The elements that remain keep their places, and take the references in their new order.
void FileWriter::writeReferences(const XmlElement& lex, const std::vector<Reference>& references,
                                 std::vector<XmlElement> oldElements)
{
    sortBy(oldElements, [](const XmlElement& element) { return element.offset; });
    std::deque<XmlElement> places;
    for (const XmlElement& element : oldElements) {
        if (std::ranges::any_of(references, [&](const auto& one) { return one.element.offset == element.offset; })) {
            places.push_back(element);
        } else {
            m_splices.push_back(m_xml.removing(element));
        }
    }
    const XmlElement list = lex.child("references");
    const std::vector<XmlElement> listed = list.children();
    std::string first; // These are the references of a list that had none.
    for (const Reference& reference : references) {
        const std::string markup = markupOf(reference);
        if (reference.element.exists()) {
            m_splices.push_back({XmlFile::rangeOf(places.front()), markup});
            places.pop_front();
        } else if (!places.empty()) {
            m_splices.push_back(m_xml.insertingBefore(places.front(), markup));
        } else if (!listed.empty()) {
            m_splices.push_back(m_xml.insertingAfter(listed.back(), markup));
        } else {
            first += m_xml.breakBefore(lex.child("text")) + "\t" + markup;
        }
    }
    if (!first.empty()) {
        first += m_xml.breakBefore(lex.child("text"));
        m_splices.push_back(list.exists()
                                ? m_xml.settingContent(list, first)
                                : m_xml.insertingBefore(lex.child("text"), "<references>" + first + "</references>"));
    }
}

std::string FileWriter::markupOf(const Reference& reference) const
{
    const RevisedMention& mention = *reference.mention;
    const XmlElement& element = reference.element;
    if (!element.exists()) {
        return fmt::format(R"(<reference entity="{}" number="{}" tag="{}" type="{}">{}</reference>)",
                           escapedXmlValue(mention.entity), reference.number, reference.tag,
                           escapedXmlValue(mention.label), m_xml.escaped(mention.expression));
    }
    std::vector<Splice> splices;
    const auto set = [&](const char* attribute, const std::string& value) {
        if (attributeOf(element, attribute) != value) {
            splices.push_back(m_xml.settingAttribute(element, attribute, value));
        }
    };
    set("entity", mention.entity);
    set("number", std::to_string(reference.number));
    set("tag", reference.tag);
    if (mention.isRelabelled) {
        set("type", mention.label);
    }
    if (mention.isMoved) {
        splices.push_back(m_xml.settingContent(element, m_xml.escaped(mention.expression)));
    }
    return spliced(m_xml.source(), XmlFile::rangeOf(element), std::move(splices));
}

} // namespace rfs::webnlg
