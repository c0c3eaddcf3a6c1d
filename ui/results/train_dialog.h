#pragma once

#include "ui/session/session.h"

#include <QDialog>

namespace rfs::ui {

/// The TrainDialog asks for a model and its options, starting from the selected run's, and starts the training.
class TrainDialog : public QDialog {
    Q_OBJECT

public:
    TrainDialog(Session& session, QWidget* parent);
};

} // namespace rfs::ui
