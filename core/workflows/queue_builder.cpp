#include "core/workflows/queue_builder.h"

#include "core/base/containers.h"
#include "core/project/review_settings.h"
#include "core/workflows/latest_runs.h"
#include "core/workflows/ranking.h"

namespace rfs {

QueueBuilder::QueueBuilder(const Workspace& workspace, const std::vector<QueueKind>& kinds)
    : m_kinds(kinds), m_data(workspace.log().state().data)
{
    const auto needsRulings = [](QueueKind kind) {
        return kind != QueueKind::Flagged && kind != QueueKind::Disagreements && kind != QueueKind::Conflicts &&
               kind != QueueKind::Repairs;
    };
    if (std::ranges::any_of(kinds, needsRulings)) {
        m_rulings.emplace(m_data.corpus(), guidelineOf(workspace.project()));
    }
    if (contains(kinds, QueueKind::Faults)) {
        m_faults.emplace(m_data.corpus());
    }
    if (contains(kinds, QueueKind::Repairs)) {
        m_repairs = findRepairs(m_data);
    }
    if (contains(kinds, QueueKind::Unlabelled)) {
        m_latestRun = latestRun(workspace);
    }
}

bool QueueBuilder::canBuild(QueueKind kind) const
{
    return contains(m_kinds, kind) && (kind != QueueKind::Model || m_ranking);
}

void QueueBuilder::follow(const AnnotatedCorpus& data)
{
    if (fits(data)) {
        return;
    }
    const Corpus& before = m_data.corpus();
    const Corpus& now = data.corpus();
    std::vector<int> later = renumbering(before, now);
    std::vector<int> earlier(now.mentions.size(), -1);
    for (int old = 0; old < sizeOf(later); ++old) {
        const int mention = later[old];
        const bool isAsBefore = mention >= 0 && (before.documentOf(old).tokens == now.documentOf(mention).tokens ||
                                                 (before.mentions[old].span == now.mentions[mention].span &&
                                                  before.mentions[old].entity == now.mentions[mention].entity));
        if (isAsBefore) {
            earlier[mention] = old;
        } else {
            later[old] = -1;
        }
    }
    if (m_rulings) {
        m_rulings->renumber(earlier);
    }
    if (m_faults) {
        m_faults->renumber(later);
    }
    if (m_latestRun) {
        m_latestRun = m_latestRun->afterEdit(before, now);
    }
    if (m_ranking) {
        Matrix ranking(sizeOf(earlier), m_ranking->columns());
        for (int mention = 0; mention < sizeOf(earlier); ++mention) {
            if (earlier[mention] >= 0) {
                std::ranges::copy(m_ranking->row(earlier[mention]), ranking[mention]);
            }
        }
        setRanking(std::move(ranking));
    }
    m_repairs = repairsAfterEdit(std::move(m_repairs), before, now);
    m_data = data;
}

Queue QueueBuilder::build(QueueKind kind, const DecisionLog& log) const
{
    if (!canBuild(kind) || !fits(log.state().data)) {
        throw std::logic_error("The queue has not been prepared");
    }
    const ReviewState& state = log.state();
    switch (kind) {
    case QueueKind::Model:
        return modelQueue(state, *m_ranking, *m_rulings);
    case QueueKind::Faults:
        return faultQueue(state, *m_faults, *m_rulings);
    case QueueKind::Repairs:
        return repairQueue(state, m_repairs);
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
