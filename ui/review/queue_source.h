#pragma once

#include "core/workflows/queue_builder.h"
#include "ui/session/session.h"

namespace rfs::ui {

/// A QueueSource prepares the review's QueueBuilders in a job, and prepares them again when the project, its guideline
/// or its runs change.
class QueueSource : public QObject {
    Q_OBJECT

public:
    QueueSource(Session& session, QObject* parent);

    /// Returns null until changed() has come, and for the model's queue until the mentions are ranked.
    [[nodiscard]] std::shared_ptr<const Queue> build(QueueKind kind);
    /// Ranks the mentions under the labels in effect.
    void rank();
    [[nodiscard]] bool isWorking() const { return m_isRanking || m_jobs->isBusy(); }

Q_SIGNALS:
    /// build() may now give another answer.
    void changed();

private:
    struct Preparation {
        bool isStarted = false;
        std::shared_ptr<QueueBuilder> builder;
    };
    void prepare(Preparation& preparation, const std::vector<QueueKind>& kinds);

    Session& m_session;
    JobQueue* m_jobs;
    /// The unlabelled mentions have their own, so that a new or damaged run does not hold up the other queues.
    Preparation m_unlabelled;
    Preparation m_others;
    bool m_isRanking = false;
    std::shared_ptr<Matrix> m_newRanking; ///< It waits here until there is a builder to take it.
};

} // namespace rfs::ui
