#pragma once

#include "core/teaching/lessons.h"
#include "ui/session/session.h"

#include <functional>

namespace rfs::ui {

/// The LessonPlayer holds the open project's lessons, and takes the session from step to step.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    LessonPlayer(Session& session, QObject* parent);

    [[nodiscard]] const Lessons& lessons() const { return m_lessons; }
    /// Returns whether it is on the disk. A lesson that is being shown ends.
    bool change(const std::function<void(Lessons&)>& change);
    /// The session's part of a bookmark: mention, runs and filter.
    [[nodiscard]] Bookmark capture() const;

    /// Takes the session to that step once its run is loaded, and says what of it is gone.
    void go(int lesson, int step);
    /// Opens a menu of the lessons at this place on the screen.
    void offerLessons(QWidget* parent, QPoint position);
    /// Does nothing at either end.
    void advance(int steps);
    void stop();
    /// Null unless a lesson is being shown.
    [[nodiscard]] const Bookmark* current() const;
    [[nodiscard]] bool canAdvance(int steps) const;
    /// Such as "2 of 7".
    [[nodiscard]] QString position() const;

Q_SIGNALS:
    void lessonsChanged();
    void stepChanged();
    /// The window is to show its view.
    void entered(const rfs::Bookmark& step);
    /// Asks the window for a bookmark of what it shows.
    void bookmarkWanted();
    void presentationWanted();
    void packWanted();

private:
    void enterStep();

    Session& m_session;
    Lessons m_lessons;
    int m_lesson = -1;
    int m_step = 0;
    int m_requests =
        0; ///< This counts go() and stop(), so that a step which waits for its run can tell that it is outdated.
};

} // namespace rfs::ui
