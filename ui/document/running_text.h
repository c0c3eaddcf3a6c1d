#pragma once

#include "core/language/token.h"
#include "ui/session/session.h"

#include <QPlainTextEdit>
#include <QTextCursor>

#include <vector>

class QMouseEvent;

namespace rfs::ui {

/// RunningText shows a whole long text with its mentions underlined, and scrolls to the selected one. The mentions of
/// that entity have their forms' colours. It is laid out once for each text, and only as far as it is in view.
class RunningText : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit RunningText(Session& session);

    void showMention();

protected:
    bool viewportEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOutText();
    void scrollToMention();
    /// The innermost; -1 if there is none.
    [[nodiscard]] int mentionAt(QPoint position) const;
    [[nodiscard]] QTextCursor cursorOver(Span characters) const;

    Session& m_session;
    int m_document = -1;
    std::vector<std::pair<Span, int>> m_places; ///< In Qt's characters, the outer first.
};

} // namespace rfs::ui
