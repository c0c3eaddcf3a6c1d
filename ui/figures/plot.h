#pragma once

#include "core/corpus/outline.h"
#include "core/report/report.h"
#include "ui/figures/figure_source.h"

#include <qcustomplot.h>

#include <functional>
#include <vector>

class QKeyEvent;
class QMouseEvent;

namespace rfs::ui {

/// A Plot is a QCustomPlot in the window's theme, with areas that are links. The arrow keys go through them, and Enter
/// follows one.
class Plot : public QCustomPlot {
    Q_OBJECT

public:
    Plot();

    /// The middle of a link on screen, in the widget's coordinates. Links count in the order they were added.
    [[nodiscard]] QPoint linkPosition(int link) const;

protected:
    /// Removes all data, items and links, and takes on the current theme.
    void clear();
    /// `area` is in the coordinates of the main axes. The tip is plain text.
    void addLink(const QRectF& area, const QString& tip, std::function<void()> action);
    QCPItemText* addText(QPointF position, const QString& text, const QColor& colour);
    /// A filled rectangle with a text in its middle.
    void addCell(const QRectF& area, const QColor& colour, const QString& text);
    static void setCategories(QCPAxis* axis, const QStringList& names);
    /// Shows the legend on one line above the axes.
    void putLegendOnTop();
    /// What the plot exports until it is cleared.
    void offerFigure(std::function<Exhibit()> make) { m_figure->offer(std::move(make)); }

    bool event(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Link {
        QRectF area;
        QString tip;
        std::function<void()> action;
    };
    [[nodiscard]] const Link* linkAt(QPoint position) const;

    [[nodiscard]] QRectF onScreen(const Link& link) const;

    std::vector<Link> m_links;
    int m_current = -1; ///< The link that has the keys, once one is pressed.
    FigureSource* m_figure;
};

} // namespace rfs::ui
