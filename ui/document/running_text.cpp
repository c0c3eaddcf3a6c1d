#include "ui/document/running_text.h"

#include "core/base/containers.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QClipboard>
#include <QHelpEvent>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QToolTip>
#include <QtMath>

#include <utility>

namespace rfs::ui {

RunningText::RunningText(Session& session) : m_session(session)
{
    setObjectName("runningText");
    setAccessibleName(tr("Text"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    viewport()->setMouseTracking(true);
    setFrameShape(QFrame::NoFrame);
    document()->setDocumentMargin(4);
    QFont large = font();
    large.setPointSizeF(1.25 * large.pointSizeF());
    setFont(large);
    const auto forget = [this] {
        m_shown.reset();
        m_drag.reset();
    };
    connect(&session.project(), &OpenProject::mentionsEdited, this, forget);
    connect(&session.project(), &OpenProject::closing, this, [this, forget] {
        forget();
        m_text = -1;
    });
}

QTextCursor RunningText::cursorOver(Span characters) const
{
    QTextCursor cursor(document());
    cursor.setPosition(characters.begin);
    cursor.setPosition(characters.end, QTextCursor::KeepAnchor);
    return cursor;
}

void RunningText::refresh()
{
    const AnnotatedCorpus& data = m_session.project().data();
    const bool isSameText = std::exchange(m_text, m_session.selection().text()) == m_session.selection().text();
    const bool isRedrawn = !isSameText || !m_shown || &m_shown->forms() != &data.forms();
    if (isRedrawn) {
        m_shown = data;
        m_drag.reset();
        showBrackets(isSameText);
    }
    showHighlights();
    const std::optional<Span> now = target();
    if ((std::exchange(m_lastTarget, now) != now || !isSameText) && now && !m_isClicking) {
        const QTextCursor start = cursorOver({now->begin, now->begin});
        const bool isInView = viewport()->rect().contains(cursorRect(start));
        setTextCursor(start);
        isInView ? showCaret() : centerCursor();
    }
}

/// Within one text, only what differs is replaced, so that the text stays where it is on the screen.
void RunningText::showBrackets(bool isSameText)
{
    const QString old = std::exchange(m_bracketing, Bracketing(m_session.project().data(), m_text)).text();
    const QString& now = m_bracketing.text();
    setExtraSelections({});
    if (!isSameText) {
        wrapLongWordsQuickly(*this, now);
        setPlainText(now);
    } else if (old != now) {
        const auto begin = static_cast<int>(std::ranges::mismatch(old, now).in1 - old.begin());
        const auto tail = static_cast<int>(
            std::mismatch(old.rbegin(), old.rend() - begin, now.rbegin(), now.rend() - begin).first - old.rbegin());
        cursorOver({begin, sizeOf(old) - tail}).insertText(now.mid(begin, sizeOf(now) - tail - begin));
    }
    colourBrackets();
}

void RunningText::colourBrackets()
{
    std::map<std::pair<QRgb, bool>, QTextCharFormat> formats;
    auto next = m_bracketing.insertions().begin();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QList<QTextLayout::FormatRange> ranges;
        for (; next != m_bracketing.insertions().end() && block.contains(next->characters.begin); ++next) {
            const QColor ink = formInk(m_session.project().data().form(next->mention));
            const bool isLabel = next->kind == Bracketing::Insertion::Kind::Label;
            const auto [format, isNew] = formats.try_emplace({ink.rgb(), isLabel});
            if (isNew) {
                format->second.setForeground(ink);
                format->second.setFontPointSize(font().pointSizeF() *
                                                (isLabel ? 1.05 : 1.2)); // This also parts the lines.
                format->second.setVerticalAlignment(isLabel ? QTextCharFormat::AlignSubScript
                                                            : QTextCharFormat::AlignNormal);
            }
            ranges.push_back({next->characters.begin - block.position(), next->characters.end - next->characters.begin,
                              format->second});
        }
        if (block.layout()->formats() != ranges) {
            block.layout()->setFormats(ranges);
            document()->markContentsDirty(block.position(), block.length());
        }
    }
}

void RunningText::showHighlights()
{
    const MentionSelection& selection = m_session.selection();
    const std::vector<int> highlighted = selection.highlighted();
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](std::optional<Span> characters, const QColor& ground, bool isSolid) {
        if (characters) {
            QTextCharFormat& format = marks.emplace_back(QTextEdit::ExtraSelection{cursorOver(*characters), {}}).format;
            format.setBackground(ground);
            if (isSolid) {
                format.setForeground(textOn(ground));
            }
        }
    };
    const auto isHighlighted = [&](int mention) { return std::ranges::binary_search(highlighted, mention); };
    for (const bool isSolid : {false, true}) {
        for (const ShownChain& chain : m_bracketing.chains()) {
            const bool isSelected = isHighlighted(selection.mention()) && contains(chain.mentions, selection.mention());
            for (const int mention : chain.mentions) {
                if (isHighlighted(mention) ? isSolid : isSelected && !isSolid) {
                    mark(m_bracketing.charactersOfMention(mention),
                         isSolid ? selectionColour() : tint(selectionColour(), 0.2), isSolid);
                }
            }
        }
    }
    const Document& shown = m_session.project().corpus().documents[m_text];
    const auto& comments = m_session.project().workspace().log().state().comments;
    for (auto one = comments.lower_bound(shown.firstMention);
         one != comments.lower_bound(shown.firstMention + shown.mentionCount); ++one) {
        if (const std::optional<Span> characters = m_bracketing.charactersOfMention(one->first)) {
            QTextCharFormat& format = marks.emplace_back(QTextEdit::ExtraSelection{cursorOver(*characters), {}}).format;
            format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
            format.setUnderlineColor(textColour());
        }
    }
    for (const Edit& repair : selection.repairs()) {
        if (repair.text == m_text && (repair.kind == Edit::Kind::Span || repair.kind == Edit::Kind::Add)) {
            mark(m_bracketing.charactersOf(repair.span), kChangeColour, true);
        }
    }
    if (const std::optional<Span> dragged = m_drag ? m_drag->bytes : std::nullopt) {
        mark(m_bracketing.charactersOf(*dragged), kChangeColour, true);
    }
    setExtraSelections(marks);
}

std::optional<Span> RunningText::target() const
{
    const MentionSelection& selection = m_session.selection();
    if (!contains(selection.highlighted(), selection.mention())) {
        for (const Edit& repair : selection.repairs()) {
            if (repair.text == m_text && repair.kind == Edit::Kind::Add) {
                return m_bracketing.charactersOf(repair.span);
            }
        }
    }
    return m_bracketing.charactersOfMention(selection.mention());
}

void RunningText::showCaret()
{
    const int margin = std::min(fontMetrics().height(), viewport()->height() / 6);
    if (!viewport()->rect().adjusted(0, 0, 0, -margin).contains(cursorRect())) {
        centerCursor();
    }
}

int RunningText::heightOfText() const
{
    qreal height = document()->documentMargin() + 2 * frameWidth() + 1; // The last block has the lower margin.
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        height += blockBoundingRect(block).height();
    }
    return qCeil(height);
}

std::vector<Span> RunningText::words() const
{
    return m_shown ? markableWords(m_shown->corpus().documents[m_text]) : std::vector<Span>();
}

std::optional<Span> RunningText::selectedWords() const
{
    const Span bytes{m_bracketing.byteAt(textCursor().selectionStart()),
                     m_bracketing.byteAt(textCursor().selectionEnd())};
    std::optional<Span> whole;
    for (const Span word : bytes.begin < bytes.end ? words() : std::vector<Span>()) {
        if (overlap(word, bytes)) {
            whole = Span{whole.value_or(word).begin, word.end};
        }
    }
    return whole;
}

std::optional<Span> RunningText::wordAtCaret() const
{
    const int byte = m_bracketing.byteAt(textCursor().position());
    const std::vector<Span> all = words();
    const auto next = std::ranges::upper_bound(all, byte, {}, &Span::begin);
    return next != all.begin() && byte <= std::prev(next)->end ? std::optional(*std::prev(next)) : std::nullopt;
}

int RunningText::gapAtCaret() const
{
    const int byte = m_bracketing.byteAt(textCursor().position());
    const Span word = wordAtCaret().value_or(Span{byte, byte});
    return byte - word.begin <= word.end - byte ? word.begin : word.end;
}

void RunningText::selectMentionAtCaret()
{
    if (const int mention = m_shown ? m_bracketing.mentionAt(textCursor().position()) : -1; mention >= 0) {
        m_session.selection().highlightAlone(mention);
    }
}

int RunningText::characterAt(QPoint point) const
{
    const QTextCursor cursor = cursorForPosition(point);
    const bool isRightToLeft = cursor.block().textDirection() == Qt::RightToLeft;
    const bool isBefore = (point.x() < cursorRect(cursor).left()) != isRightToLeft;
    return std::max(0, cursor.position() - (isBefore ? 1 : 0));
}

std::optional<RunningText::Drag> RunningText::dragFrom(QPoint point) const
{
    const Bracketing::Insertion* bracket = m_shown ? m_bracketing.insertionAt(characterAt(point)) : nullptr;
    if (bracket == nullptr || m_session.project().isReadOnly()) {
        return std::nullopt;
    }
    return Drag{bracket->mention, bracket->kind != Bracketing::Insertion::Kind::Opening, point};
}

bool RunningText::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_shown) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int mention = m_bracketing.mentionAt(characterAt(help->pos()));
    QToolTip::showText(help->globalPos(),
                       mention < 0 ? QString()
                                   : plainTip(qs(titleOfEntity(*m_shown, mention) + ": " +
                                                 m_shown->corpus().scheme.name(m_shown->form(mention)))),
                       this);
    return true;
}

void RunningText::mousePressEvent(QMouseEvent* event)
{
    const QScopedValueRollback clicking(m_isClicking, true);
    const int mention = m_shown ? m_bracketing.mentionAt(characterAt(event->pos())) : -1;
    const std::optional<Drag> drag = event->button() == Qt::LeftButton ? dragFrom(event->pos()) : std::nullopt;
    if (event->button() == Qt::RightButton && !textCursor().hasSelection()) {
        setTextCursor(cursorForPosition(event->pos()));
    }
    if (mention >= 0 && (drag || (event->button() == Qt::RightButton && !textCursor().hasSelection()))) {
        m_session.selection().highlightAlone(mention);
    }
    m_drag = drag;
    QPlainTextEdit::mousePressEvent(event);
}

void RunningText::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag || !m_shown) {
        viewport()->setCursor(event->buttons() == Qt::NoButton && dragFrom(event->pos()) ? Qt::SplitHCursor
                                                                                         : Qt::IBeamCursor);
        QPlainTextEdit::mouseMoveEvent(event);
        return;
    }
    if (!m_drag->bytes && (event->pos() - m_drag->start).manhattanLength() < QApplication::startDragDistance()) {
        return;
    }
    const int byte = m_bracketing.byteAt(cursorForPosition(event->pos()).position());
    Span span = m_shown->corpus().mentions[m_drag->mention].span.value_or(Span());
    int& edge = m_drag->isEnd ? span.end : span.begin;
    for (const Span word : words()) {
        const int place = m_drag->isEnd ? word.end : word.begin;
        const bool keepsWords = m_drag->isEnd ? place > span.begin : place < span.end;
        edge = keepsWords && std::abs(place - byte) < std::abs(edge - byte) ? place : edge;
    }
    m_drag->bytes = span;
    showHighlights();
}

void RunningText::mouseReleaseEvent(QMouseEvent* event)
{
    const QScopedValueRollback clicking(m_isClicking, true);
    QPlainTextEdit::mouseReleaseEvent(event);
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    if (!m_shown || event->button() != Qt::LeftButton) {
        return;
    }
    if (drag && drag->bytes) {
        showHighlights();
        Q_EMIT bracketDragged(drag->mention, *drag->bytes);
    } else if (const int mention = m_bracketing.mentionAt(characterAt(event->pos()));
               mention >= 0 && !drag && !textCursor().hasSelection()) {
        m_session.selection().highlightAlone(mention);
    }
}

void RunningText::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_shown) {
        m_drag.reset();
        setTextCursor(cursorOver({textCursor().position(), textCursor().position()}));
        showHighlights();
    } else if (const std::optional<Span> bytes = selectedWords();
               bytes && m_shown && event->matches(QKeySequence::Copy)) {
        QApplication::clipboard()->setText(qs(bytesIn(m_shown->corpus().documents[m_text].text, *bytes)));
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

/// The keys of the text act on one mention, so a group is no longer the target once the user comes here.
void RunningText::focusInEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusInEvent(event);
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason) {
        const QScopedValueRollback clicking(m_isClicking, event->reason() == Qt::MouseFocusReason);
        m_session.selection().dropGroup();
    }
}

void RunningText::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    showCaret();
    Q_EMIT resized();
}

void RunningText::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_shown) {
        colourBrackets();
    }
}

} // namespace rfs::ui
