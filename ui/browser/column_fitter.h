#pragma once

#include "ui/session/session.h"

#include <map>

class QMenu;
class QTableView;

namespace rfs::ui {

class TableModel;

/// The ColumnFitter shows as many whole columns of the list of mentions as fit, the most useful first. A column that
/// the user has ticked is always shown, and the list then scrolls sideways if it must.
class ColumnFitter : public QObject {
    Q_OBJECT

public:
    ColumnFitter(const Session& session, TableModel& model, QTableView& table);

    void fit();
    void fillMenu(QMenu* menu);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QString titleOf(int column) const;

    const Session& m_session;
    TableModel& m_model;
    QTableView& m_table;
    std::map<QString, bool> m_chosen; ///< These go by their titles, which outlast a project.
};

} // namespace rfs::ui
