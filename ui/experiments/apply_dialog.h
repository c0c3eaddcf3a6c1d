#pragma once

#include "core/learning/run.h"
#include "ui/session/session.h"

#include <QDialog>

#include <vector>

class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace rfs::ui {

/// The ApplyDialog brings a run of another project into the open one, through a mapping of its classes.
class ApplyDialog : public QDialog {
    Q_OBJECT

public:
    /// `projects` has a title and a folder for each to offer.
    ApplyDialog(Session& session, const QList<std::pair<QString, QString>>& projects, QWidget* parent);

private:
    void listRuns();
    void listClasses();

    Session& m_session;
    QComboBox* m_project;
    QComboBox* m_run;
    QComboBox* m_task;
    QFormLayout* m_mapping;
    QLabel* m_status;
    QPushButton* m_start = nullptr;
    std::vector<RunInfo> m_runs;
    std::vector<QComboBox*> m_classes;
};

} // namespace rfs::ui
