#include "ui/results/runs_view.h"

#include "core/analysis/evaluation.h"
#include "core/analysis/variation.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/numeric/statistics.h"
#include "ui/experiments/job_list.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/layouts.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QItemSelectionModel>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>
#include <QVBoxLayout>
#include <Qt>

namespace rfs::ui {
namespace {

double testF1(const RunInfo& run)
{
    return run.test.value_or(run.dev).macro().f1;
}

QString settingsText(const RunInfo& run)
{
    QStringList parts{RunsView::tr("id %1").arg(qs(run.id)),
                      RunsView::tr("selection %1").arg(qs(nameOf(run.request.selection))),
                      RunsView::tr("seed %1").arg(run.request.seed)};
    for (const auto& [key, value] : run.request.settings) {
        parts << qs(key).replace('_', ' ') + " " + qs(value);
    }
    return parts.join("\n");
}

} // namespace

RunsView::RunsView(Session& session)
    : Panel(session), m_model(new TableModel(this)), m_table(m_model->createView("runList", tr("Runs"))),
      m_search(new QLineEdit), m_details(plainLabel()), m_curves(new CurvePlot),
      m_retrain(new QPushButton(tr("Retrain"))), m_compare(new QPushButton(tr("Compare with"))),
      m_rename(new QPushButton(tr("Name…"))), m_remove(new QPushButton(tr("Delete…")))
{
    setUpColumns();
    m_curves->setObjectName("curves");
    m_curves->setAccessibleName(tr("Learning curves"));
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_retrain->setObjectName("retrain");
    m_retrain->setToolTip(tr("Repeat this run on the corrected labels, and set the two side by side"));
    m_compare->setMenu(new QMenu(this));
    auto* train = new QPushButton(tr("Train…"));
    m_rename->setObjectName("renameRun");
    auto* buttons = new FlowLayout({train, m_rename, m_retrain, m_compare, m_remove, m_search});
    for (QPushButton* button : {train, m_rename, m_retrain, m_compare, m_remove}) {
        if (session.project().isReadOnly()) {
            button->hide();
        }
    }
    m_search->setObjectName("runSearch");
    m_search->setPlaceholderText(tr("Filter"));
    m_search->setAccessibleName(tr("Filter the runs"));
    m_search->setToolTip(tr("Words of a run's name, model, task, options or id, such as “glove 3-way”"));
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, this, &RunsView::invalidate);
    connect(m_compare->menu(), &QMenu::aboutToShow, this, &RunsView::fillCompareMenu);
    auto* layout = new QVBoxLayout(content());
    layout->addLayout(buttons);
    layout->addWidget(new Pair(columnOf({m_table, m_details, new JobList(session.jobs())}, 0), m_curves, 160, 60, 52),
                      1);
    setFocusProxy(m_table);

    QHeaderView* header = m_table->horizontalHeader();
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &RunsView::invalidate);
    connect(train, &QPushButton::clicked, &session.messages(), &Messages::trainingWanted);
    connect(m_retrain, &QPushButton::clicked, &session.training(), &TrainingJobs::retrain);
    connect(m_rename, &QPushButton::clicked, this,
            [this, &session] { session.runs().afterLoading(this, [this] { askForName(); }); });
    connect(m_remove, &QPushButton::clicked, this,
            [this, &session] { session.runs().afterLoading(this, [this] { askToRemove(); }); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    this->session().runs().select(std::string(m_runs[chosen.first().top()].id));
                }
            });
    refreshOn(&Runs::listChanged, &Runs::selectedChanged, &Runs::loadingAbandoned, &TrainingJobs::trainingChanged,
              &OpenProject::labelsChanged);
}

void RunsView::askForName()
{
    const Run* run = session().runs().selected();
    if (run == nullptr) {
        return;
    }
    auto* dialog = new QInputDialog(window());
    dialog->setWindowTitle(tr("Name the run"));
    dialog->setLabelText(tr("Every list will show it by this name:"));
    dialog->setTextValue(qs(run->info.name));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, id = run->info.id](const QString& name) { session().runs().rename(id, name.toStdString()); });
    showModal(dialog);
}

void RunsView::askToRemove()
{
    if (const Run* run = session().runs().selected(); run != nullptr) {
        confirm(this,
                tr("Delete the run %1 for good? An encoder or cached vectors that no other run uses go with it.")
                    .arg(runTitle(run->info, session().catalog())),
                tr("Delete"), [this, id = run->info.id] { session().runs().remove(id); });
    }
}

void RunsView::setUpColumns()
{
    const QString asTrained = macroF1Tip() + "\n" + tr("It is against the labels that the run was trained with.");
    const auto isStale = [this](int row) { return m_runs[row].isStale(session().project().data()); };
    m_model->setColumns({
        {tr("Run"), [this](int row) { return runName(m_runs[row]); }, 16},
        {tr("Task"), [this](int row) { return tr("%1-way").arg(m_runs[row].request.ways); }, 6},
        {tr("Trained"), [this](int row) { return trainedAt(m_runs[row]); }, 13},
        {tr("Dev F1"), [this](int row) { return scoreText(m_runs[row].dev.macro().f1); }, 8, asTrained, alignedRight},
        {tr("Test F1"), [this](int row) { return m_runs[row].test ? scoreText(m_runs[row].test->macro().f1) : ""; }, 8,
         asTrained, alignedRight},
        {"  " + tr("Labels"), [=](int row) { return "  " + (isStale(row) ? tr("stale") : tr("current")); }, 8,
         tr("Stale if labels have changed since the run was trained."),
         [=](int row, int role) {
             return role == Qt::ForegroundRole && isStale(row) ? QVariant(warningColour()) : QVariant();
         }},
        {tr("Options"), [this](int row) { return qs(session().catalog().departures(m_runs[row].request)); }, 10,
         tr("Those that differ from the defaults.")},
    });
}

void RunsView::sortRuns()
{
    using Key = std::pair<double, std::string>;
    const int column = m_table->horizontalHeader()->sortIndicatorSection();
    const auto keyOf = [&](const RunInfo& run) {
        const std::array<Key, 7> keys{{{0, run.title()},
                                       {run.request.ways, ""},
                                       {0, run.created},
                                       {run.dev.macro().f1, ""},
                                       {testF1(run), ""},
                                       {run.isStale(session().project().data()), ""},
                                       {0, session().catalog().departures(run.request)}}};
        return keys.at(column);
    };
    if (column >= 0) {
        sortBy(m_runs, keyOf);
        if (m_table->horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder) {
            std::reverse(m_runs.begin(), m_runs.end());
        }
    }
}

QString RunsView::detailsOf(const Run& run) const
{
    const RunInfo& info = run.info;
    QStringList parts{tr("%1 took %2.")
                          .arg(info.name.empty()
                                   ? runName(info)
                                   : tr("“%1” is a run of %2, and").arg(runName(info), modelTitle(info.request.model)),
                               qs(formatDuration(info.seconds)))};
    if (info.editedTexts > 0) {
        parts << tr("Mentions were edited in %1.").arg(qs(counted(info.editedTexts, "text")));
    }
    if (info.correctedLabels > 0) {
        parts << tr("%1 labels were corrected.").arg(countText(info.correctedLabels));
    }
    std::map<int, double> bySeed;
    for (const RunInfo& other : session().runs().all()) {
        RunRequest request = other.request;
        request.seed = info.request.seed;
        if (request == info.request && other.sawLabelsOf(info)) {
            bySeed[other.request.seed] = testF1(other);
        }
    }
    std::vector<double> scores(bySeed.size());
    std::ranges::transform(bySeed, scores.begin(), [](const auto& entry) { return entry.second; });
    if (scores.size() > 1) {
        parts << tr("Over %1 seeds, F1 is %2 ± %3.")
                     .arg(scores.size())
                     .arg(scoreText(meanOf(scores)), scoreText(deviationOf(scores)));
    }
    if (info.transfer) {
        parts << tr("Over all splits, its F1 is %1.")
                     .arg(scoreText(run.score(session().project().data(), {}).macro().f1));
    }
    if (const std::optional<Variation> variation = measureVariation(session().project().data(), &run, 1)) {
        parts << tr("It diverges from the people by %1 bits.").arg(scoreText(variation->divergence.value_or(0), 3));
    }
    const Evaluation evaluation = evaluate(session().project().data(), run);
    if (evaluation.unseen) {
        parts << tr("On unseen categories its F1 is %1.").arg(scoreText(evaluation.unseen->scores.macro().f1));
    }
    parts << tr("Its calibration error is %1 points.").arg(scoreText(evaluation.seen.calibration.error));
    for (const std::string& notice : info.notices) {
        if (!contains(session().project().workspace().notices(), notice)) {
            parts << qs(notice);
        }
    }
    return parts.join(' ');
}

void RunsView::refresh()
{
    const auto& training = session().training().current();
    m_runs.assign(session().runs().all().rbegin(), session().runs().all().rend());
    const bool isEmpty = m_runs.empty();
    std::erase_if(m_runs, [this](const RunInfo& run) {
        const QString text = runTitle(run, session().catalog()) + qs(run.id);
        return std::ranges::any_of(m_search->text().split(' '),
                                   [&](const QString& word) { return !text.contains(word, Qt::CaseInsensitive); });
    });
    sortRuns();
    const int scrolled = m_table->verticalScrollBar()->value();
    m_model->setRowCount(sizeOf(m_runs));
    m_table->verticalScrollBar()->setValue(scrolled);
    for (const RunInfo& run : m_runs) {
        const int needed = std::min(fontMetrics().horizontalAdvance(runName(run)) + 16, width() / 3);
        m_table->setColumnWidth(0, std::max(m_table->columnWidth(0), needed));
    }
    if (isEmpty && !session().training().isTraining() && !requireRun(tr("The project has no runs yet."))) {
        return;
    }
    const Run* run = session().runs().selected();
    const std::string chosen = session().runs().chosenId();
    for (int row = 0; row < sizeOf(m_runs); ++row) {
        if (m_runs[row].id == chosen) {
            m_table->setCurrentIndex(m_model->index(row, 0));
        }
    }
    m_retrain->setEnabled(session().training().canRetrain() && run->info.isStale(session().project().data()));
    m_rename->setEnabled(run != nullptr);
    m_remove->setEnabled(run != nullptr);
    const auto isOfItsTask = [run](const RunInfo& other) { return other.request.ways == run->info.request.ways; };
    m_compare->setEnabled(run != nullptr && std::ranges::count_if(session().runs().all(), isOfItsTask) > 1);
    const bool hasCurve = training || (run != nullptr && !run->info.curve.empty());
    m_curves->setVisible(hasCurve);
    if (training) {
        m_details->setText(tr("Training %1…").arg(modelTitle(training->model)));
        m_curves->display(training->curve, 0);
    } else {
        m_details->setText(run != nullptr ? detailsOf(*run) : QString());
        m_details->setToolTip(
            run != nullptr
                ? plainTip(
                      qs(session().project().workspace().typeOf(run->info).description) + "\n" +
                      tr("The calibration error is the mean gap between the model's confidence and its accuracy.") +
                      "\n\n" + settingsText(run->info))
                : QString());
        m_curves->display(run != nullptr ? run->info.curve : std::vector<Epoch>(),
                          run != nullptr ? run->info.bestEpoch : 0);
    }
}

void RunsView::fillCompareMenu()
{
    QMenu* menu = m_compare->menu();
    menu->clear();
    const RunInfo& run = session().runs().selected()->info;
    std::vector<RunInfo> others = session().runs().all();
    std::erase_if(others,
                  [&](const RunInfo& other) { return other.id == run.id || other.request.ways != run.request.ways; });
    sortBy(others, [](const RunInfo& other) { return -testF1(other); });
    for (const RunInfo& other : others) {
        menu->addAction(
            tr("F1 %1: %2").arg(scoreText(testF1(other)), withoutMnemonics(runTitle(other, session().catalog()))), this,
            [this, own = run.id, id = other.id] {
                session().runs().select(own); // A job may have ended while the menu was open.
                session().training().compare(own, id);
            });
    }
}

} // namespace rfs::ui
