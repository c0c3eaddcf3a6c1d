#include "ui/shared/exhibit_table.h"

#include "core/base/containers.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/strings.h"
#include "ui/shared/style.h"
#include "ui/shared/table_model.h"

#include <QHeaderView>
#include <QTableView>

namespace rfs::ui {

void showExhibit(const Exhibit& exhibit, TableModel& model, QTableView& view,
                 const std::map<std::string, std::string>& tips)
{
    const auto table = std::make_shared<const std::vector<std::vector<std::string>>>(exhibit.table);
    std::vector<TableModel::Column> columns;
    for (int column = 0; column < sizeOf(table->front()); ++column) {
        const std::string& title = table->front()[column];
        columns.push_back({.title = qs(title),
                           .text =
                               [table, column](int row) {
                                   const std::string& cell = (*table)[row + 1][column];
                                   return column == 0 ? bothNames(cell) : qs(cell);
                               },
                           .tip = tips.contains(title) ? qs(tips.at(title)) : QString(),
                           .extra = column < exhibit.textColumns ? nullptr : alignedRight});
    }
    model.setColumns(std::move(columns));
    model.setRowCount(sizeOf(*table) - 1);
    view.horizontalHeader()->setStretchLastSection(false);
    view.resizeColumnsToContents();
    const int spare = (view.viewport()->width() - view.horizontalHeader()->length()) / model.columnCount();
    for (int column = 0; column < model.columnCount(); ++column) {
        view.setColumnWidth(column, view.columnWidth(column) + std::clamp(spare, 0, 2 * kMargin));
    }
}

} // namespace rfs::ui
