#pragma once

#include "ui/panel/panel.h"
#include "ui/shared/table_model.h"

class QLineEdit;

namespace rfs::ui {

/// The TextsView lists the corpus's texts, also those without any mention. Choosing one shows it.
class TextsView : public Panel {
    Q_OBJECT
public:
    explicit TextsView(Session& session);

protected:
    void refresh() override;

private:
    QLineEdit* m_search;
    TableModel* m_model;
    QTableView* m_table;
    std::vector<int> m_listed;
    bool m_isListed = false;
    bool m_isFollowing = false;
};

} // namespace rfs::ui
