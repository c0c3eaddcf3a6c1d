#include "ui/shared/layouts.h"

#include "ui/shared/strings.h"
#include "ui/shared/style.h"

#include <QVBoxLayout>

namespace rfs::ui {

FlowLayout::FlowLayout(const QList<QWidget*>& widgets)
{
    setContentsMargins({});
    for (QWidget* widget : widgets) {
        addWidget(widget);
    }
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

void FlowLayout::insertWidget(int index, QWidget* widget)
{
    addWidget(widget);
    m_items.move(m_items.size() - 1, index);
}

void FlowLayout::addItem(QLayoutItem* item)
{
    m_items << item;
}

int FlowLayout::count() const
{
    return static_cast<int>(m_items.size());
}

QLayoutItem* FlowLayout::itemAt(int index) const
{
    return m_items.value(index);
}

QLayoutItem* FlowLayout::takeAt(int index)
{
    return index >= 0 && index < m_items.size() ? m_items.takeAt(index) : nullptr;
}

QList<QRect> FlowLayout::placesWithin(int width) const
{
    const int height = minimumSize().height();
    QList<QRect> places;
    QPoint next;
    for (const QLayoutItem* item : m_items) {
        const int own = std::min(width, item->sizeHint().width());
        if (next.x() + own > width && own > 0) {
            next = {0, next.y() + height + kSpacing};
        }
        places << QRect(next, QSize(own, height));
        next.rx() += item->isEmpty() ? 0 : own + kSpacing;
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const
{
    return m_items.isEmpty() ? 0 : placesWithin(width).last().bottom() + 1;
}

QSize FlowLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const QLayoutItem* item : m_items) {
        size = size.expandedTo({item->minimumSize().width(), item->sizeHint().height()});
    }
    return size;
}

void FlowLayout::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    const QList<QRect> places = placesWithin(area.width());
    for (int at = 0; at < m_items.size(); ++at) {
        m_items[at]->setGeometry(places[at].translated(area.topLeft()));
    }
}

Pair::Pair(QWidget* first, QWidget* second, int leastWidth, int shareOfWidth, int shareOfHeight)
    : m_leastWidth(leastWidth), m_shareOfWidth(shareOfWidth), m_shareOfHeight(shareOfHeight)
{
    addWidget(first);
    addWidget(second);
    setChildrenCollapsible(false);
    setHandleWidth(kMargin);
    share();
}

/// The width that it needs side by side must not keep it from ever getting narrow enough to turn.
QSize Pair::minimumSizeHint() const
{
    const QSize size = QSplitter::minimumSizeHint();
    return {std::min(size.width(), 40 * fontMetrics().horizontalAdvance('x')), size.height()};
}

void Pair::share()
{
    const int percent = orientation() == Qt::Horizontal ? m_shareOfWidth : m_shareOfHeight;
    setSizes({100 * percent, 100 * (100 - percent)});
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Pair::resizeEvent(QResizeEvent* event)
{
    const auto wanted = width() >= m_leastWidth * fontMetrics().horizontalAdvance('x') ? Qt::Horizontal : Qt::Vertical;
    if (wanted != orientation()) {
        setOrientation(wanted);
        share();
    }
    QSplitter::resizeEvent(event);
}

ShortLabel::ShortLabel()
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void ShortLabel::setFullText(const QString& text)
{
    m_full = text;
    setText(fontMetrics().elidedText(m_full, Qt::ElideRight, contentsRect().width() - 2));
    setToolTip(plainTip(m_full));
}

void ShortLabel::resizeEvent(QResizeEvent* event)
{
    QLabel::resizeEvent(event);
    setFullText(m_full);
}

QWidget* columnOf(const QList<QWidget*>& widgets, int stretched)
{
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    for (int at = 0; at < widgets.size(); ++at) {
        layout->addWidget(widgets[at], at == stretched ? 1 : 0);
    }
    return column;
}

QWidget* rowOf(const QList<QWidget*>& widgets)
{
    auto* row = new QWidget;
    row->setLayout(new FlowLayout(widgets));
    return row;
}

} // namespace rfs::ui
