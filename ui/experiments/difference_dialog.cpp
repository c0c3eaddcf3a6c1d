#include "ui/experiments/difference_dialog.h"

#include "core/analysis/run_reading.h"
#include "core/base/containers.h"
#include "ui/figures/confusion_plot.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/passage.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"
#include "ui/shared/table_model.h"

#include <QGridLayout>
#include <QItemSelectionModel>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>
#include <Qt>

namespace rfs::ui {

DifferenceDialog::DifferenceDialog(Session& session, const Run& first, const Run& second, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Two runs side by side"));
    const LabelledCorpus data = session.project().data();
    const Difference difference = differenceOf(data, first, second, 1);
    auto* grid = new QGridLayout;
    const auto addSide = [&](int column, const QString& title, const Run& run, const Scores& scores) {
        auto* plot = new ConfusionPlot;
        plot->setAccessibleName(title);
        plot->display(runName(run.info), scores, ConfusionPlot::Cells::RowShares);
        grid->addWidget(plainLabel(tr("%1: %2\nAccuracy %3, macro-F1 %4")
                                       .arg(title, runTitle(run.info, session.catalog()), scoreText(scores.accuracy()),
                                            scoreText(scores.macro().f1))),
                        0, column);
        grid->addWidget(plot, 1, column);
        grid->setColumnStretch(column, 1);
    };
    addSide(0, tr("First"), first, difference.first);
    addSide(1, tr("Second"), second, difference.second);
    grid->setRowStretch(1, 1);

    QLabel* verdict =
        plainLabel(qs(caveatOnComparing(first.info, second.info) + " " + difference.verdict()).trimmed() + " " +
                   tr("That is from a paired bootstrap over the entries of %1, and says nothing of other seeds.\n"
                      "The runs differ on %2 mentions: the first alone is right on %3, and the second on %4.")
                       .arg(qs(difference.split), countText(sizeOf(difference.mentions)),
                            countText(difference.onlyFirstRight), countText(difference.onlySecondRight)));
    verdict->setObjectName("verdict");
    verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);

    const std::vector<int> mentions = difference.mentions;
    const std::vector<int> gold = data.classes(first.task, mentions);
    const auto answersOf = [&](const Run& run) {
        return [gold, labels = run.task.labels, answers = gather(run.predicted, mentions)](int row) {
            return qs(labels[answers[row]]) + (answers[row] == gold[row] ? " ✓" : "");
        };
    };
    auto* model = new TableModel(this);
    QTableView* table = model->createView("differences", tr("Mentions on which the runs differ"));
    model->setColumns({
        {tr("Expression"), [=](int row) { return expressionOf(data.corpus().mentions[mentions[row]]); }, 24},
        {tr("Label"), [gold, labels = first.task.labels](int row) { return qs(labels[gold[row]]); }, 16},
        {tr("First"), answersOf(first), 18},
        {tr("Second"), answersOf(second), 18},
        {tr("Text"), [=](int row) { return excerptOf(data.corpus(), mentions[row], 40); }},
    });
    model->setRowCount(sizeOf(mentions));
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [=, &session](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    session.selection().selectMention(mentions[chosen.first().top()]);
                }
            });

    MentionFilter::List list;
    for (const int mention : mentions) {
        list[mention] = tr("The first run, %1, predicts %2; the second, %3, predicts %4.")
                            .arg(runName(first.info), qs(first.task.labels[first.predicted[mention]]),
                                 runName(second.info), qs(first.task.labels[second.predicted[mention]]))
                            .toStdString();
    }
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(grid, 4);
    layout->addWidget(verdict);
    layout->addWidget(table, 3);
    addButtons(this, tr("List them in the window"))->button(QDialogButtonBox::Cancel)->setText(tr("Close"));
    connect(this, &QDialog::accepted, this,
            [&session, list] { session.selection().listMentions(list, tr("The two runs differ")); });
    connect(&session.project(), &OpenProject::closing, this, &QDialog::reject);
    connect(&session.project(), &OpenProject::mentionsEdited, this, &QDialog::reject);
    resize(1000, 660);
}

} // namespace rfs::ui
