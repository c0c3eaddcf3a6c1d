#pragma once

#include "core/report/report.h"

#include <QWidget>
#include <functional>

namespace rfs::ui {

/// A FigureSource makes what a widget shows exportable as a figure, from its context menu and from the window's menu.
class FigureSource : public QObject {
    Q_OBJECT

public:
    explicit FigureSource(QWidget* widget);

    /// `make` must own all that it reads, or be replaced before that changes. With none, there is nothing to export.
    void offer(std::function<Exhibit()> make) { m_make = std::move(make); }
    [[nodiscard]] Exhibit exhibit() const { return m_make(); }
    [[nodiscard]] QWidget* widget() const { return static_cast<QWidget*>(parent()); }

    /// Those on screen below `root`, but for the ones in other windows.
    [[nodiscard]] static QList<FigureSource*> visibleIn(const QWidget* root);

private:
    std::function<Exhibit()> m_make;
};

} // namespace rfs::ui
