#include "ui/shared/plot.h"

#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

namespace rfs::ui {

Plot::Plot()
{
    setBufferDevicePixelRatio(devicePixelRatioF());
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Plot::clear()
{
    clearPlottables();
    clearItems();
    m_links.clear();
    setBackground(tint(kGrey, 0));
    for (QCPAxis* axis : axisRect()->axes()) {
        axis->setBasePen(mutedColour());
        axis->setTickPen(mutedColour());
        axis->setSubTicks(false);
        axis->setTickLabelColor(textColour());
        axis->setLabelColor(textColour());
        axis->grid()->setPen(tint(kGrey, 0.25));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    legend->setTextColor(textColour());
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

} // namespace rfs::ui
