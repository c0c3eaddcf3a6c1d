#pragma once

#include "ui/lessons/lesson_player.h"
#include "ui/session/session.h"
#include "ui/shared/panel.h"
#include "ui/window/views.h"

#include <QMap>

#include <map>

class QDockWidget;
class QMainWindow;

namespace rfs::ui {

/// The window's views in their docks, and which workspace's are on show.
class Docks : public QObject {
    Q_OBJECT

public:
    /// Adds a dock to the window for each view but the document, which the window places.
    Docks(QMainWindow* window, Session& session, LessonPlayer& player);

    [[nodiscard]] Panel* panel(const QString& name) const { return m_panels.at(viewType(name).name); }
    [[nodiscard]] QList<QDockWidget*> all() const { return m_docks.values(); }
    /// Goes to its workspace if need be, and gives it the keys.
    void show(const QString& name);
    /// Shows the view that was last in front there.
    void showDesk(Desk desk) { show(m_fronts.at(desk)); }
    [[nodiscard]] Desk desk() const { return m_desk; }
    /// The view that last had the keys or came to the front.
    [[nodiscard]] const QString& current() const { return m_current; }
    /// The last such view that a bookmark can show.
    [[nodiscard]] const QString& bookmarkable() const { return m_bookmarkable; }

    void reset();
    [[nodiscard]] QByteArray save() const;
    void restore(const QByteArray& layout);

Q_SIGNALS:
    void deskChanged();

private:
    void addDock(const ViewType& type);
    void notice(const ViewType& type);
    void setDesk(Desk desk);
    void fitHeight(const ViewType& type);
    void explainTabs();

    QMainWindow* m_window;
    std::map<QString, Panel*> m_panels;
    QMap<QString, QDockWidget*> m_docks;
    std::map<Desk, QString> m_fronts;
    Desk m_desk = Desk::Explore;
    QString m_current = "document";
    QString m_bookmarkable = "document";
    int m_share = 0; ///< What the bottom was last fitted to.
    bool m_arranging = false;
};

} // namespace rfs::ui
