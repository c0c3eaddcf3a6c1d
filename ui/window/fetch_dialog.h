#pragma once

#include "core/fetch/download.h"

#include <QDialog>

class QLineEdit;

namespace rfs::ui {

/// The FetchDialog shows a download's licence and size, and asks where to put it.
class FetchDialog : public QDialog {
    Q_OBJECT

public:
    FetchDialog(const Download& download, QWidget* parent);

    [[nodiscard]] Path folder() const;
    [[nodiscard]] std::string mirror() const;

private:
    QLineEdit* m_folder;
    QLineEdit* m_mirror;
};

} // namespace rfs::ui
