#pragma once

#include "core/corpus/forms.h"
#include "core/learning/decision_tree.h"

#include <QAbstractScrollArea>
#include <QTransform>

#include <vector>

class QKeyEvent;
class QMouseEvent;
class QPainter;
class QWheelEvent;

namespace rfs::ui {

/// The TreeCanvas draws a decision tree from left to right, which the user can zoom and fold. The arrow keys move among
/// its nodes.
class TreeCanvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    TreeCanvas();

    /// Shows the first two levels. The tree must live until the next call; null clears the canvas.
    void setTree(const DecisionTree* tree, const Task& task);
    /// Lights these nodes, unfolds the way to the last, and scrolls there if `follow` is set.
    void setPath(std::vector<int> nodes, bool follow);
    void unfoldTo(int depth);
    void zoomBy(double factor);
    void zoomToFit();

    [[nodiscard]] const std::vector<bool>& open() const { return m_open; }
    [[nodiscard]] const std::vector<int>& path() const { return m_path; }
    /// In the viewport; empty if the node is folded away.
    [[nodiscard]] QRect rectOf(int node) const;

Q_SIGNALS:
    void chosen(int node);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void layOut();
    void fitScrollBars();
    void reveal(int node);
    void fold(int node, bool open);
    /// The node `step` places up or down among those of its depth.
    [[nodiscard]] int neighbourOf(const PlacedNode& one, int step) const;
    void paintNode(QPainter& painter, const PlacedNode& one) const;
    [[nodiscard]] QTransform toViewport() const;
    [[nodiscard]] QRectF boxOf(const PlacedNode& one) const;
    [[nodiscard]] QRectF handleOf(const PlacedNode& one) const;
    [[nodiscard]] const PlacedNode* find(int node) const;
    [[nodiscard]] const PlacedNode* nodeAt(QPoint position) const;
    [[nodiscard]] QString conditionOf(const PlacedNode& one, int width) const;
    [[nodiscard]] QString tipFor(const PlacedNode& one) const;

    const DecisionTree* m_tree = nullptr;
    Task m_task;
    std::vector<bool> m_open;
    std::vector<bool> m_ownOpen; ///< As the user has left them, without the path.
    std::vector<PlacedNode> m_placed;
    std::vector<int> m_path;
    QSizeF m_extent;
    double m_boxWidth = 0;
    double m_zoom = 1;
    int m_current = 0;
    bool m_follows = false; ///< The end of the path stays in view while the canvas is resized.
};

} // namespace rfs::ui
