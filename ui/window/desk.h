#pragma once

#include "ui/window/desk_types.h"
#include "ui/window/pane.h"

#include <QSplitter>
#include <QVariant>

class QToolButton;

namespace rfs::ui {

/// A Desk holds the panes of one workspace, at the sizes that the user has given them.
class Desk : public QSplitter {
    Q_OBJECT

public:
    explicit Desk(const DeskType& type);

    [[nodiscard]] const DeskType& type() const { return m_type; }
    /// Returns the panes that are not in a shut drawer.
    [[nodiscard]] QList<Pane*> openPanes() const;
    /// Returns whether the desk has the view. If so, it brings it to the front, and opens its drawer.
    bool reveal(const QString& view);
    /// Does nothing if the desk has no drawer.
    void setDrawerOpen(bool isOpen);
    /// Returns the view in front in the main pane.
    [[nodiscard]] QString mainView() const { return paneWith(m_type.mainView)->front(); }

    void reset();
    [[nodiscard]] QVariantList save() const;
    void restore(const QVariantList& state);

Q_SIGNALS:
    void chosen(const QString& view);
    void drawerToggled();

private:
    [[nodiscard]] Pane* paneWith(const QString& view) const;
    void addDrawerButton();

    const DeskType& m_type;
    QList<Pane*> m_panes;
    QList<QSplitter*> m_strips;
    QSplitter* m_drawer = nullptr;
    QToolButton* m_drawerButton = nullptr;
};

} // namespace rfs::ui
