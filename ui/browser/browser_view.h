#pragma once

#include "ui/panel/panel.h"
#include "ui/shared/passage.h"
#include "ui/shared/table_model.h"

namespace rfs::ui {

class ColumnFitter;
class FilterBar;

/// The BrowserView lists the mentions that pass the filter, and highlights those that the user picks.
class BrowserView : public Panel {
    Q_OBJECT

public:
    explicit BrowserView(Session& session);

    /// Selects the mention so many rows further on. It works while the list is hidden too.
    void step(int rows);
    void focusSearch();
    [[nodiscard]] const std::vector<int>& listed() const { return m_listed; }

protected:
    void refresh() override {}
    void showEvent(QShowEvent* event) override;

private:
    void setUpColumns();
    void sort();
    void list();
    void showSelection();
    void createActions();
    [[nodiscard]] std::vector<int> chosenMentions() const;
    void highlightChosen();
    void chooseAgain(const std::vector<int>& mentions);
    void exportList();

    FilterBar* m_filters;
    TableModel* m_model;
    QTableView* m_table;
    QLabel* m_count;
    ColumnFitter* m_fitter;
    QPushButton* m_review;
    QPushButton* m_export;
    std::vector<int> m_order;
    std::vector<int> m_highlighted;
    bool m_isFollowing = false; ///< The list is moving to the selected mention, and not the other way round.
    std::vector<int> m_listed;
    bool m_leads = false; ///< Several of its rows are what is highlighted.
    int m_row = 0;        ///< Of the selected mention, or where it stood before it left the list.
};

} // namespace rfs::ui
