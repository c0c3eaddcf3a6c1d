#include "tests/support/harness.h"
#include "ui/session/job_queue.h"

#include <QTest>

using namespace rfs;

class JobQueueTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void deliversNothingToAnOwnerThatIsGone()
    {
        ui::JobQueue jobs(nullptr);
        auto gone = std::make_unique<QObject>();
        QString heard;
        for (const QObject* owner : std::initializer_list<const QObject*>{gone.get(), this}) {
            jobs.addFor(
                owner, [&heard](const Work& /*work*/) { return [&heard] { heard += "result "; }; },
                [&heard] { heard += "end"; });
        }
        gone.reset();
        QTRY_VERIFY(!jobs.isBusy());
        QCOMPARE(heard, "result end");
    }
};

REFSCOPE_TEST(JobQueueTest)
#include "job_queue_test.moc"
