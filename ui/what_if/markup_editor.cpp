#include "ui/what_if/markup_editor.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/own/text_edits.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QTextCharFormat>
#include <QTextDocument>
#include <QTextEdit>
#include <Qt>

namespace rfs::ui {

namespace {

QTextEdit::ExtraSelection rangeIn(QTextDocument* document, int begin, int end)
{
    QTextEdit::ExtraSelection range{QTextCursor(document), {}};
    range.cursor.setPosition(begin);
    range.cursor.setPosition(end, QTextCursor::KeepAnchor);
    return range;
}

} // namespace

MarkupEditor::MarkupEditor() : m_anchor(document())
{
    setObjectName("whatIfText");
    setAccessibleName(tr("The edited text"));
    setPlaceholderText(tr("Type a text, with each mention as [entity] or [words|entity]."));
    setTabChangesFocus(true);
}

std::string MarkupEditor::source() const
{
    // Not toPlainText(), which turns no-break spaces into plain ones.
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n')
        .toStdString();
}

void MarkupEditor::replaceSource(const std::string& source)
{
    const QSignalBlocker quiet(this);
    setExtraSelections({});
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    wrapLongWordsQuickly(*this, qs(source));
    all.insertText(qs(source));
}

int MarkupEditor::byteAt(const QTextCursor& cursor) const
{
    return static_cast<int>(qs(source()).left(cursor.position()).toUtf8().size());
}

int MarkupEditor::targetIn(const MarkedText& text) const
{
    const int at = byteAt(textCursor());
    const int near = markingAt(text, at);
    return near >= 0 && text.markings[near].source.covers({at - 1, at}) ? near : markingAt(text, byteAt(m_anchor));
}

void MarkupEditor::moveInto(const Marking& marking)
{
    const QSignalBlocker quiet(this);
    m_anchor.setPosition(characterOffsets(source())[marking.wordsEnd]);
    setTextCursor(m_anchor);
    centerCursor();
}

std::string MarkupEditor::selectedWords() const
{
    return textCursor().selectedText().simplified().toStdString();
}

void MarkupEditor::markSelectionAs(const std::string& entity)
{
    QTextCursor cursor = textCursor();
    const QString selected = cursor.selectedText();
    const QString words = selected.trimmed();
    const auto begin = selected.indexOf(words);
    const QString markup = "[" + words +
                           (words == qs(replaced(entity, "_", " ")) && !entity.empty() && !words.contains(' ')
                                ? ""
                                : "|" + qs(withoutMarkup(entity))) +
                           "]";
    const int start = cursor.selectionStart();
    cursor.insertText(selected.left(begin) + markup + selected.mid(begin + words.size()));
    cursor.setPosition(start + static_cast<int>(begin + markup.size()) - 1);
    setTextCursor(cursor);
    setFocus();
}

void MarkupEditor::decorate(const MarkedText& text, int target, const std::vector<std::string>& unknown)
{
    constexpr int reach = 24; // Mentions on each side: more than are in view, and few enough to paint at once.
    const std::string bytes = source();
    const std::vector<int> characters = characterOffsets(bytes);
    const int first = std::max(0, target - reach);
    const int last = std::min(sizeOf(text.markings) - 1, target + reach);
    const int end = last + 1 < sizeOf(text.markings) ? text.markings[last].source.end : sizeOf(bytes);
    QList<QTextEdit::ExtraSelection> marks;
    const auto add = [&](int begin, int until) -> QTextCharFormat& {
        return marks.emplace_back(rangeIn(document(), characters[begin], characters[until])).format;
    };
    for (int index = first; index <= last; ++index) {
        const Marking& marking = text.markings[index];
        add(marking.source.begin, marking.source.end).setBackground(tint(kGrey, 0.2));
        add(marking.wordsEnd, marking.source.end - 1).setForeground(mutedColour());
    }
    add(text.markings[target].source.begin, text.markings[target].source.end)
        .setBackground(tint(selectionColour(), 0.35));
    m_anchor.setPosition(characters[text.markings[target].wordsEnd]);

    const auto isWordAt = [&](int at) {
        return at >= 0 && at < sizeOf(bytes) && (isAsciiLetter(bytes[at]) || isDigit(bytes[at]) || bytes[at] == '_');
    };
    const auto isUnread = [&](Span word) { // The model reads a mention's entity, never its words.
        const Marking& around = text.markings[markingAt(text, word.begin + 1)];
        return around.fields > 1 && Span{around.source.begin, around.wordsEnd}.covers(word);
    };
    for (const std::string& token : unknown) {
        const std::string word = withoutMarkup(token);
        for (auto at = bytes.find(word, first > 0 ? text.markings[first].source.begin : 0);
             at < static_cast<std::size_t>(end); at = bytes.find(word, at + 1)) {
            const Span span{static_cast<int>(at), static_cast<int>(at + word.size())};
            if (!(isWordAt(span.begin) && isWordAt(span.begin - 1)) &&
                !(isWordAt(span.end - 1) && isWordAt(span.end)) && !isUnread(span)) {
                QTextCharFormat& format = add(span.begin, span.end);
                format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
                format.setUnderlineColor(warningColour());
            }
        }
    }
    setExtraSelections(marks);
}

void MarkupEditor::markFault(int offset)
{
    const int at = characterOffsets(source())[offset];
    QTextEdit::ExtraSelection mark = rangeIn(document(), at, at + 1);
    mark.format.setBackground(tint(warningColour(), 0.6));
    mark.format.setForeground(Qt::white);
    setExtraSelections({mark});
}

} // namespace rfs::ui
