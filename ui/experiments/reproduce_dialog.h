#pragma once

#include "ui/session/session.h"

#include <QDialog>

namespace rfs::ui {

/// The ReproduceDialog asks what to reproduce of a paper and where to write it, says what that costs, and starts it.
class ReproduceDialog : public QDialog {
    Q_OBJECT

public:
    enum class Paper { Chen, Greenbacker };

    ReproduceDialog(Session& session, Paper paper, QWidget* window);
};

} // namespace rfs::ui
