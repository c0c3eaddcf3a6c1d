#include "ui/experiments/cost_check.h"

#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"

#include <QWidget>

namespace rfs::ui {

void checkCostThen(Session& session, QWidget* window, const std::function<std::string(const Work&)>& estimate,
                   const std::function<void()>& start)
{
    auto* jobs = new JobQueue(window);
    QObject::connect(jobs, &JobQueue::failed, &session.messages(), &Messages::failed);
    QObject::connect(&session.project(), &OpenProject::closing, jobs, &JobQueue::cancel);
    jobs->add(
        [=](const Work& work) {
            return [=, cost = estimate(work)] {
                cost.empty() ? start() : confirm(window, qs(cost), QObject::tr("Start"), start);
            };
        },
        [jobs] { jobs->deleteLater(); });
}

} // namespace rfs::ui
