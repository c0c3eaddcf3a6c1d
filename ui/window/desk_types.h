#pragma once

#include <QStringList>

#include <vector>

namespace rfs::ui {

/// A DeskType lays the views for one kind of work out around its main one. The manual calls it a workspace.
struct DeskType {
    /// A Place holds views as tabs. Shares are in per cent.
    struct Place {
        QStringList views;
        int share = 100;
    };
    /// A Strip is a column of places in a desk that runs across, and a row in one that runs down.
    struct Strip {
        std::vector<Place> places;
        int share = 100;
        bool isDrawer = false; ///< It is shut until one of its views is wanted, unless the window is wide.
    };

    QString name;
    QString title;
    QString tip;
    QString icon;
    QString mainView;
    QStringList ownViews; ///< Asking for one of these leads here, unless the current desk has it too.
    Qt::Orientation orientation = Qt::Horizontal;
    std::vector<Strip> strips;
};

[[nodiscard]] const std::vector<DeskType>& deskTypes();
/// Returns the desk that the view belongs to.
[[nodiscard]] const DeskType& homeOf(const QString& view);

} // namespace rfs::ui
