#pragma once

#include "core/project/workspace.h"
#include "core/review/queue.h"

namespace rfs {

/// A QueueBuilder makes the review queues, for the window and for the command line. It keeps the slow parts, which do
/// not depend on the labels, so that a queue can be built again at once after each decision.
class QueueBuilder {
public:
    /// Prepares the given kinds of queue under the project's guideline, which takes up to a second or two. The queue of
    /// unlabelled mentions suggests from the run that is the project's latest now.
    QueueBuilder(const Workspace& workspace, const std::vector<QueueKind>& kinds);

    /// The model's queue cannot be built before it has a ranking's probabilities.
    void setRanking(Matrix probabilities) { m_ranking = std::make_shared<const Matrix>(std::move(probabilities)); }
    [[nodiscard]] bool canBuild(QueueKind kind) const;
    /// Returns whether the builder knows the mentions of `data`, which it must before it builds a queue on them.
    [[nodiscard]] bool fits(const AnnotatedCorpus& data) const { return &data.corpus() == &m_data.corpus(); }
    /// Follows an edit at once. It has nothing to say of the edited mentions, for which it must be prepared again.
    void follow(const AnnotatedCorpus& data);

    /// `log` must belong to the workspace that the builder was prepared for, or to a copy of it.
    [[nodiscard]] Queue build(QueueKind kind, const DecisionLog& log) const;

private:
    std::vector<QueueKind> m_kinds;
    AnnotatedCorpus m_data;
    std::optional<Rulings> m_rulings;
    std::optional<FaultFinder> m_faults;
    std::vector<Repair> m_repairs;
    std::optional<Run> m_latestRun;
    std::shared_ptr<const Matrix> m_ranking;
};

/// Prepares and builds one queue. For the model's queue, it first ranks the mentions with `seed`.
[[nodiscard]] Queue buildQueue(const Workspace& workspace, QueueKind kind, int seed, const Work& work);

} // namespace rfs
