#pragma once

#include "ui/lessons/lesson_player.h"
#include "ui/window/desks.h"
#include "ui/window/file_actions.h"
#include "ui/window/presentation_mode.h"

#include <string>

class QMainWindow;

namespace rfs::ui {

/// LessonActions ties the lessons to the main window. It adds the lesson bar, shows each step's view, and makes
/// bookmarks of what the window shows.
class LessonActions : public QObject {
    Q_OBJECT

public:
    LessonActions(QMainWindow& window, Session& session, LessonPlayer& player, Desks& desks, FileActions& files,
                  const PresentationMode& presentation);

    /// Adds the bar with the step's caption below the window's other tool bars.
    void addLessonBar();
    /// Shows that bar while a lesson is played outside a presentation, and hides it otherwise.
    void updateLessonBar();
    void addBookmark();
    /// Opens the demo, and plays its first lesson.
    void startTour();

private:
    void showStep(const Bookmark& step);
    void announceLessons();

    QMainWindow& m_window;
    Session& m_session;
    LessonPlayer& m_player;
    Desks& m_desks;
    FileActions& m_files;
    const PresentationMode& m_presentation;
    QWidget* m_lessonBar = nullptr;
    std::string m_lastLesson; ///< The last bookmark went to this lesson.
};

} // namespace rfs::ui
