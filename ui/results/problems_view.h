#pragma once

#include "ui/panel/panel.h"
#include "ui/shared/table_model.h"

class QComboBox;

namespace rfs::ui {

/// The ProblemsView lists faults in the corpus's files, decisions that no longer fit them, and runs that cannot be
/// read.
class ProblemsView : public Panel {
    Q_OBJECT

public:
    explicit ProblemsView(Session& session);

protected:
    void refresh() override;

private:
    void showMentionAt(const Problem& problem);

    QComboBox* m_kind;
    TableModel* m_model;
    QLabel* m_message;
    std::vector<Problem> m_listed;
};

} // namespace rfs::ui
