#pragma once

#include "ui/lessons/lesson_player.h"
#include "ui/panel/panel.h"
#include "ui/session/session.h"
#include "ui/window/desk.h"
#include "ui/window/views.h"

#include <QStackedWidget>

#include <map>

namespace rfs::ui {

/// Desks shows the start page or one desk, and lends that desk the views that it has in front.
class Desks : public QStackedWidget {
    Q_OBJECT

public:
    Desks(Session& session, LessonPlayer& player);

    /// It is shown at once.
    void setStartPage(QWidget* page);
    void showStartPage();
    /// Shows the desk as the user left it. An empty name stands for the last one.
    void showDesk(const QString& name = {});
    /// Returns the name of the desk on show. It is empty on the start page.
    [[nodiscard]] QString desk() const;
    /// Likewise, but on the start page it is the desk before that.
    [[nodiscard]] QString lastDesk() const { return m_desk->type().name; }

    [[nodiscard]] ui::Panel* panel(const QString& name) const { return m_panels.at(viewType(name).name); }
    /// Gives the view the keys. It goes to the view's own desk only if the one on show lacks it.
    void showView(const QString& name);
    /// Likewise, but always at the view's own desk, so that a lesson looks the same wherever it is started.
    void showViewAtHome(const QString& name);
    /// The view that last had the keys or came to the front.
    [[nodiscard]] const QString& current() const { return m_current; }
    /// The last such view that a bookmark can show.
    [[nodiscard]] const QString& bookmarkView() const { return m_bookmarkView; }

    /// While a presentation covers the desks, their views rest.
    void setWatched(bool isWatched);

    void reset();
    [[nodiscard]] QVariantMap save() const;
    void restore(const QVariantMap& layout);

Q_SIGNALS:
    void deskChanged();

private:
    void turnTo(const QString& name);
    void lendViews();
    void makeCurrent(const ViewType& type);

    std::map<QString, ui::Panel*> m_panels;
    std::map<QString, Desk*> m_desks;
    Desk* m_desk = nullptr; ///< It is on show, or was before the start page.
    QWidget* m_startPage = nullptr;
    bool m_isWatched = true;
    QString m_current = "document";
    QString m_bookmarkView = "document";
};

} // namespace rfs::ui
