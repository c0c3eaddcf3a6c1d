#include "ui/window/run_bar.h"

#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <Qt>

namespace rfs::ui {

RunBar::RunBar(Session& session, const QList<QList<QAction*>>& groups) : QToolBar(tr("Tool bar"))
{
    setObjectName("toolBar");
    setMovable(false);
    for (const QList<QAction*>& group : groups) {
        addActions(group);
        addSeparator();
    }
    auto* runs = new QComboBox;
    runs->setObjectName("runChoice");
    runs->setAccessibleName(tr("Run"));
    runs->setPlaceholderText(tr("No run yet"));
    runs->setMinimumContentsLength(24);
    runs->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    runs->setMaximumWidth(400);
    runs->setEnabled(false);
    addWidget(new QLabel(tr(" Run: ")));
    addWidget(runs);
    QAction* retrain = addAction(tr("⚠ Labels changed: retrain"), &session.training(), &TrainingJobs::retrain);
    retrain->setVisible(false);

    const auto update = [=, &session] {
        runs->clear();
        for (const RunInfo& run : session.runs().all()) {
            runs->insertItem(
                0, runTitle(run, session.catalog()) + (run.isStale(session.project().data()) ? tr(" (stale)") : ""),
                qs(run.id));
            const auto type = std::ranges::find(session.catalog().models, run.request.model, &ModelType::name);
            runs->setItemData(0, plainTip(type == session.catalog().models.end() ? qs(run.id) : qs(type->description)),
                              Qt::ToolTipRole);
        }
        const Run* run = session.runs().selected();
        runs->setCurrentIndex(runs->findData(qs(session.runs().chosenId())));
        runs->setEnabled(runs->count() > 0);
        runs->setToolTip(runs->currentData(Qt::ToolTipRole).toString());
        retrain->setText(run != nullptr && run->info.hasOtherTexts(session.project().data())
                             ? tr("⚠ Texts changed: retrain")
                             : tr("⚠ Labels changed: retrain"));
        retrain->setVisible(session.training().canRetrain() && run->info.isStale(session.project().data()) &&
                            !session.training().current());
    };
    connectEach(session, this, update, &OpenProject::opened, &Runs::listChanged, &Runs::selectedChanged,
                &OpenProject::labelsChanged, &TrainingJobs::trainingChanged, &Runs::loadingAbandoned);
    connect(runs, &QComboBox::activated, this,
            [=, &session] { session.runs().select(runs->currentData().toString().toStdString()); });
}

} // namespace rfs::ui
