#pragma once

#include "ui/session/session.h"

#include <QStatusBar>

namespace rfs::ui {

/// The last announcement, and the running job with its time left and Cancel.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Session& session);
};

} // namespace rfs::ui
