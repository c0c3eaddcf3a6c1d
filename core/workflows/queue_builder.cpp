#include "core/workflows/queue_builder.h"

#include "core/base/containers.h"
#include "core/project/review_settings.h"
#include "core/workflows/latest_runs.h"
#include "core/workflows/ranking.h"

namespace rfs {

QueueBuilder::QueueBuilder(const Workspace& workspace, const std::vector<QueueKind>& kinds)
    : m_kinds(kinds), m_files(workspace.log().state().data)
{
    const auto needsRulings = [](QueueKind kind) {
        return kind != QueueKind::Flagged && kind != QueueKind::Disagreements && kind != QueueKind::Conflicts;
    };
    if (std::ranges::any_of(kinds, needsRulings)) {
        m_rulings.emplace(m_files.corpus(), guidelineOf(workspace.project()));
    }
    if (contains(kinds, QueueKind::Faults)) {
        m_faults.emplace(m_files.corpus());
    }
    if (contains(kinds, QueueKind::Unlabelled)) {
        m_latestRun = latestRun(workspace);
    }
}

bool QueueBuilder::canBuild(QueueKind kind) const
{
    return contains(m_kinds, kind) && (kind != QueueKind::Model || m_ranking);
}

Queue QueueBuilder::build(QueueKind kind, const DecisionLog& log) const
{
    if (!canBuild(kind)) {
        throw std::logic_error("The queue has not been prepared");
    }
    const ReviewState& state = log.state();
    switch (kind) {
    case QueueKind::Model:
        return modelQueue(state, *m_ranking, *m_rulings);
    case QueueKind::Faults:
        return faultQueue(state, *m_faults, *m_rulings);
    case QueueKind::Conflicts:
        return conflictQueue(state);
    case QueueKind::Flagged:
        return flaggedQueue(state);
    case QueueKind::Disagreements:
        return disagreementQueue(state, agreements(state, log.batches()));
    case QueueKind::Unlabelled:
        return unlabelledQueue(state, *m_rulings, m_latestRun ? &*m_latestRun : nullptr);
    case QueueKind::Guideline:
        break;
    }
    return guidelineQueue(state, *m_rulings);
}

Queue buildQueue(const Workspace& workspace, QueueKind kind, int seed, const Work& work)
{
    QueueBuilder builder(workspace, {kind});
    if (kind == QueueKind::Model) {
        builder.setRanking(rankMentions(workspace, seed, work).probabilities);
    }
    return builder.build(kind, workspace.log());
}

} // namespace rfs
