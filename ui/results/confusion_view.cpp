#include "ui/results/confusion_view.h"

#include "core/analysis/evaluation.h"
#include "core/analysis/variation.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "ui/shared/choices.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/layouts.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>
#include <Qt>

namespace rfs::ui {

ConfusionView::ConfusionView(Session& session)
    : Panel(session), m_split(new QComboBox), m_cells(new QComboBox), m_summary(plainLabel()), m_people(plainLabel()),
      m_plot(new ConfusionPlot), m_classes(new TableModel(this))
{
    describe(m_split, "confusionSplit", tr("Split"));
    m_split->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    describe(m_cells, "confusionCells", tr("What the cells show"));
    setChoices(m_cells, {{"Counts", tr("Counts")}, {"Row shares", tr("Shares of each row")}});
    m_plot->setObjectName("confusionPlot");
    m_plot->setAccessibleName(tr("Confusion matrix"));
    m_summary->setObjectName("confusionSummary");
    QTableView* table = m_classes->createView("classScores", tr("Scores by class"));
    setUpColumns();
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->horizontalHeader()->setStretchLastSection(false);

    auto* layout = new QVBoxLayout(content());
    layout->addWidget(rowOf({m_split, m_cells}));
    layout->addWidget(m_summary);
    layout->addWidget(new Pair(m_plot, table, 140, 64, 70), 1);
    if (session.project().isReadOnly()) {
        table->hide(); // In large type there is room for the matrix alone.
    }

    m_summary->setToolTip(plainTip(accuracyTip() + "\n" + macroF1Tip()));
    m_people->setObjectName("peopleSummary");
    m_people->setToolTip(plainTip(tr(
        "The Jensen-Shannon divergence of two distributions is 0 if they are the same, and 1 if they share nothing.")));
    layout->addWidget(m_people);
    setFocusProxy(m_plot);
    connect(&session.project(), &OpenProject::closing, this, [this] { m_chosenSplit.reset(); });
    connect(m_split, &QComboBox::activated, this, [this] {
        m_chosenSplit = chosenSplit(m_split);
        invalidate();
    });
    connect(m_cells, &QComboBox::activated, this, &ConfusionView::invalidate);
    refreshOn(&Runs::selectedChanged, &OpenProject::labelsChanged);
}

void ConfusionView::setUpColumns()
{
    const auto isMacro = [this](int row) { return row == sizeOf(m_scores.labels); };
    const auto column = [=, this](const QString& title, int width, double ClassScores::*score, const QString& tip) {
        const auto text = [=, this](int row) {
            return scoreText((isMacro(row) ? m_scores.macro() : m_scores.ofClass(row)).*score);
        };
        return TableModel::Column{title, text, width, tip, alignedRight};
    };
    m_classes->setColumns(
        {{tr("Class"), [=, this](int row) { return isMacro(row) ? tr("macro average") : qs(m_scores.labels[row]); },
          18},
         column(tr("Precision"), 9, &ClassScores::precision,
                tr("Of the mentions predicted as this class, the share that have it.")),
         column(tr("Recall"), 7, &ClassScores::recall,
                tr("Of the mentions that have this class, the share predicted as it.")),
         column(tr("F1"), 7, &ClassScores::f1, tr("The harmonic mean of precision and recall."))});
}

void ConfusionView::refresh()
{
    if (!requireRun(tr("Train a model to see which forms it confuses."))) {
        return;
    }
    const Run& run = *session().runs().selected();
    // A run from another corpus has seen none of this one.
    const std::string split =
        m_chosenSplit.value_or(std::string(run.info.transfer ? ""
                                                             : reportedSplit(run.heldOut(session().project().data()),
                                                                             session().runs().trainingSelection())));
    setChoices(m_split, splitChoices(session().project().corpus().splits()));
    m_split->setCurrentIndex(1 + indexOf(session().project().corpus().splits(), split));

    const std::optional<Variation> variation = measureVariation(session().project().data(), &run, 1);
    m_people->setText(variation ? qs(variation->summary()) : QString());
    m_people->setVisible(variation.has_value());

    m_scores = run.score(session().project().data(), split);
    const LabelledCorpus scored = split.empty() ? session().project().data() : run.heldOut(session().project().data());
    const Interval interval = evaluateOn(scored, run, scored.labelled(run.info.request.selection, split)).macroF1;
    m_classes->setRowCount(sizeOf(m_scores.labels) + 1);
    const auto seen = static_cast<int>(std::ranges::count(run.seenTexts, true));
    const QString staleRemark =
        !run.info.hasOtherTexts(session().project().data()) ? tr("Stale: the labels have changed since training.")
        : seen == 0                                         ? tr("Stale: the texts have changed since training.")
                    : tr("Stale: the texts have changed, and dev and test leave out %1 that the run has seen.")
                          .arg(qs(counted(seen, "text")));
    m_summary->setText(tr("Accuracy %1, macro-F1 %2 (%3) on %4 mentions in %5. %6")
                           .arg(scoreText(m_scores.accuracy()), scoreText(m_scores.macro().f1), qs(interval.text()),
                                countText(m_scores.total()), qs(counted(interval.texts, "text")),
                                run.info.isStale(session().project().data())
                                    ? staleRemark
                                    : tr("A darker cell holds more of its row. Click one to list its mentions.")));
    m_plot->display(tr("%1 on %2").arg(runName(run.info), m_split->currentText()), m_scores,
                    static_cast<ConfusionPlot::Cells>(m_cells->currentIndex()), [this, split](int gold, int predicted) {
                        session().selection().setFilter({.split = split,
                                                         .goldForms = session().runs().selected()->task.formsOf(gold),
                                                         .predicted = predicted,
                                                         .selectedOnly = true});
                        Q_EMIT session().messages().viewWanted("mentions");
                    });
}

} // namespace rfs::ui
