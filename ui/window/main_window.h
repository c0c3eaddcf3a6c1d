#pragma once

#include "core/teaching/lessons.h"
#include "ui/figures/figure_source.h"
#include "ui/lessons/lesson_player.h"
#include "ui/session/session.h"
#include "ui/window/docks.h"

#include <QMainWindow>
#include <Qt>

#include <functional>
#include <string>

class QLabel;
class QAction;
class QCloseEvent;
class QDragEnterEvent;
class QDropEvent;
class QStackedWidget;
class QToolBar;

namespace rfs::ui {

class FileActions;
class Manual;
class Stage;

/// Arranges the views around a session, which must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Whether the layout is restored and saved, the project added to the recent ones, and the screen filled to
    /// present.
    enum class Memory { Remember, Forget };

    explicit MainWindow(Session& session, Memory memory = Memory::Remember);
    ~MainWindow() override;

    /// What showView() takes.
    [[nodiscard]] static QStringList viewNames();
    void showView(const QString& name);
    /// Whether no job is running, the views' own included.
    [[nodiscard]] bool isIdle() const;
    [[nodiscard]] LessonPlayer& lessons() const { return *m_player; }
    /// Those on screen, the current view's first.
    [[nodiscard]] QList<FigureSource*> figures() const;

    /// These two do nothing if it is so already, or if no project is open.
    void startPresenting();
    void stopPresenting();
    /// Lays the window out afresh at this size.
    void resizeTo(QSize size);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createCentre();
    void keepMemory();
    void answerRequests();
    void showProject();
    void remember();
    void showManual(const QString& place);

    // In main_window_teaching.cpp.
    void connectLessons();
    void addBookmark();
    void startTour();

    // In main_window_menus.cpp.
    void createMenus();
    QList<QAction*> createFileMenu();
    void createEditMenu();
    QList<QAction*> createViewMenu();
    QAction* createModelMenu();
    void createReviewMenu();
    QAction* createTeachMenu();
    void createHelpMenu();
    /// The action is enabled while a project is open, and while `also` holds if that is given.
    QAction* needsProject(QAction* action, const std::function<bool()>& also = {});

    Session& m_session;
    Memory m_memory;
    FileActions* m_files;
    LessonPlayer* m_player;
    Docks* m_docks;
    QLabel* m_notices;
    QStackedWidget* m_centre;
    QToolBar* m_lessonBar = nullptr;
    Manual* m_manual = nullptr;
    std::string m_lastLesson; ///< The one that the last bookmark went to.
    bool m_leaving = false;

    /// What a presentation has put aside.
    struct Backstage {
        QByteArray layout;
        QFont font;
        Qt::WindowStates state;
    };
    Stage* m_stage = nullptr;
    Backstage m_backstage;
};

} // namespace rfs::ui
