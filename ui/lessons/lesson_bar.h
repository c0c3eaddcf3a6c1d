#pragma once

#include "ui/lessons/lesson_player.h"

#include <QToolBar>

namespace rfs::ui {

/// The caption of the step that is being shown, and the way to the next. Hidden between lessons.
class LessonBar : public QToolBar {
    Q_OBJECT

public:
    explicit LessonBar(LessonPlayer& player);
};

} // namespace rfs::ui
