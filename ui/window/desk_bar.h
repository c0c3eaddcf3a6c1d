#pragma once

#include "ui/session/session.h"

#include <QToolBar>

namespace rfs::ui {

class Desks;

/// The DeskBar runs down the window's side, with a button for the start page and one for each desk.
class DeskBar : public QToolBar {
    Q_OBJECT

public:
    DeskBar(Session& session, Desks& desks);
};

} // namespace rfs::ui
