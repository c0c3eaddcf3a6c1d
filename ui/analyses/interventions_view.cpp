#include "ui/analyses/interventions_view.h"

#include "core/corpus/excerpt.h"
#include "core/report/intervention_exhibits.h"
#include "core/workflows/run_interventions.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/exhibit_table.h"
#include "ui/shared/layouts.h"
#include "ui/shared/strings.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QVBoxLayout>
#include <QtWidgets>

namespace rfs::ui {

InterventionsView::InterventionsView(Session& session)
    : AnalysisPanel(session), m_allMentions(new QCheckBox(tr("Every later mention, not only pronouns"))),
      m_changes(new TableModel(this)), m_changeTable(m_changes->createView("changeTable", tr("The edits"))),
      m_flips(new TableModel(this)), m_flipTable(m_flips->createView("flipTable", tr("The mentions that flip"))),
      m_chart(new FigurePane("interventionChart", tr("Edits beside their controls"))), m_verdict(plainLabel())
{
    describe(m_allMentions, "allMentions", m_allMentions->text(),
             tr("Edit every later mention, whatever its form and however many came before"));
    m_verdict->setObjectName("interventionVerdict");
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* pages = new QTabWidget;
    pages->setObjectName("interventionPages");
    pages->setAccessibleName(tr("Details"));
    pages->setDocumentMode(true);
    pages->addTab(m_chart, tr("Figure"));
    pages->setTabToolTip(pages->addTab(m_flipTable, tr("Mentions whose prediction flips")),
                         tr("Click one to open it in What if"));
    auto* exporter = new QPushButton(tr("Export…"));
    exporter->setObjectName("exportInterventions");
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_allMentions);
    bar->addStretch();
    bar->addWidget(exporter);
    auto* layout = new QVBoxLayout(content());
    layout->addLayout(bar);
    layout->addWidget(new Pair(columnOf({m_changeTable, m_verdict}, 0), pages, 160, 54, 50), 1);
    setFocusProxy(m_changeTable);
    setUpFlips();

    connect(m_allMentions, &QCheckBox::clicked, this, &InterventionsView::invalidate);
    connect(exporter, &QPushButton::clicked, this, [this, &session] {
        const RunInfo& run = session.runs().selected()->info;
        exportReport({"Analysis of " + run.id, run.notices, interventionExhibits(*m_results)});
    });
    connect(m_changeTable->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    m_chosen = chosen.first().top();
                    showChange();
                }
            });
    for (const auto gesture : {&QTableView::clicked, &QTableView::activated}) {
        connect(m_flipTable, gesture, this, [this](const QModelIndex& index) { openFlip(index.row()); });
    }
    const auto forget = [this] { m_flips->setRowCount(0); };
    connect(&session.project(), &OpenProject::closing, this, forget);
    connect(&session.project(), &OpenProject::mentionsEdited, this, forget);
}

void InterventionsView::setUpFlips()
{
    const auto answer = [this](Intervention::Answer Intervention::Case::*which) {
        return [this, which](int row) {
            const Intervention::Answer& own = m_flipped[row].*which;
            return qs((*m_results)[m_chosen].classes[own.predicted]);
        };
    };
    m_flips->setColumns(
        {{tr("Before"), answer(&Intervention::Case::before), 15},
         {tr("After"), answer(&Intervention::Case::after), 15},
         {tr("Shift"),
          [this](int row) { return scoreText(m_flipped[row].after.pronominal - m_flipped[row].before.pronominal); }, 6,
          tr("The change in the probability of a pronominal form."), alignedRight},
         {tr("Mention"),
          [this](int row) { return qs(quoteInContext(session().project().corpus(), m_flipped[row].mention, 2)); },
          24}});
}

void InterventionsView::refresh()
{
    m_flips->setRowCount(0);
    if (!requireRun(tr("Train a model to see how its predictions follow edits to the texts."))) {
        return;
    }
    const RunInfo& run = session().runs().selected()->info;
    const InterventionRequest request{.takesAllMentions = m_allMentions->isChecked()};
    const Outcome outcome = outcomeOf(
        {qs(run.id) + countText(m_allMentions->checkState()), tr("Edit the texts"),
         run.pretrained || session().runs().model()->heads() != nullptr
             ? tr("The transformer has to read every edited text, which may take minutes.")
             : QString(),
         [run, request, workspace = session().project().workspace()](const Work& work) {
             return std::make_shared<const std::vector<Intervention>>(interveneOnRun(workspace, run, request, work));
         }});
    if (!outcome.result.has_value()) {
        showHint(outcome.status, outcome.start ? tr("Edit the texts") : QString(), outcome.start);
        return;
    }
    m_results = std::any_cast<Results>(outcome.result);
    Exhibit table = interventionsExhibit(*m_results);
    for (std::vector<std::string>& row : table.table) { // The sentences below the table have the counts and the means.
        row = {row[0], row[5], row[6], row[7]};
    }
    showExhibit(
        table, *m_changes, *m_changeTable,
        {{"Shift", tr("The change in the mean probability of a pronominal form, with a 95% interval.").toStdString()},
         {"Control's shift", tr("The same for a matching edit that should not matter.").toStdString()},
         {"Flips", tr("Mentions whose predicted form changes.").toStdString()}});
    m_chart->display(interventionChartExhibit(*m_results));
    m_changeTable->selectRow(m_chosen);
    showChange();
}

void InterventionsView::showChange()
{
    const Intervention& result = (*m_results)[m_chosen];
    m_flips->setRowCount(0);
    m_flipped.clear();
    std::ranges::copy_if(result.cases, std::back_inserter(m_flipped), &Intervention::Case::flips);
    sortBy(m_flipped,
           [](const Intervention::Case& one) { return -std::abs(one.after.pronominal - one.before.pronominal); });
    m_flips->setRowCount(sizeOf(m_flipped));
    m_verdict->setText(qs(result.verdict() + " " + result.verdictOnProbes() + "\n" + result.method));
}

void InterventionsView::openFlip(int row)
{
    const Intervention::Case flip = m_flipped[row];
    session().selection().selectMention(flip.mention);
    Q_EMIT session().messages().viewWanted("what-if");
    Q_EMIT session().messages().editWanted(qs(flip.text.source), flip.text.target);
}

} // namespace rfs::ui
