#include "ui/experiments/job_list.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <QPushButton>

namespace rfs::ui {

JobList::JobList(JobQueue& jobs)
{
    auto* list = new QListWidget;
    list->setObjectName("jobList");
    list->setAccessibleName(tr("Job queue"));
    list->setFixedHeight(3 * fontMetrics().height() + 10);
    auto* remove = new QPushButton(tr("Cancel this job"));
    remove->setObjectName("removeJob");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(list, 1);
    layout->addWidget(remove, 0, Qt::AlignTop);
    hide();

    connect(&jobs, &JobQueue::changed, this, [this, list, &jobs] {
        list->clear();
        for (const QString& title : jobs.titles()) {
            list->addItem((list->count() == 0 ? tr("Running: %1") : tr("Waiting: %1")).arg(title));
        }
        list->setCurrentRow(list->count() - 1);
        setVisible(list->count() > 1);
    });
    connect(remove, &QPushButton::clicked, this, [list, &jobs] { jobs.cancelAt(list->currentRow()); });
}

} // namespace rfs::ui
