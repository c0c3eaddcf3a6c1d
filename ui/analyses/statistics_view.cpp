#include "ui/analyses/statistics_view.h"

#include "core/analysis/statistics/tidy_table.h"
#include "core/analysis/statistics/variables.h"
#include "core/base/text.h"
#include "core/report/figure_exhibits.h"
#include "core/report/statistics_exhibits.h"
#include "ui/shared/choices.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/exhibit_table.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/layouts.h"
#include "ui/shared/strings.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QVBoxLayout>
#include <QtWidgets>

namespace rfs::ui {
namespace {

constexpr QLatin1StringView kGroupPrefix("By ");

QString asInFormula(const std::string& name)
{
    return name.find_first_of("~+:*") == std::string::npos ? qs(name) : "`" + qs(name) + "`";
}

} // namespace

StatisticsView::StatisticsView(Session& session)
    : AnalysisPanel(session), m_page(new QComboBox), m_formula(new QLineEdit), m_addTerm(new QPushButton(tr("Add"))),
      m_split(new QComboBox), m_byEntry(new QCheckBox(tr("By entry"))), m_key(new QComboBox),
      m_model(new TableModel(this)), m_table(m_model->createView("statisticsTable", tr("The results"))),
      m_figure(new FigurePane("statisticsFigure", tr("A figure of the results"))), m_notes(plainLabel()),
      m_start(new QPushButton(tr("Work it out")))
{
    m_notes->setObjectName("statisticsNotes");
    m_notes->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* sides = new Pair(m_table, m_figure, 150, 55, 45);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_notes, 1);
    foot->addWidget(m_start);
    auto* layout = new QVBoxLayout(content());
    layout->addWidget(createBar());
    layout->addWidget(sides, 1);
    layout->addLayout(foot);
    setFocusProxy(m_page);
    connect(m_start, &QPushButton::clicked, this, [this] {
        if (const auto start = m_onStart) {
            start();
        }
    });
    connect(&session.project(), &OpenProject::closing, this, [this] { m_asked.clear(); });
}

QWidget* StatisticsView::createBar()
{
    describe(m_page, "statisticsPage", tr("What to show"));
    addChoice(m_page,
              {"Regression", tr("Regression"), tr("How the odds of a form depend on features, in the corpus itself.")});
    addChoice(m_page, {"Scores by group", tr("Scores by group"),
                       tr("The selected run's scores for each genre, or each value of a feature.")});
    addChoice(m_page, {"Reliability", tr("Reliability"),
                       tr("Whether the selected run is right as often as it expects to be.")});
    describe(m_formula, "formula", tr("Formula"),
             tr("A form, then ~ and the predictors, with + between them and * for an interaction. Enter fits it."));
    describe(m_addTerm, "addTerm", tr("Add a predictor to the formula"));
    describe(m_split, "regressionSplit", tr("The split to fit on"));
    describe(m_byEntry, "clustersByEntry",
             tr("Cluster the errors by entry, so that texts which paraphrase each other count as one"));
    describe(m_key, "groupKey", tr("What to group the mentions by"));
    m_addTerm->setMenu(new QMenu(m_addTerm));
    m_addTerm->menu()->setToolTipsVisible(true);
    auto* more = new QPushButton(tr("Export"));
    more->setObjectName("exportStatistics");
    more->setMenu(new QMenu(more));
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    for (QWidget* control : std::initializer_list<QWidget*>{m_page, m_formula, m_addTerm, m_split, m_byEntry, m_key}) {
        layout->addWidget(control, control == m_formula ? 100 : 0);
    }
    layout->addStretch(1);
    layout->addWidget(more);

    for (QComboBox* box : {m_page, m_split, m_key}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &StatisticsView::invalidate);
    }
    connect(m_byEntry, &QCheckBox::clicked, this, &StatisticsView::invalidate);
    connect(m_formula, &QLineEdit::returnPressed, this, [this] {
        m_asked = m_formula->text();
        invalidate();
    });
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMenu(more->menu()); });
    return bar;
}

void StatisticsView::fillMenu(QMenu* menu)
{
    menu->clear();
    menu->addAction(tr("This table and &figure…"), this,
                    [this] {
                        exportReport({"Statistics", session().project().workspace().notices(), m_exhibits});
                    })
        ->setEnabled(!m_exhibits.empty());
    menu->addAction(tr("A &tidy table of all mentions, for R or pandas…"), this, &StatisticsView::exportTidyTable);
}

void StatisticsView::offerVariables()
{
    const Corpus& corpus = session().project().corpus();
    QList<ChoiceItem> keys;
    m_addTerm->menu()->clear();
    for (const Variable& variable : variablesOf(session().project().data(), session().runs().trainingSelection())) {
        if (contains(std::array{"text_id", "entry", "split", "entity"}, variable.name)) {
            continue; // They have too many values for a menu's sake, or one only.
        }
        keys.push_back({kGroupPrefix + qs(variable.name), tr("By %1").arg(bothNames(variable.name))});
        if (!variable.readsExpression) {
            m_addTerm->menu()
                ->addAction(withoutMnemonics(bothNames(variable.name)), this,
                            [this, name = asInFormula(variable.name)] {
                                m_formula->setText(m_asked = m_formula->text() +
                                                             (m_formula->text().trimmed().endsWith('~') ? " " : " + ") +
                                                             name);
                                QMetaObject::invokeMethod(this, &StatisticsView::invalidate,
                                                          Qt::QueuedConnection); // That refills this menu.
                            })
                ->setToolTip(plainTip(qs(variable.definition)));
        }
    }
    const auto category = std::ranges::find(keys, kGroupPrefix + QString("category"), &ChoiceItem::storedName);
    setChoices(m_key, keys, category == keys.end() ? 0 : static_cast<int>(category - keys.begin()));
    setChoices(m_split, splitChoices(corpus.splits()));
    if (m_asked.isEmpty() && !corpus.scheme.forms.empty()) {
        const bool hasRoles =
            session().project().data().features()[session().project().data().requireFeature("Syn")].noValue < 0;
        m_formula->setText(m_asked = asInFormula(corpus.scheme.forms[std::max(0, corpus.scheme.find("pronoun"))]) +
                                     " ~ DisStat" + (hasRoles ? " + Syn" : ""));
    }
}

void StatisticsView::refresh()
{
    offerVariables();
    const auto page = static_cast<Page>(m_page->currentIndex());
    const Corpus& corpus = session().project().corpus();
    for (QWidget* control : std::initializer_list<QWidget*>{m_formula, m_addTerm, m_split}) {
        control->setVisible(page == Page::Regression);
    }
    m_byEntry->setVisible(page == Page::Regression && corpus.entries.size() < corpus.documents.size());
    m_key->setVisible(page == Page::Groups);
    if (page == Page::Regression) {
        display(outcomeOf(regressionTask()));
    } else if (session().runs().selected() == nullptr || session().runs().isLoading()) {
        display(
            {.status = session().runs().isLoading() ? tr("Loading the run…") : tr("Train a model to see its scores.")});
    } else {
        display(outcomeOf(scoresTask(page)));
    }
}

AnalysisPanel::Task StatisticsView::regressionTask() const
{
    const Selection selection = session().runs().trainingSelection();
    const std::string split = chosenSplit(m_split);
    return {.key =
                QStringList{"regression", m_asked, qs(split), qs(nameOf(selection)), countText(m_byEntry->checkState())}
                    .join('\n'),
            .title = tr("Fit the regression"),
            .compute = [=, data = session().project().data(), formula = m_asked.toStdString(),
                        byEntry = m_byEntry->isChecked()](const Work& work) {
                Regression result =
                    regress(data, {formula, selection, data.mentions(Selection::All, split), byEntry}, work.progress);
                result.method += split.empty() ? "" : " Split: " + split + ".";
                return std::vector{regressionExhibit(result), forestExhibit(result)};
            }};
}

AnalysisPanel::Task StatisticsView::scoresTask(Page page) const
{
    const RunInfo& info = session().runs().selected()->info;
    const QString key = page == Page::Groups ? chosenName(m_key).mid(kGroupPrefix.size()) : QString();
    return {.key = qs(info.id) + "\n" + key,
            .title = tr("Score the run"),
            .compute = [info, key = key.toStdString(), workspace = session().project().workspace()](const Work& work) {
                const Run run = workspace.loadRun(info, work);
                const Evaluation whole = evaluate(workspace.data(), run);
                if (key.empty()) {
                    return std::vector{calibrationExhibit(whole.seen.calibration),
                                       reliabilityExhibit(whole.seen.calibration)};
                }
                const GroupScores groups = evaluateBy(workspace.data(), run, whole, key);
                return std::vector{groupsExhibit(groups), groupChartExhibit(groups)};
            }};
}

void StatisticsView::display(const Outcome& outcome)
{
    m_onStart = outcome.start;
    m_start->setVisible(m_onStart != nullptr);
    m_exhibits.clear();
    if (!outcome.result.has_value()) {
        m_model->setRowCount(0);
        m_figure->display({});
        m_notes->setText(outcome.status);
        return;
    }
    m_exhibits = std::any_cast<std::vector<Exhibit>>(outcome.result);
    showExhibit(m_exhibits.front(), *m_model, *m_table, {});
    m_figure->display(m_exhibits.back());
    m_notes->setText(qs(joined(m_exhibits.front().notes, " ")));
}

void StatisticsView::exportTidyTable()
{
    choosePath(window(), Pick::NewFile, tr("Write the table to"), "mentions.csv", [this](const QString& file) {
        const Run* selected = session().runs().selected();
        session().jobs().addUserJob(
            tr("Write the tidy table"),
            [file, messages = &session().messages(), workspace = session().project().workspace(),
             selection = session().runs().trainingSelection(),
             info = selected != nullptr ? std::optional(selected->info) : std::nullopt](const Work& work) {
                const Run run = info ? workspace.loadRun(*info, work) : Run();
                const TidyTable table =
                    writeTidyTable(workspace.data(), selection, workspace.data().mentions(Selection::All),
                                   std::vector(info ? 1 : 0, &run), file.toStdString(), work.progress);
                return [=] { Q_EMIT messages->announced(tr("Wrote %1 rows to %2.").arg(countText(table.rows), file)); };
            });
    });
}

Panel::Controls StatisticsView::controls() const
{
    Controls result = AnalysisPanel::controls();
    result["formula"] = m_asked.toStdString();
    return result;
}

void StatisticsView::setControls(const Controls& controls)
{
    if (controls.contains("formula")) {
        m_formula->setText(m_asked = qs(controls.at("formula")));
    }
    AnalysisPanel::setControls(controls);
    invalidate();
}

} // namespace rfs::ui
