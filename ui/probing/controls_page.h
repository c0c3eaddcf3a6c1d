#pragma once

#include "core/analysis/probing/probes.h"
#include "core/report/charts.h"
#include "ui/figures/confusion_plot.h"
#include "ui/session/session.h"
#include "ui/shared/table_model.h"

namespace rfs::ui {

/// The ControlsPage lists each probe beside its controls, with the chosen one's verdict and confusion matrix.
class ControlsPage : public QWidget {
    Q_OBJECT

public:
    explicit ControlsPage(Session& session);
    void display(const ProbeReport& report, ProbeMetric metric);

private:
    void showProbe();

    Session& m_session;
    TableModel* m_model;
    QTableView* m_table;
    QLabel* m_verdict;
    ConfusionPlot* m_confusion;
    ProbeReport m_report;
    int m_chosen = 0;
};

} // namespace rfs::ui
