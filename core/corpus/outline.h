#pragma once

#include "core/corpus/corpus.h"

// What the readers of running text share: from words and the places of mentions to a Document.
namespace rfs {

/// Limits, each far above real use. GUM's longest text has 1,878 words, and its mentions nest 8 deep.
inline constexpr int kMaxTextWords = 100'000;
inline constexpr int kMaxTextBytes = 4'000'000;
inline constexpr int kMaxNesting = 32;

/// The causes and remedies for those limits.
[[nodiscard]] Problem textTooLong(int line);
[[nodiscard]] Problem nestedTooDeep(int line);

/// One text on its way into a corpus.
struct TextDraft {
    Entry entry;
    Document document;
    std::vector<Mention> mentions; ///< In any order.
    Outline outline;
    std::vector<int> guessedRoles; ///< The mentions whose role the file does not give.
    bool isTemplate = false;       ///< Typed for a corpus of templates, and so given roles by their rule.
};

/// Fills in the outline from the document's text and the mentions' spans. A line break ends a paragraph. Nothing inside
/// a mention ends a sentence, so its words cannot move a boundary. Sentences begin at these bytes if any are given.
/// A text of over kMaxTextBytes gets no outline, and addText() leaves it out.
void outlineText(TextDraft& draft, const std::vector<int>& sentenceStarts = {});

/// Delexicalises the text and adds it to `part`: each outermost mention becomes a token, which those inside it follow.
/// Past the limits, it adds a problem instead.
void addText(Corpus& part, TextDraft draft);

/// Adds a problem, and counts a text as left out.
void leaveOut(Corpus& part, Problem problem);

} // namespace rfs
