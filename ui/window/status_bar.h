#pragma once

#include "ui/session/session.h"

#include <QStatusBar>

namespace rfs::ui {

/// The StatusBar shows the last announcement, and the running job with its time left and a button to cancel it.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Session& session);
};

} // namespace rfs::ui
