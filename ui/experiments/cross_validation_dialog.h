#pragma once

#include "core/learning/run.h"
#include "ui/session/session.h"

namespace rfs::ui {

/// Queues ten folds of the train split, and shows their scores when they are done.
void crossValidate(Session& session, const RunRequest& request, QWidget* window);

} // namespace rfs::ui
