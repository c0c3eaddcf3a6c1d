#pragma once

#include "ui/session/session.h"

#include <QToolBar>

class QAction;

namespace rfs::ui {

/// The RunBar is the window's tool bar. It holds the main actions and the choice of run, and says whether that run is
/// stale.
class RunBar : public QToolBar {
    Q_OBJECT

public:
    RunBar(Session& session, const QList<QList<QAction*>>& groups);
};

} // namespace rfs::ui
