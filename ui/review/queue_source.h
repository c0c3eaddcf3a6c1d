#pragma once

#include "core/review/queue.h"
#include "ui/session/session.h"

namespace rfs::ui {

/// Keeps what the queues are made from, so that a queue can be built again at once after each decision.
class QueueSource : public QObject {
    Q_OBJECT

public:
    QueueSource(Session& session, QObject* parent);

    /// Null until ready() has come, and for the model's queue until the mentions are ranked.
    [[nodiscard]] std::shared_ptr<const Queue> build(QueueKind kind);
    /// Ranks the mentions under the labels in effect.
    void rank();
    [[nodiscard]] bool isWorking() const { return m_ranking || m_jobs->isBusy(); }

Q_SIGNALS:
    void ready();

private:
    struct Material {
        LabelledCorpus data; ///< Keeps the corpus alive for the finder.
        Rulings rulings;
        FaultFinder finder;
    };
    void prepare();

    Session& m_session;
    JobQueue* m_jobs;
    bool m_prepared = false;
    bool m_ranking = false;
    std::shared_ptr<const Material> m_material;
    std::shared_ptr<const Matrix> m_probabilities;
};

} // namespace rfs::ui
