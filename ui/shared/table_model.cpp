#include "ui/shared/table_model.h"

#include "core/base/containers.h"
#include "ui/shared/strings.h"

#include <QHeaderView>
#include <QTableView>

namespace rfs::ui {

QTableView* TableModel::createView(const QString& objectName, const QString& accessibleName)
{
    m_view = new QTableView;
    m_view->setObjectName(objectName);
    m_view->setAccessibleName(accessibleName);
    m_view->setModel(this);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setAlternatingRowColors(true);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMinimumSectionSize(1);
    m_view->verticalHeader()->setDefaultSectionSize(m_view->fontMetrics().height() + 8);
    m_view->horizontalHeader()->setHighlightSections(false);
    m_view->horizontalHeader()->setStretchLastSection(true);
    return m_view;
}

void TableModel::setColumns(std::vector<Column> columns)
{
    beginResetModel();
    m_rows = 0;
    m_columns = std::move(columns);
    endResetModel();
    for (int column = 0; column < sizeOf(m_columns) && m_view != nullptr; ++column) {
        m_view->setColumnWidth(column, leastWidth(column));
    }
}

void TableModel::setRowCount(int rows)
{
    beginResetModel();
    m_rows = rows;
    endResetModel();
}

int TableModel::leastWidth(int column) const
{
    const QFontMetrics metrics = m_view->fontMetrics();
    const Column& own = m_columns[column];
    const int sortingMark = m_view->horizontalHeader()->isSortIndicatorShown() ? metrics.height() / 2 : 0;
    int width =
        std::max(own.width * metrics.horizontalAdvance('x'), metrics.horizontalAdvance(own.title) + sortingMark);
    for (const QString& text : own.fits) {
        width = std::max(width, metrics.horizontalAdvance(text));
    }
    return width + 12;
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : sizeOf(m_columns);
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Column& column = m_columns[index.column()];
    if (role == Qt::DisplayRole) {
        return column.text(index.row()).left(1000); // No cell is wider, and Qt would measure all of it.
    }
    if (role == Qt::ToolTipRole) {
        const QString text = column.text(index.row());
        return text.isEmpty() ? QVariant() : plainTip(text);
    }
    return column.extra ? column.extra(index.row(), role) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= sizeOf(m_columns)) {
        return {};
    }
    const Column& column = m_columns[section];
    if (role == Qt::TextAlignmentRole) {
        const QVariant own = column.extra && m_rows > 0 ? column.extra(0, role) : QVariant();
        return own.isValid() ? own : QVariant(Qt::AlignLeft | Qt::AlignVCenter);
    }
    if (role == Qt::ToolTipRole && !column.tip.isEmpty()) {
        return plainTip(column.tip);
    }
    return role == Qt::DisplayRole ? column.title : QVariant();
}

QVariant alignedRight(int /*row*/, int role)
{
    return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
}

} // namespace rfs::ui
