#pragma once

#include "core/workflows/run_probing.h"
#include "ui/session/session.h"
#include "ui/shared/table_model.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rfs::ui {

/// The ErasurePage shows what erasing a feature does to the model, and leads to the mentions whose prediction flips.
class ErasurePage : public QWidget {
    Q_OBJECT

public:
    explicit ErasurePage(Session& session);
    void display(const RunErasure& result);

private:
    void listFlips(const Erasure::Effect& effect, const QString& title);

    Session& m_session;
    TableModel* m_model;
    QTableView* m_table;
    QLabel* m_verdict;
    QLabel* m_notes;
    QPushButton* m_plainFlips;
    QPushButton* m_withinFlips;
    RunErasure m_result;
};

} // namespace rfs::ui
