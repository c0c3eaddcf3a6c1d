#pragma once

#include "ui/session/session.h"

#include <QDialog>

namespace rfs::ui {

/// The LabelSetDialog asks which forms the labels of a user's own texts count as, and which of those are pronominal.
class LabelSetDialog : public QDialog {
    Q_OBJECT

public:
    LabelSetDialog(Session& session, QWidget* parent);
};

} // namespace rfs::ui
