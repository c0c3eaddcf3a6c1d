#pragma once

#include "core/corpus/revised_text.h"
#include "core/corpus/xml_file.h"

namespace rfs {

/// A TopicHolder is an element whose children are words and references: a paragraph in GREC, and a sentence in VaREG.
struct TopicHolder {
    XmlElement element;
    int begin = 0; ///< Its words begin at this byte of the text, or after white space there.
};

/// A TopicReference is one mention as the file has it.
struct TopicReference {
    XmlElement element;
    XmlElement expression;
    std::string id;
    Span span;
};

/// Returns the bytes of a file of GREC or VaREG with other mentions. What lies between two references that stay is
/// written anew only if something there has changed.
[[nodiscard]] std::string rewriteTopicText(const XmlFile& xml, const std::string& formAttribute,
                                           const std::vector<TopicHolder>& holders,
                                           const std::vector<TopicReference>& references, const RevisedText& text);

} // namespace rfs
