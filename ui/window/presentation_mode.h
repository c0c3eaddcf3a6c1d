#pragma once

#include "ui/lessons/lesson_player.h"
#include "ui/window/desks.h"

#include <QFont>

class QMainWindow;
class QStackedWidget;

namespace rfs::ui {

class Stage;

/// PresentationMode turns the main window into a Stage in large type, and puts the window back as it was afterwards.
/// The project is read-only meanwhile.
class PresentationMode : public QObject {
    Q_OBJECT

public:
    /// The stage becomes a page of `centre`, which is the window's central widget.
    PresentationMode(QMainWindow& window, QStackedWidget& centre, Session& session, LessonPlayer& player, Desks& desks,
                     bool fillsScreen);

    /// Starts once no run is being loaded. It does nothing if it has started already, or if no project is open.
    void start();
    void stop();
    /// Returns null outside a presentation.
    [[nodiscard]] Stage* stage() const { return m_stage; }

Q_SIGNALS:
    /// The window still has the user's layout.
    void starting();
    void stopped();
    void helpWanted(const QString& place);

private:
    void showStage();

    QMainWindow& m_window;
    QStackedWidget& m_centre;
    Session& m_session;
    LessonPlayer& m_player;
    Desks& m_desks;
    bool m_fillsScreen;
    Stage* m_stage = nullptr;

    // The window goes back to these.
    QList<QWidget*> m_hiddenBars;
    QString m_savedDesk;
    bool m_wasInLesson = false;
    QFont m_savedFont;
    Qt::WindowStates m_savedState;
};

} // namespace rfs::ui
