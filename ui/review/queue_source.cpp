#include "ui/review/queue_source.h"

#include "core/project/review_settings.h"
#include "core/workflows/ranking.h"

namespace rfs::ui {

QueueSource::QueueSource(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_jobs(new JobQueue(this))
{
    const auto forget = [this] {
        m_jobs->cancel();
        m_prepared = false;
        m_material.reset();
        m_probabilities.reset();
    };
    connect(&session, &Session::closing, this, forget);
    connect(&session, &Session::guidelineChanged, this, forget);
    connect(m_jobs, &JobQueue::failed, &session, &Session::failed);
}

void QueueSource::prepare()
{
    m_prepared = true;
    m_jobs->add([this, workspace = m_session.workspace()](const Work& /*work*/) {
        const Corpus& corpus = workspace.data().corpus();
        const auto material = std::make_shared<const Material>(
            Material{workspace.data(), Rulings(corpus, guidelineOf(workspace.project())), FaultFinder(corpus)});
        auto cached = cachedRanking(workspace);
        return [this, material,
                probabilities = cached ? std::make_shared<const Matrix>(std::move(cached->probabilities)) : nullptr] {
            m_material = material;
            m_probabilities = probabilities;
            Q_EMIT ready();
        };
    });
}

void QueueSource::rank()
{
    m_ranking = true;
    const auto task = [this, workspace = m_session.workspace()](const Work& work) {
        return [this, probabilities = std::make_shared<const Matrix>(rankMentions(workspace, 1, work).probabilities)] {
            m_probabilities = probabilities;
        };
    };
    m_session.jobs().add(task, [this] {
        m_ranking = false;
        Q_EMIT ready();
    });
}

std::shared_ptr<const Queue> QueueSource::build(QueueKind kind)
{
    if (!m_prepared) {
        prepare();
    }
    if (!m_material || (kind == QueueKind::Model && !m_probabilities)) {
        return nullptr;
    }
    const DecisionLog& log = m_session.workspace().log();
    switch (kind) {
    case QueueKind::Model:
        return std::make_shared<Queue>(modelQueue(log.state(), *m_probabilities, m_material->rulings));
    case QueueKind::Faults:
        return std::make_shared<Queue>(faultQueue(log.state(), m_material->finder, m_material->rulings));
    case QueueKind::Flagged:
        return std::make_shared<Queue>(flaggedQueue(log.state()));
    case QueueKind::Disagreements:
        return std::make_shared<Queue>(disagreementQueue(log.state(), agreements(log.state(), log.batches())));
    case QueueKind::Unlabelled:
        return std::make_shared<Queue>(unlabelledQueue(log.state(), m_material->rulings, m_session.run()));
    case QueueKind::Guideline:
        break;
    }
    return std::make_shared<Queue>(guidelineQueue(log.state(), m_material->rulings));
}

} // namespace rfs::ui
