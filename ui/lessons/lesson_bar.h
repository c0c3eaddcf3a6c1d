#pragma once

#include "ui/lessons/lesson_player.h"

#include <QToolBar>

namespace rfs::ui {

/// The LessonBar shows the caption of the current step, with buttons for the steps before and after it. It is hidden
/// between lessons.
class LessonBar : public QToolBar {
    Q_OBJECT

public:
    explicit LessonBar(LessonPlayer& player);
};

} // namespace rfs::ui
