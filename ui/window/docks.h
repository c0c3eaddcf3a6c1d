#pragma once

#include "ui/lessons/lesson_player.h"
#include "ui/panel/panel.h"
#include "ui/session/session.h"
#include "ui/window/views.h"

#include <QMap>

#include <map>

class QDockWidget;
class QMainWindow;

namespace rfs::ui {

/// Docks puts the window's views into their docks, and decides which group of them is on show.
class Docks : public QObject {
    Q_OBJECT

public:
    /// Adds a dock to the window for each view but the document, which the window places.
    Docks(QMainWindow* window, Session& session, LessonPlayer& player);

    [[nodiscard]] Panel* panel(const QString& name) const { return m_panels.at(viewType(name).name); }
    [[nodiscard]] QList<QDockWidget*> all() const { return m_docks.values(); }
    /// Goes to its group if need be, and gives it the keys.
    void show(const QString& name);
    /// Shows the view that was last in front there.
    void showGroup(ViewGroup group) { show(m_frontViews.at(group)); }
    [[nodiscard]] ViewGroup group() const { return m_group; }
    /// The view that last had the keys or came to the front.
    [[nodiscard]] const QString& current() const { return m_current; }
    /// The last such view that a bookmark can show.
    [[nodiscard]] const QString& bookmarkView() const { return m_bookmarkView; }

    void reset();
    [[nodiscard]] QByteArray save() const;
    void restore(const QByteArray& layout);

Q_SIGNALS:
    void groupChanged();

private:
    void addDock(const ViewType& type);
    void makeCurrent(const ViewType& type);
    void setGroup(ViewGroup group);
    void fitSides();
    void fitHeight(const ViewType& type);
    void explainTabs();

    QMainWindow* m_window;
    std::map<QString, Panel*> m_panels;
    QMap<QString, QDockWidget*> m_docks;
    std::map<ViewGroup, QString> m_frontViews;
    ViewGroup m_group = ViewGroup::Explore;
    QString m_current = "document";
    QString m_bookmarkView = "document";
    int m_heightPercent = 0; ///< What the bottom was last fitted to.
    bool m_arranging = false;
};

} // namespace rfs::ui
