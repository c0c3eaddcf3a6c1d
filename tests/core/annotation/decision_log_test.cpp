#include "core/base/random.h"
#include "core/review/queue.h"
#include "tests/support/harness.h"

#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

using namespace rfs;

namespace {

std::vector<Choice> labelRange(int first, int count, int form)
{
    std::vector<Choice> choices;
    for (int mention = first; mention < first + count; ++mention) {
        choices.push_back({mention, Verdict::Label, form});
    }
    return choices;
}

} // namespace

class DecisionLogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recordsWhoWhenAndWhy()
    {
        Workspace workspace = test::newProject(test::demo().corpus().location);
        const std::string reason = "it's \"odd\"'); DROP TABLE decisions; --\n<b>é";
        QCOMPARE(workspace.decide({{0, Verdict::Label, 2}}, {"O'Neill", reason}).changed, 1);
        const DecisionBatch batch = test::reopen(workspace).log().batches().at(0)->batch;
        QCOMPARE(batch.author, "O'Neill");
        QCOMPARE(batch.reason, reason);
        QVERIFY(QDateTime::fromString(batch.time.c_str(), Qt::ISODateWithMs).isValid());
        QCOMPARE(batch.decisions.at(0).oldForm, "name");
        QCOMPARE(batch.decisions.at(0).newForm, "pronoun");
    }

    /// Two logs on one project take turns at random, against a plain stack of label vectors.
    void undoesAndRedoesLikeAStack()
    {
        const Workspace workspace = test::newProject(test::demo().corpus().location);
        std::array logs{workspace.log(), workspace.log()};
        std::vector<std::vector<int>> states{workspace.data().forms()};
        int now = 0;
        Random random(11);
        for (int step = 0; step < 120; ++step) {
            DecisionLog& log = logs[random.below(2)];
            if (random.below(4) == 0) {
                log = DecisionLog(workspace.project().databaseFile(), workspace.data()); // A restart.
            }
            if (const int action = random.below(5); action < 2) {
                const std::vector<Choice> choices = labelRange(random.below(50), 1 + random.below(50), random.below(4));
                log.decide(choices, {"tester"});
                states.resize(++now);
                states.push_back(states.back());
                for (const Choice& choice : choices) {
                    states.back()[choice.mention] = choice.form;
                }
            } else if (action < 4) {
                QCOMPARE(log.undo("tester").mentions > 0, now > 0);
                now = std::max(0, now - 1);
            } else {
                log.redo("tester");
                now = std::min(sizeOf(states) - 1, now + 1);
            }
            QCOMPARE(log.state().data.forms(), states[now]);
            QCOMPARE(log.state().data.revision() == workspace.data().revision(), states[now] == states[0]);
        }
    }

    void undoesAnOldDecisionAndKeepsLaterOnes()
    {
        Workspace workspace = test::newProject(test::demo().corpus().location);
        DecisionLog log = workspace.log();
        log.decide(labelRange(0, 2, 3), {"tester"});
        log.decide(labelRange(1, 1, 2), {"tester"});
        const std::string slip = log.batches()[0]->batch.uuid.substr(0, 8);
        QCOMPARE(log.undo("tester", slip).changed, 1);
        QCOMPARE(gather(test::reopen(workspace).data().forms(), {0, 1}), (std::vector{test::demo().form(0), 2}));
        QCOMPARE(test::problemOf([&] { log.undo("tester", slip); }).kind, "unknown-decision");
        log.redo("tester");
        QCOMPARE(gather(log.state().data.forms(), {0, 1}), (std::vector{3, 2}));
    }

    void losesNothingAcknowledgedWhenKilled()
    {
        const Workspace workspace = test::newProject(test::demo().corpus().location);
        Random random(2);
        int stored = 0;
        for (int round = 0; round < 25; ++round) {
            std::array<int, 2> acknowledgements{};
            QCOMPARE(pipe(acknowledgements.data()), 0);
            const pid_t child = fork();
            if (child == 0) {
                DecisionLog log(workspace.project().databaseFile(), workspace.data());
                for (int number = stored;; ++number) {
                    log.decide(labelRange(0, 200, number % 4), {"tester"});
                    if (write(acknowledgements[1], "x", 1) != 1) {
                        _exit(1);
                    }
                }
            }
            close(acknowledgements[1]);
            std::array<char, 4096> buffer{};
            QCOMPARE(read(acknowledgements[0], buffer.data(), 1), 1);
            std::this_thread::sleep_for(std::chrono::microseconds(random.below(15'000)));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            const int acknowledged =
                stored + 1 + static_cast<int>(read(acknowledgements[0], buffer.data(), buffer.size()));
            close(acknowledgements[0]);

            const DecisionLog log(workspace.project().databaseFile(), workspace.data());
            stored = sizeOf(log.batches());
            QVERIFY(stored == acknowledged || stored == acknowledged + 1);
            QCOMPARE(sizeOf(log.batches().back()->origins), 200);
            QCOMPARE(log.state().data.form(199), (stored - 1) % 4);
        }
    }

    void listsDecisionsThatNoLongerFit()
    {
        const Path corpus = test::copyOf(test::demo().corpus().location);
        Workspace workspace = test::newProject(corpus);
        const auto at = [](const Workspace& in, const char* id) { return in.data().corpus().requireMention(id); };
        workspace.decide({{at(workspace, "test/City.xml#Id1/Id1/3"), Verdict::Label, 3},
                          {at(workspace, "test/City.xml#Id1/Id1/5"), Verdict::Label, 3},
                          {at(workspace, "dev/City.xml#Id1/Id1/1"), Verdict::Label, 3}},
                         {"tester"});
        const std::string original = readFile(corpus / "test/City.xml");
        writeFile(corpus / "test/City.xml", replaced(original, ">It<", ">She<"));
        std::filesystem::remove(corpus / "dev/City.xml");

        const Workspace changed = test::reopen(workspace);
        QCOMPARE(changed.data().form(at(changed, "test/City.xml#Id1/Id1/3")), 2);
        QCOMPARE(changed.data().form(at(changed, "test/City.xml#Id1/Id1/5")), 3);
        const std::vector<Problem> problems = changed.log().state().problems();
        QCOMPARE(sizeOf(problems), 2);
        QVERIFY(problems[0].cause.find("Albertina. [It] also") != std::string::npos);
        QVERIFY(changed.notices().back().find("2 decisions") != std::string::npos);

        writeFile(corpus / "test/City.xml", original);
        const Workspace restored = test::reopen(workspace);
        QCOMPARE(restored.data().form(at(restored, "test/City.xml#Id1/Id1/3")), 3);
    }
};

REFSCOPE_TEST(DecisionLogTest)
#include "decision_log_test.moc"
