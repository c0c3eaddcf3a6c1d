#pragma once

#include "ui/document/shown_chains.h"

#include <QString>

namespace rfs::ui {

/// A Bracketing is a text with a bracket at each end of each mention. It relates the positions of its own characters to
/// the bytes of the corpus's text.
class Bracketing {
public:
    /// An Insertion is something that the writer's text lacks.
    struct Insertion {
        enum class Kind { Opening, Gap, Closing, Label };
        Kind kind = Kind::Opening;
        int mention = 0;
        int chain = 0; ///< This is a position in chains().
        int byte = 0;
        Span characters;
        int insertedSoFar = 0; ///< This counts its own characters too.
    };

    Bracketing() = default;
    Bracketing(const AnnotatedCorpus& data, int text);

    [[nodiscard]] const QString& text() const { return m_text; }
    [[nodiscard]] const std::vector<ShownChain>& chains() const { return m_chains; }
    [[nodiscard]] const std::vector<Insertion>& insertions() const { return m_insertions; }

    /// Returns the characters of a mention with its brackets. It is empty if the text does not show the mention.
    [[nodiscard]] std::optional<Span> charactersOfMention(int mention) const;
    [[nodiscard]] Span charactersOf(Span bytes) const;
    [[nodiscard]] int byteAt(int position) const;
    /// Returns the insertion that holds this character, or null.
    [[nodiscard]] const Insertion* insertionAt(int position) const;
    /// Returns the innermost mention that holds this character, or -1.
    [[nodiscard]] int mentionAt(int position) const;

private:
    [[nodiscard]] const Insertion* lastFrom(int position) const;

    std::string m_plain;
    std::vector<int> m_offsets; ///< These are the characterOffsets() of m_plain.
    QString m_text;
    std::vector<ShownChain> m_chains;
    std::vector<Insertion> m_insertions;
    int m_firstMention = 0;
    std::vector<std::optional<Span>> m_mentions;
};

} // namespace rfs::ui
