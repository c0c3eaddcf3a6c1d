#include "tests/support/clipping.h"

#include "ui/panel/panel.h"

#include <QtWidgets>

namespace rfs::test {
namespace {

QString clippedColumn(const QAbstractItemView& view, const QHeaderView& header, const QStringList& words)
{
    for (int column = 0; column < header.count(); ++column) {
        const QString title = view.model()->headerData(column, Qt::Horizontal).toString();
        const int begin = header.sectionViewportPosition(column);
        const int room = std::min(header.sectionSize(column), view.viewport()->width() - begin) - 6;
        if (header.isSectionHidden(column)) {
            continue;
        }
        if (header.isVisible() && view.fontMetrics().horizontalAdvance(title) > room) {
            return "the title " + title;
        }
        for (int row = 0; row < std::min(300, view.model()->rowCount()); ++row) {
            const QString cell = view.model()->index(row, column).data().toString();
            const bool isOurs = words.contains(QString(cell).remove("✗ ").remove('*')) ||
                                QRegularExpression(R"(^[-\d.,%]+$)").match(cell).hasMatch();
            if (isOurs && view.fontMetrics().horizontalAdvance(cell) > room) {
                return "the cell " + cell;
            }
        }
    }
    return {};
}

/// Returns what is cut off, or an empty string.
QString clippedPartOf(const QWidget& widget, const QStringList& words)
{
    const auto* area = qobject_cast<const QScrollArea*>(&widget);
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        const bool fits = label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                            : label->sizeHint().width() <= label->width();
        return fits ? QString() : label->text();
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
        const bool isOverflow =
            button->objectName() == "qt_toolbar_ext_button" || qobject_cast<QTabBar*>(button->parent()) != nullptr;
        return isOverflow                                      ? "what does not fit the bar"
               : button->sizeHint().width() <= button->width() ? QString()
                                                               : button->text();
    }
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        return box->fontMetrics().horizontalAdvance(box->currentText()) + 24 <= box->width() ? QString()
                                                                                             : box->currentText();
    }
    if (const auto* line = qobject_cast<const QLineEdit*>(&widget)) {
        return line->fontMetrics().horizontalAdvance(line->placeholderText()) + 6 <= line->width()
                   ? QString()
                   : line->placeholderText();
    }
    if (const auto* table = qobject_cast<const QTableView*>(&widget)) {
        return clippedColumn(*table, *table->horizontalHeader(), words);
    }
    if (const auto* tree = qobject_cast<const QTreeView*>(&widget)) {
        return clippedColumn(*tree, *tree->header(), words);
    }
    if (const auto* text = qobject_cast<const QTextBrowser*>(&widget)) {
        return text->horizontalScrollBar()->maximum() > 0 ? "its right edge" : "";
    }
    if (area != nullptr &&
        (qobject_cast<const ui::Panel*>(area->parent()) != nullptr || area->objectName() == "startPage")) {
        return area->horizontalScrollBar()->maximum() > 0 ? "its right edge"
               : area->verticalScrollBar()->maximum() > 0 ? "its bottom"
                                                          : "";
    }
    return {};
}

} // namespace

QStringList clippedIn(const QWidget& root, const QStringList& words)
{
    QStringList faults;
    for (const QWidget* widget : root.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != root.window()) {
            continue;
        }
        const bool isScrolled = widget->parentWidget()->objectName().startsWith("qt_scrollarea");
        const QString part =
            !isScrolled && !widget->size().isEmpty() && !widget->parentWidget()->rect().contains(widget->geometry())
                ? "what lies outside its parent"
                : clippedPartOf(*widget, words);
        if (!part.isEmpty()) {
            faults << QString("%1 %2 in %3 cuts off: %4")
                          .arg(widget->metaObject()->className(), widget->objectName(), widget->parent()->objectName(),
                               part);
        }
    }
    return faults;
}

} // namespace rfs::test
