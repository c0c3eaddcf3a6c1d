#include "ui/session/session.h"

namespace rfs::ui {

Session::Session(const Catalog& catalog)
    : m_catalog(catalog), m_messages(new Messages(this)), m_jobs(new JobQueue(this)),
      m_project(new OpenProject(catalog, *m_jobs, *m_messages, this)),
      m_runs(new Runs(*m_project, *m_jobs, *m_messages, this)),
      m_selection(new MentionSelection(*m_project, *m_runs, *m_messages, this)),
      m_training(new TrainingJobs(*m_project, *m_runs, *m_jobs, *m_messages, this))
{
    connect(m_jobs, &JobQueue::failed, m_messages, &Messages::failed);
}

Session::~Session()
{
    delete m_jobs; // Before the objects that a running job reads.
}

} // namespace rfs::ui
