#pragma once

#include "ui/session/session.h"

#include <QToolBar>

class QAction;

namespace rfs::ui {

/// The tool bar: the main actions, the choice of run, and whether that run is stale.
class RunBar : public QToolBar {
    Q_OBJECT

public:
    RunBar(Session& session, const QList<QList<QAction*>>& groups);
};

} // namespace rfs::ui
