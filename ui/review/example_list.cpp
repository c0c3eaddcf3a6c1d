#include "ui/review/example_list.h"

#include "core/base/containers.h"
#include "core/review/response.h"
#include "ui/shared/context_column.h"
#include "ui/shared/passage.h"
#include "ui/shared/strings.h"
#include "ui/shared/suspect_texts.h"
#include "ui/shared/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QScrollBar>
#include <QTableView>
#include <QVBoxLayout>
#include <Qt>

#include <utility>

namespace rfs::ui {
namespace {

enum ExampleColumn { Included, InContext };

} // namespace

ExampleList::ExampleList(Session& session)
    : m_session(session), m_model(new TableModel(this)), m_table(m_model->createView("examples", tr("Examples")))
{
    setUpColumns();
    m_table->setItemDelegateForColumn(InContext, new ContextDelegate(this));
    m_table->horizontalHeader()->setStretchLastSection(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table);
    setFocusProxy(m_table);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ExampleList::changed);
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& cell) {
        Q_EMIT clicked();
        if (cell.column() == Included) {
            toggleCurrent();
        }
    });
}

void ExampleList::setUpColumns()
{
    std::vector<TableModel::Column> columns{
        {{},
         [](int /*row*/) { return QString(); },
         2,
         tr("Untick a mention, or press Space, to leave it out of a decision on its group."),
         [this](int row, int role) {
             return role == Qt::CheckStateRole ? QVariant(isLeftOut(m_suspects[row]) ? Qt::Unchecked : Qt::Checked)
                                               : QVariant();
         }},
        contextColumn(tr("In context"),
                      [this](int row) { return passageOf(m_session.project().corpus(), *m_suspects[row]); }),
        {m_layout.hasRepairs ? tr("After the repair") : tr("Label"),
         [this](int row) { return labelOrRepairOf(m_session.project().data(), *m_suspects[row]); },
         m_layout.hasRepairs ? 24 : 15},
    };
    if (m_layout.hasSuggestions) {
        columns.push_back({tr("Suggested"),
                           [this](int row) {
                               return qs(m_session.project().corpus().scheme.name(
                                   m_suspects[row]->acceptable ? m_suspects[row]->suggested : kNoLabel));
                           },
                           15});
    }
    for (int at = 0; at < sizeOf(m_layout.annotators); ++at) {
        columns.push_back(answerColumn(at));
    }
    m_model->setColumns(std::move(columns));
    m_table->horizontalHeader()->setSectionResizeMode(InContext, QHeaderView::Stretch);
}

TableModel::Column ExampleList::answerColumn(int annotator) const
{
    const auto formAt = [=, this](int row) {
        const auto& answers = m_annotators[annotator].last;
        const auto found = answers.find(m_suspects[row]->mention);
        return found == answers.end() ? kNoLabel : found->second.form;
    };
    const std::string& name = m_layout.annotators[annotator];
    return {name.empty() ? tr("You") : qs(name),
            [=, this](int row) {
                return formAt(row) == kNoLabel ? QString("–")
                                               : qs(m_session.project().corpus().scheme.name(formAt(row)));
            },
            15, tr("The form that this annotator chose. It is coloured if it is not the label in effect."),
            [=, this](int row, int role) {
                const bool differs =
                    formAt(row) != kNoLabel && formAt(row) != m_session.project().data().form(m_suspects[row]->mention);
                return role == Qt::ForegroundRole && differs ? QVariant(warningColour()) : QVariant();
            }};
}

void ExampleList::display(std::vector<const Suspect*> suspects, int row, bool showsAnswers)
{
    m_suspects = std::move(suspects);
    if (!m_suspects.empty()) {
        const DecisionLog& log = m_session.project().workspace().log();
        Layout layout{.hasRepairs = m_suspects.front()->repair.has_value()};
        m_annotators =
            showsAnswers && !layout.hasRepairs ? annotatorsOf(log.state(), log.batches()) : std::vector<Annotator>();
        std::ranges::transform(m_annotators, std::back_inserter(layout.annotators), &Annotator::name);
        layout.hasSuggestions =
            !layout.hasRepairs && !showsAnswers && std::ranges::any_of(m_suspects, [this](const Suspect* one) {
                return one->suggested != m_suspects.front()->suggested ||
                       one->acceptable != m_suspects.front()->acceptable;
            });
        if (std::exchange(m_layout, layout) != layout) {
            setUpColumns();
        }
    }
    const int scrolled = row > 0 ? m_table->verticalScrollBar()->value() : 0;
    m_model->setRowCount(size());
    m_table->doItemsLayout();
    m_table->verticalScrollBar()->setValue(scrolled);
    m_table->setCurrentIndex(m_model->index(std::clamp(row, 0, std::max(0, size() - 1)), InContext));
}

int ExampleList::row() const
{
    return m_table->currentIndex().row();
}

const Suspect* ExampleList::current() const
{
    return row() >= 0 ? m_suspects[row()] : nullptr;
}

std::vector<const Suspect*> ExampleList::included() const
{
    std::vector<const Suspect*> result = m_suspects;
    std::erase_if(result, [this](const Suspect* suspect) { return isLeftOut(suspect); });
    return result;
}

void ExampleList::markCurrent(bool isMarked)
{
    m_table->selectionModel()->select(isMarked ? m_table->currentIndex() : QModelIndex(),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void ExampleList::toggleCurrent()
{
    if (const Suspect* suspect = current()) {
        const std::vector<Suspect> one{*suspect};
        const Response response{isLeftOut(suspect) ? Response::Kind::Release : Response::Kind::Hold};
        m_session.project().changeLog(tr("Decided"), [=, this](DecisionLog& log) {
            return respond(log, QueueKind::Guideline, one, response, {m_session.project().author()});
        });
    }
}

bool ExampleList::isLeftOut(const Suspect* suspect) const
{
    return suspect->marksIn(m_session.project().workspace().log().state()).held;
}

} // namespace rfs::ui
