#pragma once

#include "ui/document/shown_chains.h"
#include "ui/panel/panel.h"
#include "ui/shared/table_model.h"

namespace rfs::ui {

/// The ChainsView lists the entities of the selected text. Choosing one selects its first mention.
class ChainsView : public Panel {
    Q_OBJECT
public:
    explicit ChainsView(Session& session);

protected:
    void refresh() override;

private:
    TableModel* m_model;
    QTableView* m_table;
    std::vector<ShownChain> m_chains;
    int m_text = -1; ///< It is -1 while the chains are out of date.
    bool m_isFollowing = false;
};

} // namespace rfs::ui
