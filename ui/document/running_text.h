#pragma once

#include "ui/document/bracketing.h"
#include "ui/session/session.h"

#include <QPlainTextEdit>

namespace rfs::ui {

/// RunningText shows the selected text with its mentions in brackets, coloured by their labels, and scrolls to the
/// selected one. A click selects a mention, and a bracket can be dragged.
class RunningText : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit RunningText(Session& session);

    /// Catches up with the session.
    void refresh();
    /// Returns the bytes of the whole words that the user's selection touches. It is empty if that has none.
    [[nodiscard]] std::optional<Span> selectedWords() const;
    /// Returns the bytes of the word at the caret.
    [[nodiscard]] std::optional<Span> wordAtCaret() const;
    /// Returns the edge of a word that is nearest to the caret, as a byte.
    [[nodiscard]] int gapAtCaret() const;
    /// Highlights the innermost mention at the caret, if there is one.
    void selectMentionAtCaret();
    /// Returns the height that shows the whole text. This lays all of it out.
    [[nodiscard]] int heightOfText() const;

Q_SIGNALS:
    void bracketDragged(int mention, rfs::Span bytes);
    void resized();

protected:
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Drag {
        int mention = 0;
        bool isEnd = false;
        QPoint start;
        std::optional<Span> bytes; ///< It is empty until the mouse has moved.
    };

    void showBrackets(bool isSameText);
    void colourBrackets();
    void showHighlights();
    void showCaret();
    /// Returns the characters that the user should see: those of a proposed mention, or of the selected one.
    [[nodiscard]] std::optional<Span> target() const;
    /// Returns the position of the character under a point.
    [[nodiscard]] int characterAt(QPoint point) const;
    [[nodiscard]] std::optional<Drag> dragFrom(QPoint point) const;
    [[nodiscard]] std::vector<Span> words() const;
    [[nodiscard]] QTextCursor cursorOver(Span characters) const;

    Session& m_session;
    std::optional<AnnotatedCorpus> m_shown; ///< It is empty while what is on the screen is out of date.
    int m_text = -1;
    std::optional<Span> m_lastTarget;
    Bracketing m_bracketing;
    std::optional<Drag> m_drag;
    bool m_isClicking = false;
};

} // namespace rfs::ui
