#pragma once

#include "core/review/queue.h"
#include "ui/session/session.h"
#include "ui/shared/table_model.h"

#include <QWidget>

namespace rfs::ui {

/// The ExampleList shows the suspects of a rule or group in their contexts. Each can be left out of a decision on the
/// whole.
class ExampleList : public QWidget {
    Q_OBJECT

public:
    explicit ExampleList(Session& session);

    /// The suspects must live until the next call.
    void display(std::vector<const Suspect*> suspects, int row);
    [[nodiscard]] int row() const;
    /// Null if the list is empty.
    [[nodiscard]] const Suspect* current() const;
    [[nodiscard]] std::vector<const Suspect*> included() const;
    [[nodiscard]] int size() const { return static_cast<int>(m_suspects.size()); }

    /// Shows or hides the bar on the current row.
    void markCurrent(bool isMarked);
    /// Leaving out is logged like any decision, so it holds after a restart.
    void toggleCurrent();

Q_SIGNALS:
    /// Another example is current.
    void changed();
    void clicked();

private:
    void setUpColumns();
    [[nodiscard]] bool isLeftOut(const Suspect* suspect) const;

    Session& m_session;
    TableModel* m_model;
    QTableView* m_table;
    std::vector<const Suspect*> m_suspects;
    bool m_showsRepairs = false;
};

} // namespace rfs::ui
