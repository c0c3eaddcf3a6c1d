#include "app/catalog.h"
#include "core/annotation/export.h"
#include "core/base/random.h"
#include "tests/support/file_server.h"
#include "tests/support/harness.h"

#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

using namespace rfs;

namespace {

constexpr int kKills = 50; // For each of the four kinds of work.

/// Repeats some work in child processes, and kills each at a random moment within its first two rounds or so.
class Killer {
public:
    /// `work` gets the number of the round, which counts on across children.
    explicit Killer(std::function<void(int)> work) : m_work(std::move(work)) {}

    /// Returns how many rounds the child acknowledged, and -1 if it ended by itself.
    int killOnce(int firstRound)
    {
        std::array<int, 2> pipeEnds{};
        const pid_t child = pipe(pipeEnds.data()) == 0 ? fork() : -1;
        if (child < 0) {
            return -1;
        }
        if (child == 0) {
            // A thread of its own has an event loop of its own, which does not answer for the parent's server.
            std::thread([&] { repeat(firstRound, pipeEnds[1]); }).join();
        }
        close(pipeEnds[1]);
        const double wait = m_random.uniform() * m_reach;
        for (const Stopwatch watch; watch.seconds() < wait;
             std::this_thread::sleep_for(std::chrono::microseconds(100))) {
            QCoreApplication::processEvents();
        }
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        std::array<char, 1 << 16> buffer{};
        const auto rounds = static_cast<int>(read(pipeEnds[0], buffer.data(), buffer.size()));
        close(pipeEnds[0]);
        m_reach *= rounds == 0 ? 1.25 : 0.85; // Finds the length of a round, on any machine.
        return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL ? rounds : -1;
    }

private:
    [[noreturn]] void repeat(int round, int acknowledgements) const
    {
        try {
            do {
                m_work(round++);
            } while (write(acknowledgements, "x", 1) == 1);
        } catch (const std::exception& error) {
            qWarning("%s", error.what());
        }
        _exit(1);
    }

    std::function<void(int)> m_work;
    Random m_random{1};
    double m_reach = 0.05;
};

std::vector<Path> visibleIn(const Path& folder)
{
    std::vector<Path> paths;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (!entry.path().filename().string().starts_with('.')) {
            paths.push_back(entry.path());
        }
    }
    return paths;
}

Workspace smallProject()
{
    return test::newProject(test::demo().corpus().folder / "dev");
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Every third round is an undo, and each of the others labels 100 mentions with the form that its number gives.
    void duringReview()
    {
        const Workspace workspace = smallProject();
        std::optional<DecisionLog> log;
        Killer killer([&](int round) {
            log = log ? log : workspace.log();
            std::vector<Choice> choices(100);
            std::ranges::generate(choices, [&, mention = 0]() mutable {
                return Choice{mention++, Verdict::Label, round % 4};
            });
            round % 3 == 2 ? log->undo("tester") : log->decide(choices, {"tester"});
        });
        int stored = 0;
        for (int kills = 0; kills < kKills; ++kills) {
            const int rounds = killer.killOnce(stored);
            QCOMPARE_GE(rounds, 0);
            const Workspace reopened = test::reopen(workspace);
            const int acknowledged = std::exchange(stored, sizeOf(reopened.log().batches())) + rounds;
            QVERIFY(stored == acknowledged || stored == acknowledged + 1);
            const int inEffect = stored % 3 == 0 ? stored - 3 : stored - 1;
            for (int mention = 0; mention < 100; ++mention) {
                QCOMPARE(reopened.data().form(mention), stored == 0 ? workspace.data().form(mention) : inEffect % 4);
            }
        }
        QCOMPARE_GT(stored, 10);
    }

    void duringTraining()
    {
        Workspace workspace = smallProject();
        workspace.decide({{0, Verdict::Label, 3}}, {"tester"});
        Killer killer([&](int /*round*/) {
            std::ignore =
                workspace.train({.model = "c-rnn", .settings = {{"epochs", "1"}, {"size", "8"}}}, test::work(1));
        });
        int whole = 0;
        for (int kills = 0; kills < kKills; ++kills) {
            const int rounds = killer.killOnce(0);
            const Workspace reopened = test::reopen(workspace);
            QCOMPARE(reopened.data().form(0), 3);
            const RunStore store = reopened.project().runs();
            const RunStore::Listing listing = store.list();
            QVERIFY(listing.problems.empty() && rounds >= 0);
            QVERIFY(sizeOf(listing.runs) == rounds || sizeOf(listing.runs) == rounds + 1);
            for (const RunInfo& run : listing.runs) {
                const Matrix again =
                    reopened.loadModel(run)->predict(reopened.data().dataset(Selection::Paper).inputs(), test::work(1));
                QCOMPARE_LT(test::largestDifference(again, store.load(run, reopened.data()).probabilities), 1e-5F);
                store.remove(run);
                ++whole;
            }
        }
        QCOMPARE_GT(whole, 10);
    }

    void duringExport()
    {
        Workspace workspace = smallProject();
        workspace.decide({{0, Verdict::Label, 3}, {workspace.data().size() - 1, Verdict::Label, 3}}, {"tester"});
        const Path folder = test::scratch("exports").parent_path();
        Killer killer([&](int round) {
            exportCorpus(workspace.data(), standardCatalog().formatOf(workspace.data().corpus()),
                         folder / std::to_string(round), test::work().progress);
        });
        int whole = 0;
        for (int kills = 0; kills < kKills; ++kills) {
            const int rounds = killer.killOnce(0);
            const std::vector<Path> exports = visibleIn(folder);
            QVERIFY(rounds >= 0 && (sizeOf(exports) == rounds || sizeOf(exports) == rounds + 1));
            for (const Path& one : exports) {
                QCOMPARE(test::load(one).forms(), test::reopen(workspace).data().forms());
                std::filesystem::remove_all(one);
                ++whole;
            }
        }
        QCOMPARE_GT(whole, 10);
    }

    /// Each child takes up what the last one left, by turns in a new folder and in one that is there already.
    void duringDownload()
    {
        const test::FileServer server(test::sourceFolder());
        const Download download = test::demoDownload();
        const Path folder = test::scratch("downloads").parent_path();
        const auto placeOf = [&](int round) { return folder / std::to_string(round); };
        Killer killer([&](int round) {
            createFolder(round % 2 == 0 ? folder : placeOf(round));
            std::ignore = fetch(download, placeOf(round), server.url(), test::work().progress);
        });
        int whole = 0;
        for (int kills = 0; kills < kKills; ++kills) {
            const int rounds = killer.killOnce(whole);
            QCOMPARE_GE(rounds, 0);
            for (const int last = whole + rounds; whole < last; ++whole) {
                QCOMPARE(test::load(placeOf(whole)).corpus().checksum(), test::demo().corpus().checksum());
            }
            const Problem refusal = test::problemOf([&] {
                const LabelledCorpus data = test::load(placeOf(whole));
                QVERIFY(data.corpus().checksum() == test::demo().corpus().checksum() ||
                        joined(data.corpus().notices(), " ").find("has not finished") != std::string::npos);
            });
            QVERIFY(contains(std::array{"none", "not-found", "no-files"}, refusal.kind));
        }
        QCOMPARE_GT(whole, 10);
    }
};

REFSCOPE_TEST(KillTest)
#include "kill_test.moc"
