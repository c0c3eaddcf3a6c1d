#include "ui/review/queue_source.h"

#include "core/base/containers.h"
#include "core/workflows/ranking.h"

#include <utility>

namespace rfs::ui {

QueueSource::QueueSource(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_jobs(new JobQueue(this))
{
    const auto forget = [this] {
        m_jobs->cancel();
        m_unlabelled = {};
        m_others = {};
        m_newRanking.reset();
    };
    connectEach(session, this, forget, &OpenProject::closing, &OpenProject::guidelineChanged);
    connect(&session.runs(), &Runs::listChanged, this, [this] {
        // The old builder serves until the new one is there, so that the user keeps their place in the queue.
        if (std::exchange(m_unlabelled.isStarted, false)) {
            Q_EMIT changed();
        }
    });
    connect(m_jobs, &JobQueue::failed, &session.messages(), &Messages::failed);
    connect(m_jobs, &JobQueue::busyChanged, this, [this](bool busy) {
        if (!busy) {
            Q_EMIT changed();
        }
    });
}

void QueueSource::prepare(Preparation& preparation, const std::vector<QueueKind>& kinds)
{
    preparation.isStarted = true;
    m_jobs->add([&preparation, kinds, workspace = m_session.project().workspace()](const Work& /*work*/) {
        const auto builder = std::make_shared<QueueBuilder>(workspace, kinds);
        if (auto cached = contains(kinds, QueueKind::Model) ? cachedRanking(workspace) : std::nullopt) {
            builder->setRanking(std::move(cached->probabilities));
        }
        return [&preparation, builder] { preparation.builder = builder; };
    });
}

void QueueSource::rank()
{
    m_isRanking = true;
    const auto task = [this, workspace = m_session.project().workspace()](const Work& work) {
        return [this, ranking = std::make_shared<Matrix>(rankMentions(workspace, 1, work).probabilities)] {
            m_newRanking = ranking;
        };
    };
    m_session.jobs().add(task, [this] {
        m_isRanking = false;
        Q_EMIT changed();
    });
}

std::shared_ptr<const Queue> QueueSource::build(QueueKind kind)
{
    const bool isUnlabelled = kind == QueueKind::Unlabelled;
    Preparation& preparation = isUnlabelled ? m_unlabelled : m_others;
    if (!preparation.isStarted) {
        prepare(preparation, isUnlabelled
                                 ? std::vector{kind}
                                 : std::vector{QueueKind::Guideline, QueueKind::Model, QueueKind::Faults,
                                               QueueKind::Flagged, QueueKind::Disagreements, QueueKind::Conflicts});
    }
    if (m_newRanking && m_others.builder) {
        m_others.builder->setRanking(std::move(*m_newRanking));
        m_newRanking.reset();
    }
    if (!preparation.builder || !preparation.builder->canBuild(kind)) {
        return nullptr;
    }
    return std::make_shared<const Queue>(preparation.builder->build(kind, m_session.project().workspace().log()));
}

} // namespace rfs::ui
