#pragma once

#include "core/numeric/matrix.h"

#include <QImage>
#include <QPolygonF>
#include <QWidget>

class QKeyEvent;
class QMouseEvent;
class QPainter;
class QWheelEvent;

namespace rfs::ui {

/// A ScatterMap shows very many points in a plane. They are drawn once into an image, so a lasso on top costs nothing.
class ScatterMap : public QWidget {
    Q_OBJECT

public:
    struct Group {
        QString name;
        QColor colour;
    };

    ScatterMap();
    /// `points` has two columns, and `groupOf` a group for each row; a negative one hides the point.
    void display(const Matrix& points, std::vector<int> groupOf, std::vector<Group> groups);
    void setSelected(int point);
    [[nodiscard]] QPointF positionOf(int point) const;

Q_SIGNALS:
    void lassoed(const std::vector<int>& points);
    void picked(int point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    /// Plus and minus zoom around the selected point, 0 shows all, and Enter lassoes what is on show.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showAll();
    void zoomAt(QPointF position, double factor);
    void redraw();
    void drawLegend(QPainter& painter) const;
    [[nodiscard]] std::vector<int> pointsInLasso() const;

    Matrix m_points;
    std::vector<int> m_groupOf;
    std::vector<Group> m_groups;
    QRectF m_view;  ///< The part of the plane that is on show.
    QImage m_image; ///< Null when it is out of date.
    QPolygonF m_lasso;
    int m_selected = -1;
};

} // namespace rfs::ui
