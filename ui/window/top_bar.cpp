#include "ui/window/top_bar.h"

#include "ui/shared/icons.h"
#include "ui/shared/layouts.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"
#include "ui/shared/style.h"
#include "ui/window/project_title.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <Qt>

namespace rfs::ui {

TopBar::TopBar(Session& session, const QList<QAction*>& tools) : QToolBar(tr("Tool bar"))
{
    setObjectName("toolBar");
    setMovable(false);
    setIconSize({16, 16});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* title = new ShortLabel;
    title->setObjectName("projectTitle");
    title->setFont(headingFont(font(), 1.1));
    title->setContentsMargins(kSpacing, 0, kSpacing, 0);
    addWidget(title);
    connect(&session.project(), &OpenProject::opened, title,
            [title, &session] { title->setFullText(projectTitle(session.project().workspace().project())); });
    addRunChoice(session);
    addActions(tools);
}

void TopBar::addRunChoice(Session& session)
{
    auto* runs = new QComboBox;
    runs->setObjectName("runChoice");
    runs->setAccessibleName(tr("Run"));
    runs->setPlaceholderText(tr("No run yet"));
    runs->setMinimumContentsLength(16);
    runs->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    runs->setMaximumWidth(52 * fontMetrics().horizontalAdvance('x'));
    runs->setEnabled(false);
    addWidget(new QLabel(tr("Run")));
    addWidget(runs);
    QAction* retrain = addAction(iconNamed("exclamation-triangle"), {}, &session.training(), &TrainingJobs::retrain);
    retrain->setVisible(false);

    const auto update = [=, &session] {
        runs->clear();
        for (const RunInfo& run : session.runs().all()) {
            const QString title = runTitle(run, session.catalog());
            runs->insertItem(0, run.isStale(session.project().data()) ? tr("%1 (stale)").arg(title) : title,
                             qs(run.id));
            const auto type = std::ranges::find(session.catalog().models, run.request.model, &ModelType::name);
            runs->setItemData(
                0, plainTip(type == session.catalog().models.end() ? title : title + "\n" + qs(type->description)),
                Qt::ToolTipRole);
        }
        const Run* run = session.runs().selected();
        runs->setCurrentIndex(runs->findData(qs(session.runs().chosenId())));
        runs->setEnabled(runs->count() > 0);
        runs->setToolTip(runs->currentData(Qt::ToolTipRole).toString());
        retrain->setText(run != nullptr && run->info.hasOtherTexts(session.project().data())
                             ? tr("Texts changed: retrain")
                             : tr("Labels changed: retrain"));
        retrain->setVisible(session.training().canRetrain() && run->info.isStale(session.project().data()) &&
                            !session.training().current());
    };
    connectEach(session, this, update, &OpenProject::opened, &Runs::listChanged, &Runs::selectedChanged,
                &OpenProject::labelsChanged, &TrainingJobs::trainingChanged, &Runs::loadingAbandoned);
    connect(runs, &QComboBox::activated, this,
            [=, &session] { session.runs().select(runs->currentData().toString().toStdString()); });
}

} // namespace rfs::ui
