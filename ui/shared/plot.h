#pragma once

#include <qcustomplot.h>

namespace rfs::ui {

/// A QCustomPlot in the window's theme, with areas that are links.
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

    bool event(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Link {
        QRectF area;
        QString tip;
        std::function<void()> action;
    };
    [[nodiscard]] const Link* linkAt(QPoint position) const;

    std::vector<Link> m_links;
};

} // namespace rfs::ui
