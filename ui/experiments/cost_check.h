#pragma once

#include "ui/session/session.h"

class QWidget;

namespace rfs::ui {

/// Works out what a job will cost, beside any job that is running. If there is something to say, the user decides
/// whether to `start`; otherwise it starts at once.
void checkCostThen(Session& session, QWidget* window, const std::function<std::string(const Work&)>& estimate,
                   const std::function<void()>& start);

} // namespace rfs::ui
