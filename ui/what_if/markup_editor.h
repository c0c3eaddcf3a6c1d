#pragma once

#include "core/corpus/own/brackets.h"

#include <QPlainTextEdit>
#include <QTextCursor>

#include <string>
#include <vector>

namespace rfs::ui {

/// The MarkupEditor edits a text whose mentions are in brackets. Its places are bytes of source(), and all its changes
/// can be undone.
class MarkupEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    MarkupEditor();

    [[nodiscard]] std::string source() const;
    void replaceSource(const std::string& source);
    /// The mention that holds the cursor or ends at it, or else the one that last did; -1 if there is none.
    [[nodiscard]] int targetIn(const MarkedText& text) const;
    void moveInto(const Marking& marking);
    /// Puts the selected words in brackets.
    void markSelectionAs(const std::string& entity);
    [[nodiscard]] std::string selectedWords() const;

    /// Shades the mentions, and underlines the unknown tokens wherever they are written.
    void decorate(const MarkedText& text, int target, const std::vector<std::string>& unknown);
    void markFault(int offset);

private:
    [[nodiscard]] int byteAt(const QTextCursor& cursor) const;

    QTextCursor m_anchor; ///< Inside the last target, where it stays as the text changes around it.
};

} // namespace rfs::ui
