#pragma once

#include "ui/session/job_queue.h"
#include "ui/session/mention_selection.h"
#include "ui/session/messages.h"
#include "ui/session/open_project.h"
#include "ui/session/runs.h"
#include "ui/session/training_jobs.h"

#include <tuple>

namespace rfs::ui {

/// A Session holds the objects that the views share. Views talk to these, never to each other.
///
/// The runs and the selection connect to the project before any view does, and the selection to the runs. A view that
/// hears of a new project or another run therefore finds them all up to date.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Catalog& catalog);
    ~Session() override;

    [[nodiscard]] const Catalog& catalog() const { return m_catalog; }
    [[nodiscard]] Messages& messages() const { return *m_messages; }
    /// This queue is for the long work that the status bar shows.
    [[nodiscard]] JobQueue& jobs() const { return *m_jobs; }
    [[nodiscard]] OpenProject& project() const { return *m_project; }
    [[nodiscard]] Runs& runs() const { return *m_runs; }
    [[nodiscard]] MentionSelection& selection() const { return *m_selection; }
    [[nodiscard]] TrainingJobs& training() const { return *m_training; }

private:
    const Catalog& m_catalog;
    Messages* m_messages;
    JobQueue* m_jobs;
    OpenProject* m_project;
    Runs* m_runs;
    MentionSelection* m_selection;
    TrainingJobs* m_training;
};

/// Connects several signals, of whichever of the session's objects, to one slot.
template <typename Receiver, typename Slot, typename... Senders>
void connectEach(const Session& session, const Receiver* receiver, const Slot& slot, void (Senders::*... changes)())
{
    const std::tuple senders(&session.project(), &session.runs(), &session.selection(), &session.training());
    (QObject::connect(std::get<Senders*>(senders), changes, receiver, slot), ...);
}

} // namespace rfs::ui
