#include "ui/results/comparison_dialog.h"

#include "ui/figures/confusion_plot.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"

#include <QGridLayout>
#include <QLabel>
#include <QVBoxLayout>

namespace rfs::ui {

ComparisonDialog::ComparisonDialog(const Comparison& comparison, const Catalog& catalog, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Old and new model against old and new labels"));
    const auto brief = [](const Scores& scores) {
        return tr("accuracy %1, macro-F1 %2").arg(scoreText(scores.accuracy()), scoreText(scores.macro().f1));
    };
    auto* grid = new QGridLayout;
    const auto addColumn = [&](int column, const QString& title, const RunInfo& run, const Comparison::Column& scores) {
        QLabel* heading = plainLabel(tr("%1 (%2 corrected)\nMajority baseline: %3")
                                         .arg(title, countText(run.correctedLabels), brief(scores.majority)));
        QFont bold = heading->font();
        bold.setBold(true);
        heading->setFont(bold);
        grid->addWidget(heading, 0, column);
        int row = 1;
        for (const auto& [model, cell] :
             {std::pair(tr("Old model"), &scores.oldModel), std::pair(tr("New model"), &scores.newModel)}) {
            auto* plot = new ConfusionPlot;
            plot->setAccessibleName(model + ", " + title);
            plot->display(plot->accessibleName(), *cell, ConfusionPlot::Cells::Counts);
            grid->addWidget(plainLabel(model + ": " + brief(*cell)), row++, column);
            grid->addWidget(plot, row, column);
            grid->setRowStretch(row++, 1);
        }
        grid->setColumnStretch(column, 1);
    };
    addColumn(0, tr("Old labels"), comparison.oldRun, comparison.oldLabels);
    addColumn(1, tr("New labels"), comparison.newRun, comparison.newLabels);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(
        tr("Old: %1. New: %2. Scored on %3.\nCorrections change the task, so compare scores "
           "within a column only. Class counts stand in brackets.")
            .arg(runTitle(comparison.oldRun, catalog), runTitle(comparison.newRun, catalog), qs(comparison.split))));
    layout->addLayout(grid, 1);
    addButtons(this);
    resize(1140, 640);
}

} // namespace rfs::ui
