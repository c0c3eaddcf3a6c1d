#pragma once

#include "ui/session/session.h"

#include <QToolBar>

class QAction;

namespace rfs::ui {

/// The TopBar names the open project, holds the choice of run, and says whether that run is stale. `tools` follow.
class TopBar : public QToolBar {
    Q_OBJECT

public:
    TopBar(Session& session, const QList<QAction*>& tools);

private:
    void addRunChoice(Session& session);
};

} // namespace rfs::ui
