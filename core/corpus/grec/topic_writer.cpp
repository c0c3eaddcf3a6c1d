#include "core/corpus/grec/topic_writer.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <set>

namespace rfs {
namespace {

/// A Stretch lies between two references that stay, or between one and an end of its holder.
struct Stretch {
    const XmlElement* holder = nullptr;
    Span markup;
    Span words;
    bool hasChanged = false;
    std::vector<const RevisedMention*> arrivals;
};

class TopicWriter {
public:
    TopicWriter(const XmlFile& xml, const std::string& formAttribute, const std::vector<TopicReference>& references,
                const RevisedText& text)
        : m_xml(xml), m_formAttribute(formAttribute), m_references(references), m_text(text),
          m_isVareg(xml.root().child("PARAGRAPH").child("SENTENCE").exists())
    {
        for (const TopicReference& reference : references) {
            m_ids.insert(attributeOf(reference.element, "ID"));
        }
    }

    std::string write(const std::vector<TopicHolder>& holders)
    {
        std::vector<Stretch> stretches = cutUp(holders);
        for (const RevisedMention& mention : m_text.mentions) {
            if (!mention.isMoved) {
                continue;
            }
            const auto place = std::ranges::find_if(
                stretches, [&](const Stretch& stretch) { return stretch.words.covers(mention.span.value_or(Span())); });
            if (place == stretches.end()) {
                throw m_text.cannotHold(mention, m_isVareg ? "runs over two sentences" : "runs over two paragraphs");
            }
            place->hasChanged = true;
            place->arrivals.push_back(&mention);
        }
        for (const Stretch& stretch : stretches) {
            if (stretch.hasChanged) {
                rewrite(stretch);
            }
        }
        return m_xml.spliced(std::move(m_splices));
    }

private:
    std::vector<Stretch> cutUp(const std::vector<TopicHolder>& holders)
    {
        std::vector<Stretch> stretches;
        auto reference = m_references.begin();
        for (int at = 0; at < sizeOf(holders); ++at) {
            const XmlElement& holder = holders[at].element;
            const Span content = m_xml.contentOf(holder);
            const std::string& all = m_text.inFiles->text;
            int end = at + 1 < sizeOf(holders) ? holders[at + 1].begin : sizeOf(all);
            end -= end > holders[at].begin && all[end - 1] == '\n' ? 1 : 0;
            stretches.push_back({&holder, content, {holders[at].begin, end}});
            for (; reference != m_references.end() && reference->element.offset < holder.end; ++reference) {
                const RevisedMention* now = m_text.successorOf(reference->id);
                if (now == nullptr || now->isMoved) {
                    stretches.back().hasChanged = true;
                    continue;
                }
                const Span range = XmlFile::rangeOf(reference->element);
                stretches.back().markup.end = range.begin;
                stretches.back().words.end = reference->span.begin;
                stretches.push_back({&holder, {range.end, content.end}, {reference->span.end, end}});
                m_splices.push_back({range, markupOf(*now, {})});
            }
        }
        return stretches;
    }

    void rewrite(const Stretch& stretch)
    {
        const std::string_view old = bytesIn(m_xml.source(), stretch.markup);
        const std::string_view content = trimmed(old);
        std::string lineBreak;
        bool holdsMore = old.find("<!--") != std::string_view::npos || old.find("<?") != std::string_view::npos;
        for (const XmlElement& child : stretch.holder->children()) {
            lineBreak = m_xml.breakBefore(child);
            holdsMore = holdsMore || (stretch.markup.covers(XmlFile::rangeOf(child)) && child.name != "STRING" &&
                                      !child.name.starts_with("REF"));
        }
        if (holdsMore) {
            throw m_text.cannotHold(stretch.arrivals.empty() ? m_text.mentionsInFiles.front() : *stretch.arrivals[0],
                                    "stands in a text that is edited beside a comment or an unknown element");
        }
        std::vector<std::string> parts;
        int done = stretch.words.begin;
        const auto addWordsUntil = [&](int end) {
            const std::string words = m_xml.escaped(bytesIn(m_text.inFiles->text, {done, end}));
            if (!m_isVareg || !trimmed(words).empty()) {
                parts.push_back(m_isVareg ? fmt::format("<STRING>{}</STRING>", trimmed(words)) : words);
            }
        };
        for (const RevisedMention* mention : stretch.arrivals) {
            const Span span = mention->span.value_or(Span());
            addWordsUntil(span.begin);
            parts.push_back(markupOf(*mention, lineBreak));
            done = span.end;
        }
        addWordsUntil(stretch.words.end);
        const std::string markup = joined(parts, m_isVareg ? lineBreak : "");
        // The file's own layout stays at both ends.
        Splice splice{content.empty() ? Span{stretch.markup.end, stretch.markup.end} : placeOf(content, m_xml.source()),
                      markup};
        if (content.empty()) {
            splice.text += m_isVareg ? lineBreak : "";
        } else if (!m_isVareg) {
            const Span words = trimmed(markup).empty() ? Span() : placeOf(trimmed(markup), markup);
            splice.text = bytesIn(markup, {splice.old.begin > stretch.markup.begin ? words.begin : 0,
                                           splice.old.end < stretch.markup.end ? words.end : sizeOf(markup)});
        }
        m_splices.push_back(std::move(splice));
    }

    std::string markupOf(const RevisedMention& mention, const std::string& lineBreak)
    {
        const std::string words = mention.expression.empty() ? "_" : m_xml.escaped(mention.expression);
        const auto old = std::ranges::find(m_references, mention.id, &TopicReference::id);
        if (old == m_references.end()) {
            return newMarkup(mention, words, lineBreak);
        }
        if (!old->expression.exists() && (mention.isMoved || mention.isRelabelled)) {
            throw m_text.cannotHold(mention, "has changed although it has no <REFEX>");
        }
        std::vector<Splice> splices;
        if (mention.isRelabelled) {
            splices.push_back(m_xml.settingAttribute(old->expression, m_formAttribute, mention.label));
        }
        if (mention.isMoved) {
            splices.push_back(m_xml.settingContent(old->expression, words));
        }
        return spliced(m_xml.source(), XmlFile::rangeOf(old->element), std::move(splices));
    }

    std::string newMarkup(const RevisedMention& mention, const std::string& words, const std::string& lineBreak)
    {
        std::string id;
        for (int number = sizeOf(m_references) + 1; id.empty() || !m_ids.insert(id).second; ++number) {
            id = (m_isVareg ? "" : m_text.inFiles->id + ".") + std::to_string(number);
        }
        const char* role = mention.role == SyntacticRole::Subject ? "np-subj" : "np-obj";
        const std::string expression =
            fmt::format(R"(<REFEX {}="{}">{}</REFEX>)", m_formAttribute, escapedXmlValue(mention.label), words);
        if (m_isVareg) {
            return fmt::format(
                R"(<REFERENCE ID="{0}" SYNCAT="{1}">{3}{4}<ORIGINAL-REFEX>{2}</ORIGINAL-REFEX>{3}</REFERENCE>)", id,
                role, expression, lineBreak, lineBreak.empty() ? "" : "\t");
        }
        const std::string domain = m_references.empty() ? "" : attributeOf(m_references.back().element, "SEMCAT");
        return fmt::format(R"(<REF ID="{}" SEMCAT="{}" SYNCAT="{}">{}</REF>)", escapedXmlValue(id),
                           escapedXmlValue(domain), role, expression);
    }

    const XmlFile& m_xml;
    const std::string& m_formAttribute;
    const std::vector<TopicReference>& m_references;
    const RevisedText& m_text;
    bool m_isVareg;
    std::set<std::string> m_ids;
    std::vector<Splice> m_splices;
};

} // namespace

std::string rewriteTopicText(const XmlFile& xml, const std::string& formAttribute,
                             const std::vector<TopicHolder>& holders, const std::vector<TopicReference>& references,
                             const RevisedText& text)
{
    text.requireNoOverlap();
    for (const RevisedMention& mention : text.mentions) {
        if (!text.mentionsInFiles.empty() && mention.entity != text.mentionsInFiles.front().entity) {
            throw text.cannotHold(mention, "refers to something other than the text's topic");
        }
    }
    return TopicWriter(xml, formAttribute, references, text).write(holders);
}

} // namespace rfs
