#pragma once

#include <QAbstractTableModel>

#include <functional>

class QTableView;

namespace rfs::ui {

/// A TableModel is a read-only table whose cells are made when they come into view, so its length costs nothing.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Column {
        QString title;
        std::function<QString(int row)> text;
        int width = 12; ///< In characters, at first.
        QString tip;
        std::function<QVariant(int row, int role)> extra; ///< For other roles than the text and its tooltip.
        QStringList fits; ///< Each of these texts fits in whole, wherever in the table it may turn up.
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Makes a view of this model, with whole rows selected and all of one height.
    [[nodiscard]] QTableView* createView(const QString& objectName, const QString& accessibleName);
    void setColumns(std::vector<Column> columns);
    void setRowCount(int rows);
    /// Returns the width in pixels that the column asks for, which its title fits in too.
    [[nodiscard]] int leastWidth(int column) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Column> m_columns;
    int m_rows = 0;
    QTableView* m_view = nullptr;
};

/// A Column::extra for numbers.
[[nodiscard]] QVariant alignedRight(int row, int role);

} // namespace rfs::ui
