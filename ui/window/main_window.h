#pragma once

#include "core/teaching/lessons.h"
#include "ui/figures/figure_source.h"
#include "ui/lessons/lesson_player.h"
#include "ui/session/session.h"
#include "ui/window/desks.h"
#include "ui/window/presentation_mode.h"

#include <QMainWindow>
#include <Qt>

class QLabel;

class QCloseEvent;
class QDragEnterEvent;
class QDropEvent;
class QStackedWidget;

namespace rfs::ui {

class NoticeBar;

class FileActions;
class LessonActions;
class Manual;
class StartPage;

/// The MainWindow arranges the views around a session, which must outlive it.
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

    [[nodiscard]] PresentationMode& presentation() const { return *m_presentation; }
    /// Opens the manual at a place such as "guide.md#train".
    void showManual(const QString& place);
    /// Lays the window out afresh at this size.
    void resizeTo(QSize size);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createCentre();
    void restoreAndKeepRemembering();
    void answerRequests();
    void showProject();
    void leaveStartPage();
    void remember();

    Session& m_session;
    Memory m_memory;
    FileActions* m_files;
    LessonPlayer* m_player;
    Desks* m_desks;
    StartPage* m_start;
    NoticeBar* m_notices;
    QStackedWidget* m_centre;
    PresentationMode* m_presentation;
    LessonActions* m_lessonActions;
    Manual* m_manual = nullptr;
    Path m_shownProject;
    bool m_leaving = false;
};

} // namespace rfs::ui
