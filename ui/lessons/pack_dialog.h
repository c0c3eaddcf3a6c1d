#pragma once

#include "core/teaching/lessons.h"
#include "ui/session/session.h"

#include <QDialog>

namespace rfs::ui {

/// The PackDialog asks which runs to hand out and where to write the pack, and writes it.
class PackDialog : public QDialog {
    Q_OBJECT

public:
    PackDialog(Session& session, const Lessons& lessons, QWidget* window);
};

} // namespace rfs::ui
