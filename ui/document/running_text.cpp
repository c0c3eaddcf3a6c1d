#include "ui/document/running_text.h"

#include "core/base/containers.h"
#include "ui/shared/passage.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QHelpEvent>
#include <QMouseEvent>
#include <QPushButton>
#include <QTextCharFormat>
#include <QTextEdit>
#include <QToolTip>
#include <Qt>

#include <utility>

namespace rfs::ui {

RunningText::RunningText(Session& session) : m_session(session)
{
    setObjectName("runningText");
    setAccessibleName(tr("Text"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    document()->setDocumentMargin(8);
    QFont large = font();
    large.setPointSizeF(1.2 * large.pointSizeF());
    setFont(large);
    connect(&session.project(), &OpenProject::closing, this, [this] {
        m_document = -1;
        m_places.clear();
        clear();
    });
}

QTextCursor RunningText::cursorOver(Span characters) const
{
    QTextCursor cursor(document());
    cursor.setPosition(characters.begin);
    cursor.setPosition(characters.end, QTextCursor::KeepAnchor);
    return cursor;
}

void RunningText::layOutText()
{
    const Passage passage =
        passageOf(m_session.project().corpus(), m_session.selection().mention(), std::numeric_limits<int>::max());
    const std::vector<int> characters = characterOffsets(passage.text);
    setExtraSelections({});
    wrapLongWordsQuickly(*this, qs(passage.text));
    setPlainText(qs(passage.text).replace('\r', ' '));
    m_places.clear();
    QTextCharFormat underlined;
    underlined.setUnderlineStyle(QTextCharFormat::DotLine);
    underlined.setUnderlineColor(kGrey);
    QTextCursor batch(document());
    batch.beginEditBlock();
    for (const auto& [span, mention] : passage.mentions) {
        m_places.emplace_back(Span{characters[span.begin], characters[span.end]}, mention);
        cursorOver(m_places.back().first).mergeCharFormat(underlined);
    }
    batch.endEditBlock();
}

void RunningText::showMention()
{
    const std::vector<Mention>& mentions = m_session.project().corpus().mentions;
    const Mention& target = mentions[m_session.selection().mention()];
    if (std::exchange(m_document, target.document) != target.document ||
        std::ranges::find(m_places, m_session.selection().mention(), &std::pair<Span, int>::second) == m_places.end()) {
        layOutText();
    }
    QList<QTextEdit::ExtraSelection> marks;
    for (const auto& [span, mention] : m_places) {
        if (mentions[mention].entity == target.entity) {
            const QColor ground = tint(formColour(m_session.project().data().form(mention)),
                                       mention == m_session.selection().mention() ? 1 : 0.3);
            QTextEdit::ExtraSelection& mark = marks.emplace_back(QTextEdit::ExtraSelection{cursorOver(span), {}});
            mark.format.setBackground(ground);
            mark.format.setForeground(textOn(ground));
        }
    }
    setExtraSelections(marks);
    scrollToMention();
}

void RunningText::scrollToMention()
{
    const auto place = std::ranges::find(m_places, m_session.selection().mention(), &std::pair<Span, int>::second);
    if (place != m_places.end()) {
        const QTextCursor start = cursorOver({place->first.begin, place->first.begin});
        const int line = fontMetrics().height();
        if (!viewport()->rect().adjusted(0, line, 0, -line).contains(cursorRect(start))) {
            setTextCursor(start);
            centerCursor();
        }
    }
}

void RunningText::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    scrollToMention();
}

int RunningText::mentionAt(QPoint position) const
{
    const int at = cursorForPosition(position).position();
    const auto found = std::find_if(m_places.rbegin(), m_places.rend(), [at](const auto& place) {
        return place.first.covers({at, at});
    });
    return found == m_places.rend() ? -1 : found->second;
}

bool RunningText::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int mention = mentionAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        mention < 0 ? QString()
                    : plainTip(qs(m_session.project().corpus().mentions[mention].entity + ": " +
                                  m_session.project().corpus().scheme.name(m_session.project().data().form(mention)))),
        this);
    return true;
}

void RunningText::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (const int mention = mentionAt(event->pos());
        mention >= 0 && event->button() == Qt::LeftButton && !textCursor().hasSelection()) {
        m_session.selection().selectMention(mention);
    }
}

} // namespace rfs::ui
