#include "ui/browser/column_fitter.h"

#include "core/base/text.h"
#include "ui/browser/mention_columns.h"
#include "ui/shared/strings.h"

#include <QEvent>
#include <QMenu>
#include <QTableView>

namespace rfs::ui {

ColumnFitter::ColumnFitter(const Session& session, TableModel& model, QTableView& table)
    : QObject(&table), m_session(session), m_model(model), m_table(table)
{
    table.viewport()->installEventFilter(this);
}

QString ColumnFitter::titleOf(int column) const
{
    return m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
}

void ColumnFitter::fit()
{
    if (m_model.columnCount() == 0) {
        return;
    }
    std::vector<int> wanted{ExpressionColumn, LabelColumn,   MatchColumn, PredictedColumn,
                            EntityColumn,     ContextColumn, SplitColumn, CategoryColumn};
    if (trimmed(m_session.selection().filter().search).empty()) {
        std::erase(wanted, MatchColumn);
    }
    if (m_session.runs().selected() == nullptr) {
        std::erase(wanted, PredictedColumn);
    }
    std::map<int, int> widths;
    int spare = m_table.viewport()->width();
    const auto take = [&](int column) { spare -= widths[column] = m_model.leastWidth(column); };
    for (int column = 0; column < m_model.columnCount(); ++column) {
        if (const auto chosen = m_chosen.find(titleOf(column)); chosen != m_chosen.end()) {
            std::erase(wanted, column);
            if (chosen->second) {
                take(column);
            }
        }
    }
    bool isFull = false;
    for (const int column : wanted) {
        const bool fits = column == ExpressionColumn || m_model.leastWidth(column) <= spare;
        if (fits && !isFull) {
            take(column);
        }
        isFull = isFull || (!fits && column == EntityColumn);
    }
    std::vector<int> growing{ExpressionColumn, ContextColumn, EntityColumn};
    growing.insert(growing.end(), {MatchColumn, ContextColumn, ContextColumn}); // A context gets three shares.
    std::erase_if(growing, [&](int column) { return !widths.contains(column); });
    for (int at = 0; at < static_cast<int>(growing.size()) && spare > 0; ++at) {
        const int share = spare / (static_cast<int>(growing.size()) - at);
        widths[growing[at]] += share;
        spare -= share;
    }
    for (int column = 0; column < m_model.columnCount(); ++column) {
        m_table.setColumnHidden(column, !widths.contains(column));
        if (widths.contains(column)) {
            m_table.setColumnWidth(column, widths[column]);
        }
    }
}

void ColumnFitter::fillMenu(QMenu* menu)
{
    menu->clear();
    menu->addAction(tr("As many as fit"), this, [this] {
        m_chosen.clear();
        fit();
    });
    menu->addSeparator();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        QAction* action =
            menu->addAction(withoutMnemonics(titleOf(column)), this, [this, title = titleOf(column)](bool isShown) {
                m_chosen[title] = isShown;
                fit();
            });
        action->setCheckable(true);
        action->setChecked(!m_table.isColumnHidden(column));
    }
}

bool ColumnFitter::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        fit();
    }
    return QObject::eventFilter(watched, event);
}

} // namespace rfs::ui
