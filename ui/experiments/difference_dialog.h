#pragma once

#include "core/analysis/difference.h"
#include "ui/session/session.h"

#include <QDialog>

namespace rfs::ui {

/// The DifferenceDialog sets two runs side by side: their confusion matrices, whether the difference is more than luck,
/// and where they differ. Choosing a mention selects it in the window.
class DifferenceDialog : public QDialog {
    Q_OBJECT

public:
    DifferenceDialog(Session& session, const Run& first, const Run& second, QWidget* parent);
};

} // namespace rfs::ui
