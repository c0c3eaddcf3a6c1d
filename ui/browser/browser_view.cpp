#include "ui/browser/browser_view.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/review/sheets/sheet_writer.h"
#include "ui/browser/column_fitter.h"
#include "ui/browser/filter_bar.h"
#include "ui/browser/mention_columns.h"
#include "ui/shared/context_column.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/icons.h"
#include "ui/shared/passage.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTableView>
#include <QToolButton>
#include <QVBoxLayout>
#include <Qt>

#include <numeric>
#include <set>

namespace rfs::ui {

BrowserView::BrowserView(Session& session)
    : Panel(session), m_filters(new FilterBar(session)), m_model(new TableModel(this)),
      m_table(m_model->createView("mentions", tr("Mentions"))), m_count(plainLabel()),
      m_fitter(new ColumnFitter(session, *m_model, *m_table)), m_review(new QPushButton(tr("Review"))),
      m_export(new QPushButton(tr("Export…")))
{
    auto* columns = new QToolButton;
    describe(columns, "chooseColumns", tr("Columns"), tr("Choose the columns, such as the features"));
    columns->setIcon(iconNamed("layout-three-columns"));
    columns->setPopupMode(QToolButton::InstantPopup);
    columns->setMenu(new QMenu(columns));
    connect(columns->menu(), &QMenu::aboutToShow, this, [this, columns] { m_fitter->fillMenu(columns->menu()); });
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_count, 1);
    footer->addWidget(columns);
    footer->addWidget(m_review);
    footer->addWidget(m_export);
    auto* layout = new QVBoxLayout(content());
    layout->addWidget(m_filters);
    layout->addWidget(m_table);
    layout->addLayout(footer);
    setFocusProxy(m_table);
    m_count->setObjectName("mentionCount");
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setItemDelegateForColumn(MatchColumn, new ContextDelegate(this, ContextDelegate::Target::OtherWords));
    m_table->setItemDelegateForColumn(ContextColumn, new ContextDelegate(this));
    createActions();

    QHeaderView* header = m_table->horizontalHeader();
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &BrowserView::sort);
    header->setStretchLastSection(false);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &BrowserView::highlightChosen);
    connect(&session.project(), &OpenProject::closing, this, [this] {
        m_leads = false;
        m_model->setRowCount(0);
    });
    // The list follows the session even while it is hidden, because the keys step through it.
    connect(&session.project(), &OpenProject::opened, this, &BrowserView::setUpColumns);
    connect(&session.runs(), &Runs::selectedChanged, this, &BrowserView::sort);
    connect(&session.project(), &OpenProject::mentionsEdited, this, [this] {
        m_leads = false;
        sort();
    });
    connect(&session.selection(), &MentionSelection::highlightChanged, this, [this] {
        if (!m_isFollowing && std::exchange(m_leads, false)) {
            showSelection();
        }
    });
    connect(&session.project(), &OpenProject::labelsChanged, this, &BrowserView::list);
    connect(&session.selection(), &MentionSelection::mentionChanged, this, &BrowserView::showSelection);
    const auto showHighlight = [this] {
        m_highlighted = this->session().selection().highlighted();
        m_table->viewport()->update();
    };
    connectEach(session, this, showHighlight, &MentionSelection::highlightChanged, &OpenProject::labelsChanged,
                &OpenProject::opened);
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& cell) {
        if (!m_leads && m_table->selectionModel()->isSelected(cell)) {
            this->session().selection().highlightAlone(m_listed[cell.row()]);
        }
    });
    connect(&session.selection(), &MentionSelection::filterChanged, this, [this] {
        list();
        if (!m_listed.empty() && !contains(m_listed, this->session().selection().mention())) {
            this->session().selection().selectMention(m_listed.front());
        }
    });
}

void BrowserView::createActions()
{
    describe(m_review, "reviewList", tr("Review the list"),
             tr("Send the listed mentions to the review, to decide them in groups"));
    describe(m_export, "exportList", tr("Export the list"),
             tr("Write the listed mentions as a sheet, which can be labelled and imported"));
    connect(m_review, &QPushButton::clicked, this, [this] { session().selection().sendToReview(m_listed); });
    connect(m_export, &QPushButton::clicked, this, &BrowserView::exportList);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addAction(tr("&Review the selected rows"), this,
                       [this] { session().selection().sendToReview(chosenMentions()); });
    m_table
        ->addAction(tr("&Copy the selected rows"), QKeySequence::Copy, this,
                    [this] {
                        const std::vector<int> mentions = chosenMentions();
                        QGuiApplication::clipboard()->setText(
                            qs(sheetOf(session().project().workspace().log().state(), mentions, '\t')));
                        Q_EMIT session().messages().announced(
                            tr("Copied %1, to paste into a spreadsheet.").arg(qs(counted(sizeOf(mentions), "row"))));
                    })
        ->setShortcutContext(Qt::WidgetShortcut);
    m_table->addAction(tr("Select &all"), m_table, &QTableView::selectAll);
}

void BrowserView::exportList()
{
    choosePath(this, Pick::NewFile, tr("Export the listed mentions"), "mentions.csv", [this](const QString& file) {
        session().jobs().addUserJob(tr("Export the list"), [file, &messages = session().messages(),
                                                            workspace = session().project().workspace(),
                                                            listed = m_listed](const Work& /*work*/) {
            writeSheet(workspace.log().state(), listed, file.toStdString());
            return [&messages, text = tr("Wrote %1 to %2.").arg(qs(counted(sizeOf(listed), "row")), file)] {
                Q_EMIT messages.announced(text);
            };
        });
    });
}

std::vector<int> BrowserView::chosenMentions() const
{
    std::set<int> rows;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.insert(rows.end(), row);
        }
    }
    return gather(m_listed, {rows.begin(), rows.end()});
}

void BrowserView::highlightChosen()
{
    if (m_isFollowing) {
        return;
    }
    const std::vector<int> chosen = chosenMentions();
    MentionSelection& selection = session().selection();
    const QScopedValueRollback following(m_isFollowing, true);
    const bool hasLed = std::exchange(m_leads, chosen.size() > 1);
    if (m_leads) {
        const int row = m_table->currentIndex().row();
        const int example = row >= 0 && contains(chosen, m_listed[row]) ? m_listed[row] : chosen.front();
        selection.highlightGroup({.mentions = chosen, .isFromQueue = false},
                                 session().project().corpus().mentions[example].document, example);
    } else if (!chosen.empty()) {
        hasLed ? selection.highlightAlone(chosen.front()) : selection.selectMention(chosen.front());
    } else if (hasLed) {
        selection.dropGroup();
    }
    m_row = chosen.empty() ? m_row : indexOf(m_listed, selection.mention());
}

/// Selects those of them that are still listed, so that no decision reaches a row that has gone.
void BrowserView::chooseAgain(const std::vector<int>& mentions)
{
    QItemSelection rows;
    const auto isChosen = [&](int mention) { return std::ranges::binary_search(mentions, mention); };
    for (auto first = std::ranges::find_if(m_listed, isChosen); first != m_listed.end();) {
        const auto end = std::find_if_not(first, m_listed.end(), isChosen);
        rows.select(m_model->index(static_cast<int>(first - m_listed.begin()), 0),
                    m_model->index(static_cast<int>(end - m_listed.begin()) - 1, m_model->columnCount() - 1));
        first = std::find_if(end, m_listed.end(), isChosen);
    }
    {
        const QScopedValueRollback following(m_isFollowing, true);
        m_table->selectionModel()->setCurrentIndex(
            m_model->index(indexOf(m_listed, session().selection().mention()), 0), QItemSelectionModel::NoUpdate);
        m_table->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    }
    highlightChosen();
}

void BrowserView::setUpColumns()
{
    std::vector<TableModel::Column> byRow;
    for (const MentionColumn& one : mentionColumns(session())) {
        TableModel::Column& column = byRow.emplace_back(one.column);
        column.text = [this, one](int row) {
            return one.column.text ? one.column.text(m_listed[row]) : qs(one.key(m_listed[row]));
        };
        column.extra = [this, one](int row, int role) {
            if (role == Qt::BackgroundRole && std::ranges::binary_search(m_highlighted, m_listed[row])) {
                return QVariant(tint(selectionColour(), 0.2));
            }
            return one.column.extra ? one.column.extra(m_listed[row], role) : QVariant();
        };
    }
    m_model->setColumns(std::move(byRow));
    sort();
}

void BrowserView::sort()
{
    if (!session().project().isOpen()) {
        return;
    }
    m_order.resize(session().project().data().size());
    std::iota(m_order.begin(), m_order.end(), 0);
    const QHeaderView* header = m_table->horizontalHeader();
    if (const int column = header->sortIndicatorSection(); column >= 0) {
        const auto sortUsing = [this](const auto& keyOf) {
            std::vector<decltype(keyOf(0))> keys(m_order.size());
            std::ranges::transform(m_order, keys.begin(), keyOf);
            sortBy(m_order, [&](int mention) { return keys[mention]; });
        };
        const MentionColumn chosen = mentionColumns(session())[column];
        chosen.number ? sortUsing(chosen.number) : sortUsing(chosen.key);
        if (header->sortIndicatorOrder() == Qt::DescendingOrder) {
            std::reverse(m_order.begin(), m_order.end());
        }
    }
    list();
}

void BrowserView::list()
{
    QString fault;
    m_listed = session().selection().passing(m_order, session().selection().filter(), &fault);
    m_model->setRowCount(sizeOf(m_listed));
    m_fitter->fit();
    const QString all = countText(sizeOf(m_order));
    m_count->setText(!fault.isEmpty() ? fault
                     : m_listed.size() == m_order.size()
                         ? tr("%1 mentions").arg(all)
                         : tr("%1 of %2 mentions").arg(countText(sizeOf(m_listed)), all));
    m_review->setEnabled(!m_listed.empty());
    m_export->setEnabled(!m_listed.empty());
    m_leads ? chooseAgain(session().selection().highlighted()) : showSelection();
}

void BrowserView::showSelection()
{
    if (m_isFollowing) {
        return;
    }
    const QScopedValueRollback following(m_isFollowing, true);
    if (const int row = indexOf(m_listed, session().selection().mention()); row >= 0) {
        m_row = row;
        const int column = std::max(0, m_table->columnAt(4)); // So that the list does not jump sideways.
        const QModelIndex cell = m_model->index(row, column);
        const bool isFar = !m_table->viewport()->rect().adjusted(0, -40, 0, 40).intersects(m_table->visualRect(cell));
        m_table->setCurrentIndex(cell); // With Shift or Ctrl down, as for a shortcut, this alone would add to the rows.
        m_table->selectionModel()->select(cell, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        m_table->scrollTo(cell, isFar ? QAbstractItemView::PositionAtCenter : QAbstractItemView::EnsureVisible);
    } else {
        m_table->clearSelection();
    }
}

void BrowserView::showEvent(QShowEvent* event)
{
    Panel::showEvent(event);
    // The list has another height in each desk, which it only gets after this.
    QMetaObject::invokeMethod(
        this, [this] { m_table->scrollTo(m_table->currentIndex(), QAbstractItemView::PositionAtCenter); },
        Qt::QueuedConnection);
}

void BrowserView::step(int rows)
{
    if (!m_listed.empty()) {
        // If a decision took the mention off the list, its successor has moved into its row.
        const bool hasLeft = !contains(m_listed, session().selection().mention());
        session().selection().selectMention(
            m_listed[std::clamp(m_row + rows - (hasLeft && rows > 0 ? 1 : 0), 0, sizeOf(m_listed) - 1)]);
    }
}

void BrowserView::focusSearch()
{
    m_filters->focusSearch();
}

} // namespace rfs::ui
