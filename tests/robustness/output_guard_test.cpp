#include "app/catalog.h"
#include "core/base/containers.h"
#include "core/project/backups.h"
#include "tests/support/own_texts.h"
#include "tests/support/programs.h"

#include <set>

using namespace rfs;

namespace {

Workspace decidedStories()
{
    Workspace workspace = test::newProject(test::newFile("stories.txt", test::threeStories()));
    test::relabelBefore(workspace, "baked", "name");
    std::ignore = workspace.train({.model = "lexical"}, test::work());
    return workspace;
}

} // namespace

/// No slip in a path, and no damage to the database, costs the user any work.
class OutputGuardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noCommandReplacesWhatItDidNotWrite()
    {
        const Workspace workspace = decidedStories();
        const std::string project = workspace.project().folder();
        Workspace colleague = decidedStories();
        const Path theirLog = test::newFile("theirs.jsonl", "");
        test::jsonOf({"log", colleague.project().folder(), "--out", theirLog});
        std::ignore = test::reopen(workspace);
        for (const Path& victim : {workspace.project().databaseFile(), workspace.data().corpus().location, theirLog,
                                   test::newFile("notes.html", "Mine."), colleague.project().databaseFile()}) {
            const std::string before = readFile(victim);
            for (const std::vector<std::string>& command :
                 std::vector<std::vector<std::string>>{{"log", project, "--out", victim},
                                                       {"export", project, "--changes", victim},
                                                       {"export", project, victim},
                                                       {"pack", project, victim},
                                                       {"demo", victim},
                                                       {"report", project, victim, "--run", "latest"},
                                                       {"new", victim, workspace.data().corpus().location}}) {
                const test::Exit exit = test::runProgram("refscope-cli", command);
                QVERIFY2(exit.status == 1 && readFile(victim) == before, joined(command, " ").c_str());
            }
        }
        const Path paper = test::newFile("report.tex", "My own report.");
        QCOMPARE(test::runProgram("refscope-cli", {"report", project, paper.parent_path(), "--run", "latest"}).status,
                 1);
        QCOMPARE(test::runProgram("refscope", {project, "--view", "confusion", "--figure", paper}).status, 1);
        QCOMPARE(readFile(paper), "My own report.");
    }

    void theDemoStaysOutOfAProjectsOwnFolders()
    {
        const Path runs =
            test::newProject(test::newFile("stories.txt", test::threeStories())).project().folder() / "runs";
        const test::Exit exit = test::runProgram("refscope-cli", {"demo", runs});
        QVERIFY2(exit.status == 1 && exit.err.contains(R"(needs "runs" for itself)"), qPrintable(exit.err));
        QVERIFY(isVacant(runs));
    }

    void anEmptyNameDoesNotReplaceTheProjectAround()
    {
        const Workspace workspace = decidedStories();
        const Path before = std::filesystem::current_path();
        std::filesystem::current_path(workspace.project().folder());
        const test::Exit exit = test::runProgram("refscope-cli", {"new", "", workspace.data().corpus().location});
        std::filesystem::current_path(before);
        QVERIFY2(exit.err.contains("There is a project here already"), qPrintable(exit.err));
        QCOMPARE(test::labelBefore(test::reopen(workspace), "baked"), "name");
    }

    void eachCommandReplacesItsOwnOutput()
    {
        const std::string project = decidedStories().project().folder();
        const Path out = test::newFile("log.jsonl", "").parent_path();
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(test::jsonOf({"log", project, "--out", out / "log.jsonl"})["batches"], Json(1 + round));
            QCOMPARE(test::jsonOf({"export", project, "--changes", out / "changes.csv"})["rows"], Json(1 + round));
            test::jsonOf({"report", project, out / "report", "--run", "latest"});
            test::jsonOf({"report", project, out / "page.html", "--run", "latest"});
            test::jsonOf({"pack", project, out / "pack.refscope"});
            for (const char* figure : {"a.pdf", "a.svg", "a.tex", "a.csv", "a.png"}) {
                const test::Exit exit = test::runProgram("refscope", {project, "--view", "confusion", "--figure",
                                                                      out / figure, "--screenshot", out / "shot.png",
                                                                      "-platform", "offscreen", "-style", "fusion"});
                QVERIFY2(exit.status == 0, qPrintable(exit.err));
            }
            test::jsonOf({"flag", project, "--mention", "stories.txt#1/1"});
        }
    }

    void aDatabaseThatIsCutShortIsRefusedAndABackupOffered()
    {
        Workspace workspace = decidedStories();
        for (int round = 0; round < kKeptBackups + 2; ++round) {
            workspace.decide({{0, Verdict::Flag}}, {"tester"});
            std::ignore = test::reopen(workspace);
        }
        const Path file = workspace.project().databaseFile();
        const std::set<Path> backups(std::filesystem::directory_iterator(file.parent_path() / "backups"), {});
        QCOMPARE(sizeOf(backups), kKeptBackups);
        const std::string whole = readFile(file);
        for (const std::size_t missing : {1, 100, 4000, 4096, 5000}) {
            writeFile(file, whole.substr(0, whole.size() - missing));
            const Problem problem = test::problemOf([&] { std::ignore = test::reopen(workspace); });
            QCOMPARE(problem.kind, "damaged-file");
            QVERIFY2(problem.remedy.find(backups.rbegin()->string()) != std::string::npos, problem.remedy.c_str());
        }
        writeFile(file, readFile(*backups.rbegin()));
        QCOMPARE(sizeOf(test::reopen(workspace).log().batches()), kKeptBackups + 3);
    }

    void aRunWithDamagedWeightsIsNotPacked()
    {
        const Workspace workspace = decidedStories();
        const Path weights = workspace.project().folder() / "runs" / workspace.project().runs().find("latest").id /
                             "weights.safetensors";
        std::string bytes = readFile(weights);
        bytes.back() = static_cast<char>(~bytes.back());
        writeFile(weights, bytes);
        const Path pack = test::scratch("a.refscope");
        const test::Exit exit = test::runProgram("refscope-cli", {"pack", workspace.project().folder(), pack});
        QVERIFY2(exit.status == 1 && exit.err.contains("weights.safetensors") && isVacant(pack), qPrintable(exit.err));
    }
};

REFSCOPE_TEST(OutputGuardTest)
#include "output_guard_test.moc"
