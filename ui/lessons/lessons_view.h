#pragma once

#include "ui/lessons/lesson_player.h"
#include "ui/panel/panel.h"
#include "ui/session/session.h"

#include <optional>

class QPushButton;
class QTreeWidget;

namespace rfs::ui {

/// The LessonsView lists the project's lessons with their steps, so that the user can order, change and play them.
class LessonsView : public Panel {
    Q_OBJECT

public:
    /// `views` is as for BookmarkDialog.
    LessonsView(Session& session, LessonPlayer& player, QList<std::pair<QString, QString>> views);

    /// From the chosen step, if there is one.
    void play();

protected:
    void refresh() override;

private:
    struct Place {
        int lesson = -1;
        int step = -1; ///< -1 on the lesson itself.
    };

    [[nodiscard]] Place place() const;

    void followLessons();
    void edit();
    void move(int steps);
    void remove();

    LessonPlayer& m_player;
    QList<std::pair<QString, QString>> m_views;
    QTreeWidget* m_tree;
    QList<QPushButton*> m_buttons;      ///< Those that need a step or a lesson.
    std::map<std::string, int> m_sizes; ///< These count the steps of each lesson, by its title.
    std::optional<Place> m_wanted;      ///< Where to go at the next refresh.
};

} // namespace rfs::ui
