#pragma once

#include "ui/session/session.h"

#include <functional>

class QAction;

namespace rfs::ui {

class Desks;
class FileActions;
class LessonActions;
class LessonPlayer;
class MainWindow;

/// Menus fills the main window's menu bar and tool bar, and keeps each action enabled while it can be used.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(MainWindow& window, Session& session, Desks& desks, FileActions& files, LessonActions& lessons);

private:
    // These return the action that the tool bar shows too.
    QAction* createFileMenu();
    QAction* createViewMenu(const QList<QAction*>& desks);
    QAction* createModelMenu();
    QAction* createTeachMenu();

    void createEditMenu();
    void createReviewMenu();
    void createHelpMenu();
    /// The action is enabled while a project is open, and while `also` holds if that is given.
    QAction* needsProject(QAction* action, const std::function<bool()>& also = {});

    MainWindow* m_window;
    Session& m_session;
    Desks* m_desks;
    FileActions* m_files;
    LessonActions* m_lessons;
    LessonPlayer* m_player;
};

} // namespace rfs::ui
