#include "ui/probing/scatter_map.h"

#include "core/base/containers.h"
#include "core/learning/scores.h"
#include "ui/shared/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QWheelEvent>
#include <Qt>

#include <cmath>
#include <numeric>

namespace rfs::ui {

ScatterMap::ScatterMap()
{
    setMinimumSize(200, 120);
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::StrongFocus);
}

void ScatterMap::display(const Matrix& points, std::vector<int> groupOf, std::vector<Group> groups)
{
    m_groupOf = std::move(groupOf);
    m_groups = std::move(groups);
    if (!(points == m_points)) {
        m_points = points;
        showAll();
    }
    m_image = {};
    update();
}

void ScatterMap::showAll()
{
    QPolygonF all(m_points.rows());
    for (int point = 0; point < m_points.rows(); ++point) {
        all[point] = {m_points[point][0], -m_points[point][1]};
    }
    const QRectF bounds = all.boundingRect();
    const double x = 0.02 * bounds.width() + 1e-6;
    const double y = 0.03 * bounds.height() + 1e-6;
    m_view = bounds.adjusted(-x, -y, x, y);
    m_lasso.clear();
    m_image = {};
    update();
}

void ScatterMap::setSelected(int point)
{
    m_selected = point;
    update();
}

QPointF ScatterMap::positionOf(int point) const
{
    return {(m_points[point][0] - m_view.left()) / m_view.width() * width(),
            (-m_points[point][1] - m_view.top()) / m_view.height() * height()};
}

void ScatterMap::redraw()
{
    const double ratio = devicePixelRatioF();
    m_image = QImage(size() * ratio, QImage::Format_RGB32);
    m_image.fill(tint(kGrey, 0));
    const int side = qRound(ratio * (m_points.rows() > 20'000 ? 2 : 4));
    const QRectF inside(0, 0, m_image.width() - side, m_image.height() - side);
    auto* pixels = reinterpret_cast<QRgb*>(m_image.bits());
    const std::ptrdiff_t stride = m_image.width();
    // The commonest group goes first, so that it cannot bury the others.
    const std::vector<int> counts = countClasses(m_groupOf, sizeOf(m_groups));
    std::vector<int> order(m_groups.size());
    std::iota(order.begin(), order.end(), 0);
    sortBy(order, [&](int group) { return -counts[group]; });
    for (const int group : order) {
        const QRgb half = m_groups[group].colour.rgb() >> 1U & 0x7F7F7FU;
        for (int point = 0; point < m_points.rows(); ++point) {
            const QPointF corner =
                m_groupOf[point] == group ? positionOf(point) * ratio - QPointF(side, side) / 2 : QPointF(-1, -1);
            for (int row = 0; row < side && inside.contains(corner); ++row) {
                QRgb* first = pixels + (static_cast<int>(corner.y()) + row) * stride + static_cast<int>(corner.x());
                std::transform(first, first + side, first,
                               [half](QRgb old) { return 0xFF000000U | ((old >> 1U & 0x7F7F7FU) + half); });
            }
        }
    }
    m_image.setDevicePixelRatio(ratio);
}

void ScatterMap::drawLegend(QPainter& painter) const
{
    const int line = fontMetrics().height();
    QPoint place(4, 4);
    for (const Group& group : m_groups) {
        const QRect box(place, QSize(fontMetrics().horizontalAdvance(group.name) + 8, line));
        painter.fillRect(box, group.colour);
        painter.setPen(textOn(group.colour));
        painter.drawText(box, Qt::AlignCenter, group.name);
        place = box.right() > width() - 120 ? QPoint(4, place.y() + line + 2) : QPoint(box.right() + 4, place.y());
    }
}

void ScatterMap::paintEvent(QPaintEvent* /*event*/)
{
    if (m_image.size() != size() * devicePixelRatioF()) {
        m_lasso = m_image.isNull() ? m_lasso : QPolygonF();
        redraw();
    }
    QPainter painter(this);
    painter.drawImage(0, 0, m_image);
    drawLegend(painter);
    painter.setPen(mutedColour());
    painter.drawText(rect().adjusted(4, 0, -4, -2), Qt::AlignRight | Qt::AlignBottom, tr("Component 1 →"));
    painter.drawText(rect().adjusted(4, 0, -4, -2), Qt::AlignLeft | Qt::AlignBottom, tr("↑ Component 2"));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(textColour(), 1.5));
    painter.drawPolygon(m_lasso);
    if (m_selected >= 0 && m_selected < m_points.rows()) {
        for (const QPen& pen : {QPen(tint(kGrey, 0), 5), QPen(textColour(), 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(positionOf(m_selected), 6, 6);
        }
    }
}

void ScatterMap::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_lasso = {event->position()};
        update();
    }
}

void ScatterMap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_lasso << event->position();
        update();
    }
}

/// The lasso is painted as a mask, so a point's test does not grow with the lasso's length.
std::vector<int> ScatterMap::pointsInLasso() const
{
    QImage mask(size(), QImage::Format_RGB32);
    mask.fill(Qt::black);
    QPainter painter(&mask);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(m_lasso, Qt::WindingFill);
    painter.end();
    std::vector<int> points;
    const QRectF inside(0, 0, width() - 1, height() - 1);
    for (int point = 0; point < m_points.rows(); ++point) {
        const QPointF at = positionOf(point);
        if (m_groupOf[point] >= 0 && inside.contains(at) &&
            qRed(mask.pixel(static_cast<int>(at.x()), static_cast<int>(at.y()))) > 0) {
            points.push_back(point);
        }
    }
    return points;
}

void ScatterMap::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const QSizeF extent = m_lasso.boundingRect().size();
    if (std::max(extent.width(), extent.height()) > 5) {
        Q_EMIT lassoed(pointsInLasso());
        return;
    }
    m_lasso.clear();
    std::pair<double, int> nearest(12, -1);
    for (int point = 0; point < m_points.rows(); ++point) {
        if (m_groupOf[point] >= 0) {
            nearest = std::min(nearest, {(positionOf(point) - event->position()).manhattanLength(), point});
        }
    }
    if (nearest.second >= 0) {
        Q_EMIT picked(nearest.second);
    }
}

void ScatterMap::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    showAll();
}

void ScatterMap::wheelEvent(QWheelEvent* event)
{
    zoomAt(event->position(), std::pow(0.998, event->angleDelta().y()));
}

void ScatterMap::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_selected < 0) {
        QWidget::keyPressEvent(event);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomAt(positionOf(m_selected), key == Qt::Key_Minus ? 1.25 : 0.8);
    } else if (key == Qt::Key_0) {
        showAll();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_lasso = QPolygonF(QRectF(rect()));
        Q_EMIT lassoed(pointsInLasso());
    } else {
        event->ignore();
    }
}

void ScatterMap::zoomAt(QPointF position, double factor)
{
    const QPointF offset(position.x() / width() * m_view.width(), position.y() / height() * m_view.height());
    m_view = QRectF(m_view.topLeft() + offset * (1 - factor), m_view.size() * factor);
    m_lasso.clear();
    m_image = {};
    update();
}

} // namespace rfs::ui
