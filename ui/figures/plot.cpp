#include "ui/figures/plot.h"

#include "core/base/containers.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QSharedPointer>
#include <QToolTip>
#include <Qt>

namespace rfs::ui {

Plot::Plot() : m_figure(new FigureSource(this))
{
    setFocusPolicy(Qt::StrongFocus);
    setBufferDevicePixelRatio(devicePixelRatioF());
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Plot::clear()
{
    clearPlottables();
    clearItems();
    m_links.clear();
    m_figure->offer({});
    setBackground(tint(kGrey, 0));
    for (QCPAxis* axis : axisRect()->axes()) {
        axis->setBasePen(mutedColour());
        axis->setTickPen(mutedColour());
        axis->setSubTicks(false);
        axis->setTickLabelFont(font());
        axis->setLabelFont(font());
        axis->setTickLabelColor(textColour());
        axis->setLabelColor(textColour());
        axis->grid()->setPen(tint(kGrey, 0.25));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    legend->setTextColor(textColour());
    legend->setFont(font());
    legend->setBrush(Qt::NoBrush);
    legend->setBorderPen(Qt::NoPen);
}

void Plot::addLink(const QRectF& area, const QString& tip, std::function<void()> action)
{
    m_links.push_back({area, tip, std::move(action)});
}

QCPItemText* Plot::addText(QPointF position, const QString& text, const QColor& colour)
{
    auto* item = new QCPItemText(this);
    item->position->setCoords(position);
    item->setText(text);
    item->setFont(font());
    item->setColor(colour);
    item->setClipToAxisRect(false);
    return item;
}

void Plot::addCell(const QRectF& area, const QColor& colour, const QString& text)
{
    auto* cell = new QCPItemRect(this);
    cell->topLeft->setCoords(area.topLeft());
    cell->bottomRight->setCoords(area.bottomRight());
    cell->setBrush(colour);
    cell->setPen(tint(kGrey, 0.35));
    cell->setAntialiased(false);
    cell->setClipToAxisRect(false);
    addText(area.center(), text, textOn(colour));
}

void Plot::setCategories(QCPAxis* axis, const QStringList& names)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int i = 0; i < names.size(); ++i) {
        ticker->addTick(i, names[i]);
    }
    axis->setTicker(ticker);
    axis->setNumberFormat("g"); // Otherwise a name such as "4e3" is typeset as a power of ten.
    axis->setTickPen(Qt::NoPen);
    axis->setRange(-0.5, static_cast<double>(names.size()) - 0.5);
    axis->grid()->setVisible(false);
}

void Plot::putLegendOnTop()
{
    auto* row = new QCPLayoutGrid;
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, row);
    plotLayout()->setRowSpacing(0);
    plotLayout()->setRowStretchFactor(0, 0.001);
    row->addElement(0, 1, legend);
    row->addElement(0, 0, new QCPLayoutElement(this));
    row->setColumnStretchFactor(1, 0.001);
    legend->setFillOrder(QCPLegend::foColumnsFirst);
    legend->setColumnSpacing(14);
    legend->setMargins({0, 4, 12, 0});
    legend->setIconSize(18, 12);
    legend->setVisible(true);
}

QPoint Plot::linkPosition(int link) const
{
    const QPointF centre = m_links.at(link).area.center();
    return QPointF(xAxis->coordToPixel(centre.x()), yAxis->coordToPixel(centre.y())).toPoint();
}

const Plot::Link* Plot::linkAt(QPoint position) const
{
    const QPointF point(xAxis->pixelToCoord(position.x()), yAxis->pixelToCoord(position.y()));
    const auto found =
        std::find_if(m_links.begin(), m_links.end(), [&](const Link& link) { return link.area.contains(point); });
    return found == m_links.end() ? nullptr : &*found;
}

bool Plot::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QCustomPlot::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Link* link = linkAt(help->pos());
    QToolTip::showText(help->globalPos(), link != nullptr ? plainTip(link->tip) : QString(), this);
    return true;
}

void Plot::mouseMoveEvent(QMouseEvent* event)
{
    const Link* link = linkAt(event->pos());
    setCursor(link != nullptr && link->action ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QCustomPlot::mouseMoveEvent(event);
}

void Plot::mouseReleaseEvent(QMouseEvent* event)
{
    QCustomPlot::mouseReleaseEvent(event);
    if (const Link* link = linkAt(event->pos()); link != nullptr && link->action && event->button() == Qt::LeftButton) {
        const auto action = link->action; // It may redraw the plot.
        action();
    }
}

QRectF Plot::onScreen(const Link& link) const
{
    const auto pixelOf = [this](QPointF point) {
        return QPointF(xAxis->coordToPixel(point.x()), yAxis->coordToPixel(point.y()));
    };
    return QRectF(pixelOf(link.area.topLeft()), pixelOf(link.area.bottomRight())).normalized() & axisRect()->rect();
}

void Plot::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int step = key == Qt::Key_Right || key == Qt::Key_Down ? 1
                     : key == Qt::Key_Left || key == Qt::Key_Up  ? -1
                                                                 : 0;
    const int count = sizeOf(m_links);
    if (step != 0 && count > 0) {
        m_current = (std::clamp(m_current, std::min(0, -step), count) + step + count) % count;
        setAccessibleDescription(m_links[m_current].tip);
        QToolTip::showText(mapToGlobal(onScreen(m_links[m_current]).center().toPoint()),
                           plainTip(m_links[m_current].tip), this);
        update();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_current >= 0 && m_current < count &&
               m_links[m_current].action) {
        const auto action = m_links[m_current].action;
        action();
    } else {
        QCustomPlot::keyPressEvent(event);
    }
}

void Plot::paintEvent(QPaintEvent* event)
{
    QCustomPlot::paintEvent(event);
    if (hasFocus() && m_current >= 0 && m_current < sizeOf(m_links)) {
        QPainter painter(this);
        painter.setPen(QPen(selectionColour(), 3));
        painter.drawRect(onScreen(m_links[m_current]));
    }
}

} // namespace rfs::ui
