#pragma once

#include "core/report/report.h"
#include "ui/figures/figure_source.h"

#include <QDialog>

#include <vector>

class QComboBox;
class QLabel;

namespace rfs::ui {

/// The FigureDialog shows figures as they will print, and writes or copies the chosen one.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    /// There must be a source. The figures are made at once, so the views may move on.
    FigureDialog(const QList<FigureSource*>& sources, QWidget* parent);

private:
    void save(const QString& format);

    std::vector<Exhibit> m_exhibits;
    QComboBox* m_choice;
    QLabel* m_status;
};

} // namespace rfs::ui
