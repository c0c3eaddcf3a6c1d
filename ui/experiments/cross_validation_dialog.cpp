#include "ui/experiments/cross_validation_dialog.h"

#include "core/learning/cross_validation.h"
#include "ui/figures/confusion_plot.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"

#include <QDialog>
#include <QLabel>
#include <QVBoxLayout>
#include <QWidget>
#include <Qt>

namespace rfs::ui {

namespace {

void showFolds(const QString& model, const FoldScores& result, QWidget* window)
{
    auto* dialog = new QDialog(window);
    dialog->setWindowTitle(QObject::tr("Cross-validation of %1").arg(model));
    QStringList accuracies;
    for (const Scores& fold : result.folds) {
        accuracies << scoreText(fold.accuracy(), 1);
    }
    QLabel* summary = plainLabel(QObject::tr("Accuracy %1, macro-F1 %2 on %3 training mentions, each predicted by a "
                                             "model that never saw its text.\nThe folds' accuracies: %4.")
                                     .arg(scoreText(result.pooled.accuracy()), scoreText(result.pooled.macro().f1),
                                          countText(result.pooled.total()), accuracies.join(", ")));
    summary->setObjectName("foldScores");
    summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* plot = new ConfusionPlot;
    plot->setAccessibleName(QObject::tr("Confusion matrix"));
    plot->display(dialog->windowTitle(), result.pooled, ConfusionPlot::Cells::Counts);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(summary);
    layout->addWidget(plot, 1);
    addButtons(dialog);
    dialog->resize(640, 380);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
}

} // namespace

void crossValidate(Session& session, const RunRequest& request, QWidget* window)
{
    session.jobs().addUserJob(
        QObject::tr("Cross-validate %1").arg(qs(request.model)),
        [=, workspace = session.project().workspace()](const Work& work) {
            return [=, result = crossValidateRun(workspace.data(), workspace.catalog().model(request.model), request,
                                                 10, work, workspace.project().storage())] {
                showFolds(qs(request.model), result, window);
            };
        });
}

} // namespace rfs::ui
