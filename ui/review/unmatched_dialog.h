#pragma once

#include "core/review/unmatched.h"
#include "ui/session/session.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTableView;

namespace rfs::ui {

class TableModel;

/// The UnmatchedDialog lists the decisions whose mentions are no longer found. It is not modal, so that the user can
/// select any mention in the window and re-attach a decision to that.
class UnmatchedDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows the window's dialog, and makes it if there is none.
    static void showFor(Session& session, QWidget* window);

private:
    UnmatchedDialog(Session& session, QWidget* parent);
    void layOut();
    void listLost();
    void listCandidates();
    void showTarget();
    [[nodiscard]] const LostMention* currentLost() const;
    void attach();
    void drop(const std::vector<DecisionRef>& decisions);

    Session& m_session;
    LabelledCorpus m_data; ///< This keeps the corpus alive for the finder.
    std::unique_ptr<CandidateFinder> m_finder;
    LoggedBatches m_batches; ///< These keep the decisions alive that the rows point to.
    std::vector<LostMention> m_lost;
    std::vector<int> m_candidates;
    TableModel* m_lostModel;
    TableModel* m_candidateModel;
    QTableView* m_lostTable;
    QTableView* m_candidateTable;
    QLabel* m_summary;
    QLabel* m_target;
    QPushButton* m_attach;
    QPushButton* m_drop;
    QPushButton* m_dropAll;
};

} // namespace rfs::ui
