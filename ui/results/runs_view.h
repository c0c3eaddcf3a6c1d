#pragma once

#include "ui/panel/panel.h"
#include "ui/results/curve_plot.h"
#include "ui/shared/table_model.h"

namespace rfs::ui {

/// The RunsView lists the project's runs, with the curves of the selected one or of the one in training.
class RunsView : public Panel {
    Q_OBJECT

public:
    explicit RunsView(Session& session);

protected:
    void refresh() override;

private:
    void askForName();
    void askToRemove();
    void setUpColumns();
    void sortRuns();
    void fillCompareMenu();
    [[nodiscard]] QString detailsOf(const Run& run) const;

    TableModel* m_model;
    QTableView* m_table;
    QLineEdit* m_search;
    QLabel* m_details;
    CurvePlot* m_curves;
    QPushButton* m_retrain;
    QPushButton* m_compare;
    QPushButton* m_rename;
    QPushButton* m_remove;
    std::vector<RunInfo> m_runs; ///< As listed: newest first unless a column is chosen.
};

} // namespace rfs::ui
