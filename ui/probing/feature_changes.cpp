#include "ui/probing/feature_changes.h"

namespace rfs::ui {

bool changeFeatures(Session& session, const std::function<void(const Workspace&)>& change)
{
    OpenProject& project = session.project();
    if (project.refusesChanges() || !session.messages().attempt([&] { change(project.workspace()); })) {
        return false;
    }
    if (session.training().isTraining() || !session.jobs().userJobs().isEmpty()) { // Opening would cancel them.
        Q_EMIT session.messages().announced(
            QObject::tr("The change is saved. It shows once the project is opened again, after the running job."));
        return true;
    }
    const auto goBack = [&session, folder = project.folder(), run = session.runs().chosenId(),
                         mention = session.selection().mention()] {
        if (session.project().folder() == folder && !run.empty()) {
            session.runs().select(run);
            session.selection().selectMention(std::min(mention, session.project().data().size() - 1));
        }
    };
    QObject::connect(&project, &OpenProject::opened, &session, goBack, Qt::SingleShotConnection);
    project.open(project.folder());
    return true;
}

} // namespace rfs::ui
