#include "ui/trees/tree_canvas.h"

#include "core/base/containers.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QPolygonF>
#include <QPushButton>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>
#include <Qt>

#include <cmath>

namespace rfs::ui {

TreeCanvas::TreeCanvas()
{
    setObjectName("treeCanvas");
    setAccessibleName(tr("Decision tree"));
    viewport()->setBackgroundRole(QPalette::Base);
    horizontalScrollBar()->setSingleStep(30);
    verticalScrollBar()->setSingleStep(30);
}

void TreeCanvas::setTree(const DecisionTree* tree, const Task& task)
{
    m_tree = tree;
    m_task = task;
    m_path.clear();
    m_current = 0;
    unfoldTo(1);
}

void TreeCanvas::unfoldTo(int depth)
{
    m_ownOpen = m_tree != nullptr ? m_tree->openTo(depth) : std::vector<bool>();
    setPath(m_path, true);
}

void TreeCanvas::setPath(std::vector<int> nodes, bool follow)
{
    m_path = std::move(nodes);
    m_follows = follow && !m_path.empty();
    if (follow) {
        m_open = m_ownOpen;
        for (const int node : m_path) {
            m_open[node] = true;
        }
    }
    layOut();
    if (m_follows) {
        reveal(m_current = m_path.back());
    }
}

void TreeCanvas::fold(int node, bool open)
{
    const QRect before = rectOf(node);
    m_open[node] = m_ownOpen[node] = open;
    m_follows = false;
    layOut();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + rectOf(node).top() - before.top());
}

void TreeCanvas::layOut()
{
    m_placed = m_tree != nullptr ? layOutTree(*m_tree, m_open) : std::vector<PlacedNode>();
    m_boxWidth = 13.6 * fontMetrics().height();
    for (const PlacedNode& one : m_placed) { // A long list of values is shortened, but a plain condition is not.
        m_boxWidth = std::max(m_boxWidth, std::min(22.0 * fontMetrics().height(),
                                                   fontMetrics().horizontalAdvance(conditionOf(one, 36)) + 10.0));
        m_boxWidth = std::max(m_boxWidth,
                              fontMetrics().horizontalAdvance(qs(m_tree->summaryOf(one.node, m_task.labels))) + 12.0);
    }
    m_extent = {1, 1};
    for (const PlacedNode& one : m_placed) {
        m_extent = m_extent.expandedTo({boxOf(one).right() + 16, boxOf(one).bottom() + 6});
    }
    m_current = find(m_current) != nullptr ? m_current : 0;
    fitScrollBars();
}

void TreeCanvas::fitScrollBars()
{
    const QSize spare = (m_extent * m_zoom).toSize() - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, spare.width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, std::max(0, spare.height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void TreeCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBars();
    if (m_follows) {
        reveal(m_path.back());
    }
}

void TreeCanvas::zoomBy(double factor)
{
    const QPointF middle = QRectF(viewport()->rect()).center();
    const QPointF anchor = toViewport().inverted().map(middle);
    m_zoom = std::clamp(m_zoom * factor, 0.02, 4.0);
    m_follows = false;
    fitScrollBars();
    horizontalScrollBar()->setValue(qRound(anchor.x() * m_zoom - middle.x()));
    verticalScrollBar()->setValue(qRound(anchor.y() * m_zoom - middle.y()));
}

void TreeCanvas::zoomToFit()
{
    const QSize room = maximumViewportSize();
    zoomBy(std::min({1.0, (room.width() - 1) / m_extent.width(), (room.height() - 1) / m_extent.height()}) / m_zoom);
}

void TreeCanvas::reveal(int node)
{
    const QRect box = rectOf(node).adjusted(-8, -8, 16, 8);
    const QRect view = viewport()->rect();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() +
                                    std::min(box.left(), std::max(0, box.right() - view.right())));
    if (box.top() < 0 || box.bottom() > view.bottom()) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() + box.center().y() - view.center().y());
    }
    viewport()->update();
}

QTransform TreeCanvas::toViewport() const
{
    return QTransform::fromTranslate(-horizontalScrollBar()->value(), -verticalScrollBar()->value())
        .scale(m_zoom, m_zoom);
}

QRectF TreeCanvas::boxOf(const PlacedNode& one) const
{
    const double line = fontMetrics().height();
    return {6 + one.depth * (m_boxWidth + 2 * line), 6 + one.row * 3 * line, m_boxWidth, 2.6 * line};
}

QRectF TreeCanvas::handleOf(const PlacedNode& one) const
{
    const double side = fontMetrics().height();
    return m_tree->nodes[one.node].children.empty()
               ? QRectF()
               : QRectF(boxOf(one).right() - side / 4, boxOf(one).center().y() - side / 2, side, side);
}

const PlacedNode* TreeCanvas::find(int node) const
{
    const auto found = std::ranges::find(m_placed, node, &PlacedNode::node);
    return found == m_placed.end() ? nullptr : &*found;
}

QRect TreeCanvas::rectOf(int node) const
{
    const PlacedNode* one = find(node);
    return one == nullptr ? QRect() : toViewport().mapRect(boxOf(*one)).toRect();
}

const PlacedNode* TreeCanvas::nodeAt(QPoint position) const
{
    const QPointF point = toViewport().inverted().map(QPointF(position));
    const auto found = std::ranges::find_if(
        m_placed, [&](const PlacedNode& one) { return (boxOf(one) | handleOf(one)).contains(point); });
    return found == m_placed.end() ? nullptr : &*found;
}

QString TreeCanvas::conditionOf(const PlacedNode& one, int width) const
{
    return one.parent < 0 ? tr("all training mentions")
                          : inPlainWords(m_tree->conditionOf(m_placed[one.parent].node, one.node, width));
}

QString TreeCanvas::tipFor(const PlacedNode& one) const
{
    QStringList lines{conditionOf(one, 300)};
    if (one.parent >= 0) {
        lines << qs(m_tree->columns[m_tree->nodes[m_placed[one.parent].node].column].definition);
    }
    for (int label = 0; label < m_task.ways(); ++label) {
        lines << qs(m_task.labels[label]) + ": " + countText(qRound(m_tree->nodes[one.node].counts[label]));
    }
    return lines.join('\n');
}

void TreeCanvas::paintNode(QPainter& painter, const PlacedNode& one) const
{
    const DecisionTree::Node& node = m_tree->nodes[one.node];
    const QRectF box = boxOf(one);
    const double line = fontMetrics().height();
    const bool isLit = contains(m_path, one.node);
    painter.fillRect(box, isLit ? tint(selectionColour(), 0.25) : tint(kGrey, node.children.empty() ? 0.14 : 0));
    QRectF share(box.left(), box.bottom() - 0.35 * line, 0, 0.35 * line);
    for (int label = 0; label < m_task.ways() && node.total() > 0; ++label) {
        share = {share.right(), share.top(), box.width() * node.counts[label] / node.total(), share.height()};
        painter.fillRect(share, classColour(m_task, label));
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(hasFocus() && one.node == m_current ? QPen(palette().link(), 3)
                   : isLit                             ? QPen(selectionColour(), 2)
                                                       : QPen(mutedColour(), 1));
    painter.drawRect(box);
    painter.setPen(textColour());
    for (const bool isFirst : {true, false}) {
        const QRectF area(box.left() + 4, box.top() + (isFirst ? 0.1 : 1.1) * line, box.width() - 8, line);
        const QString text = isFirst ? conditionOf(one, 36) : qs(m_tree->summaryOf(one.node, m_task.labels));
        painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(text, Qt::ElideMiddle, static_cast<int>(area.width())));
    }
    if (!node.children.empty()) {
        painter.setBrush(palette().button());
        painter.drawEllipse(handleOf(one));
        painter.drawText(handleOf(one), Qt::AlignCenter, m_open[one.node] ? "−" : "+");
    }
}

void TreeCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toViewport());
    const QRectF view = toViewport().inverted().mapRect(QRectF(viewport()->rect()));
    for (const bool isLit : {false, true}) {
        painter.setPen(isLit ? QPen(selectionColour(), 3) : QPen(mutedColour(), 1));
        for (const PlacedNode& one : m_placed) {
            if (one.parent >= 0 && contains(m_path, one.node) == isLit) {
                const QRectF from = boxOf(m_placed[one.parent]);
                const QRectF to = boxOf(one);
                const double bend = to.left() - 0.6 * fontMetrics().height();
                painter.drawPolyline(QPolygonF({{from.right(), from.center().y()},
                                                {bend, from.center().y()},
                                                {bend, to.center().y()},
                                                {to.left(), to.center().y()}}));
            }
        }
    }
    for (const PlacedNode& one : m_placed) {
        if (view.intersects(boxOf(one) | handleOf(one))) {
            paintNode(painter, one);
        }
    }
}

void TreeCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    const PlacedNode* one = nodeAt(event->pos());
    if (one == nullptr || event->button() != Qt::LeftButton) {
        return;
    }
    m_current = one->node;
    if (toViewport().mapRect(handleOf(*one)).contains(event->position())) {
        fold(m_current, !m_open[m_current]);
    } else {
        Q_EMIT chosen(m_current);
    }
}

void TreeCanvas::wheelEvent(QWheelEvent* event)
{
    m_follows = false;
    event->modifiers().testFlag(Qt::ControlModifier) ? zoomBy(std::pow(1.0015, event->angleDelta().y()))
                                                     : QAbstractScrollArea::wheelEvent(event);
}

int TreeCanvas::neighbourOf(const PlacedNode& one, int step) const
{
    for (int at = static_cast<int>(&one - m_placed.data()) + step; at >= 0 && at < sizeOf(m_placed); at += step) {
        if (m_placed[at].depth == one.depth) {
            return m_placed[at].node;
        }
    }
    return one.node;
}

void TreeCanvas::keyPressEvent(QKeyEvent* event)
{
    if (m_placed.empty()) {
        event->ignore();
        return;
    }
    const PlacedNode& one = *find(m_current);
    const std::vector<int>& children = m_tree->nodes[m_current].children;
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        m_current = neighbourOf(one, event->key() == Qt::Key_Up ? -1 : 1);
        break;
    case Qt::Key_Left:
        m_current = m_placed[std::max(0, one.parent)].node;
        break;
    case Qt::Key_Right:
        fold(m_current, true);
        m_current = children.empty() ? m_current : children.front();
        break;
    case Qt::Key_Space:
        fold(m_current, !m_open[m_current]);
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        zoomBy(event->key() == Qt::Key_Minus ? 0.8 : 1.25);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        Q_EMIT chosen(m_current);
        return;
    default:
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    m_follows = false;
    setAccessibleDescription(tipFor(*find(m_current)));
    reveal(m_current);
}

bool TreeCanvas::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const PlacedNode* one = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(), one != nullptr ? plainTip(tipFor(*one)) : QString(), this);
    return true;
}

} // namespace rfs::ui
