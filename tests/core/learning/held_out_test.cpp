#include "app/catalog.h"
#include "core/analysis/difference.h"
#include "core/analysis/evaluation.h"
#include "core/base/containers.h"
#include "core/storage/database.h"
#include "core/storage/tensor_file.h"
#include "core/workflows/run_probing.h"
#include "tests/support/own_texts.h"
#include "tests/support/programs.h"

using namespace rfs;

namespace {

std::map<std::string, std::string> splitsByText(const Workspace& workspace)
{
    std::map<std::string, std::string> splits;
    for (const Document& document : workspace.data().corpus().documents) {
        splits[document.text] = document.split;
    }
    return splits;
}

/// Returns sixty texts, of which the first ten are in dev, and those from `firstOfTest` on in test.
std::string textsWithTestFrom(int firstOfTest)
{
    std::string lines;
    for (int number = 0; number < 60; ++number) {
        lines += test::randomlyLabelledText(number, number < 10 ? "dev" : number < firstOfTest ? "train" : "test");
    }
    return lines;
}

/// Takes from a run what earlier releases did not store.
RunInfo asOfEarlierRelease(const Workspace& workspace, const RunInfo& info)
{
    const Path folder = workspace.project().folder() / "runs" / info.id;
    const TensorFile stored(folder / "predictions.safetensors");
    TensorFile older;
    older.add("keys", stored.keys("keys"));
    older.add("probabilities", stored.matrix("probabilities", workspace.data().size(), info.request.ways));
    older.add("gold", stored.matrix("gold", workspace.data().size(), 1));
    older.write(folder / "predictions.safetensors");
    Json json = parseJson(readFile(folder / "run.json"));
    json.erase("text_revision");
    json.erase("file_hashes");
    writeJsonFile(folder / "run.json", json);
    return workspace.project().runs().find(info.id);
}

void forgetHistory(const Workspace& workspace)
{
    Database(workspace.project().databaseFile()).run("DELETE FROM history");
}

RunInfo lexicalRun(const Workspace& workspace, Selection selection = Selection::Paper)
{
    return workspace.train({.model = "lexical", .selection = selection}, test::work()).run.info;
}

} // namespace

/// A run is scored on texts that it has not seen, and read under the terms that it was trained under.
class HeldOutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSeededSplitNeverMovesAText()
    {
        const Path file = test::newFile("texts.jsonl", test::randomlyLabelledTexts(300));
        const Workspace first = test::newProject(file);
        const RunInfo run = lexicalRun(first);
        writeFile(file, test::randomlyLabelledTexts(604).substr(test::randomlyLabelledTexts(5).size()));
        const Workspace later = test::reopen(first);
        auto splits = splitsByText(first);
        std::map<std::string, int> added;
        for (const auto& [text, split] : splitsByText(later)) {
            QCOMPARE(splits.try_emplace(text, split).first->second, split);
            ++added[split];
        }
        QVERIFY(added["test"] > 45 && added["dev"] > 45 && added["train"] > 440);
        QVERIFY(run.isStale(later.data()));
        const Scores scores = later.loadRun(run, test::work()).score(later.data(), kTest);
        QCOMPARE(scores.total(), added["test"]);
        QCOMPARE_LT(scores.accuracy(), 55);
    }

    void theSplitOfAnEarlierReleaseIsRecovered()
    {
        const Path file = test::newFile("texts.jsonl", test::randomlyLabelledTexts(300));
        const Workspace first = test::newProject(file);
        const RunInfo run = asOfEarlierRelease(first, lexicalRun(first));
        forgetHistory(first);
        writeFile(file, test::randomlyLabelledTexts(304));
        const Workspace later = test::reopen(first);
        QVERIFY(std::ranges::includes(splitsByText(later), splitsByText(first)));
        QCOMPARE(later.loadRun(run, test::work()).score(later.data(), kTest).confusion,
                 run.test.value_or(run.dev).confusion);
    }

    void textsMovedIntoTestAreNotScored_data()
    {
        QTest::addColumn<bool>("isOldRun");
        QTest::newRow("today's run") << false;
        QTest::newRow("an earlier release's") << true;
    }

    void textsMovedIntoTestAreNotScored()
    {
        QFETCH(bool, isOldRun);
        const Path file = test::newFile("texts.jsonl", textsWithTestFrom(50));
        const Workspace first = test::newProject(file);
        const RunInfo info = isOldRun ? asOfEarlierRelease(first, lexicalRun(first)) : lexicalRun(first);
        QVERIFY(!info.isStale(first.data()));
        writeFile(file, replaced(textsWithTestFrom(30), "near place31", "close to place31") +
                            test::randomlyLabelledText(99, "test"));
        const Workspace later = test::reopen(first);
        QVERIFY(info.isStale(later.data()));
        const Run run = later.loadRun(info, test::work());
        QCOMPARE(run.score(later.data(), kTest).total(), 11);
        QCOMPARE(evaluate(later.data(), run).seen.scores.total(), 11);
        QCOMPARE(differenceOf(later.data(), later.loadRun(lexicalRun(later), test::work()), run, 1).first.total(), 11);
        QCOMPARE(sizeOf(later.heldOutFrom(info).mentions(Selection::Paper, kTest)), 11);
        const test::Exit exit =
            test::runProgram("refscope-cli", {"evaluate", later.project().folder(), "--run", info.id});
        QVERIFY2(exit.err.contains("leave out 20 texts"), qPrintable(exit.err));
        const auto lines = test::jsonLines({"predict", later.project().folder(), "--run", info.id, "--split", "test"});
        QCOMPARE(std::ranges::count_if(lines, [](const Json& line) { return line["scored"] == true; }), 11);
    }

    void anEditedCopyOfATrainingTextIsNotScored()
    {
        const Path file = test::newFile("texts.jsonl", textsWithTestFrom(50));
        const Workspace first = test::newProject(file);
        const RunInfo info = lexicalRun(first);
        writeFile(file, readFile(file) +
                            replaced(replaced(test::randomlyLabelledText(20, "test"), "t20", "copy"), "near", "past"));
        const Workspace later = test::reopen(first);
        QCOMPARE(later.loadRun(info, test::work()).score(later.data(), kTest).total(), 10);
    }

    void anOldRunThatNothingVouchesForGetsNoScore()
    {
        const Path file = test::newFile("texts.jsonl", textsWithTestFrom(50));
        const Workspace first = test::newProject(file);
        const RunInfo info = asOfEarlierRelease(first, lexicalRun(first));
        forgetHistory(first);
        writeFile(file, replaced(textsWithTestFrom(30), R"("dev")", R"("train")"));
        const test::Exit exit =
            test::runProgram("refscope-cli", {"evaluate", first.project().folder(), "--run", info.id});
        QVERIFY2(exit.status == 1 && exit.err.contains("cannot be scored"), qPrintable(exit.err));
    }

    void aTextThatWasInBothSplitsAllAlongStillCounts()
    {
        const std::string twin = replaced(test::randomlyLabelledText(20, "test"), R"("t20")", R"("twin")");
        const Path file = test::newFile("texts.jsonl", textsWithTestFrom(50) + twin);
        const Workspace first = test::newProject(file);
        const RunInfo info = lexicalRun(first);
        writeFile(file, readFile(file) + test::randomlyLabelledText(99, "train"));
        const Workspace later = test::reopen(first);
        QCOMPARE(later.loadRun(info, test::work()).score(later.data(), kTest).total(), 11);
    }

    void anOldRunKeepsItsOwnClassNames()
    {
        const Workspace workspace = test::newProject(
            test::newFile("texts.jsonl",
                          replaced(replaced(textsWithTestFrom(50), "description", "noun"), R"("name")", R"("alias")")));
        const std::string project = workspace.project().folder();
        test::jsonOf({"train", project, "--model", "c-rnn", "--set", "epochs=1", "--set", "size=8"});
        const std::string id = workspace.data().corpus().mentions[0].id;
        const auto answers = [&] {
            return Json::array({test::jsonOf({"predict", project, "--run", "latest", "--text", "[e1] ran ."}),
                                test::jsonOf({"explain", project, "--run", "latest", "--mention", id}),
                                test::jsonOf({"what-if", project, "--run", "latest", "--mention", id})});
        };
        const Json before = answers();
        test::jsonOf({"labels", project, "--map", "alias=zed"});
        QCOMPARE(answers(), before);
        const test::Exit exit =
            test::runProgram("refscope-cli", {"erase", project, "--run", "latest", "--feature", "Syn"});
        QVERIFY2(exit.status == 1 && exit.err.contains("answers alias, noun or pronoun"), qPrintable(exit.err));
    }

    void analysesNameTheirSelection()
    {
        const Workspace workspace = test::newProject(test::demo().corpus().location);
        const std::string project = workspace.project().folder();
        const RunInfo first = lexicalRun(workspace, Selection::Repeated);
        const std::string second = test::jsonOf({"train", project, "--model", "c-rnn", "--selection", "repeated",
                                                 "--set", "epochs=1", "--set", "size=8"})["run"];
        const Json diff = test::jsonOf({"diff", project, first.id, second});
        QCOMPARE(diff["selection"], Json("repeated"));
        QCOMPARE(diff["first"]["confusion"], Json(first.test.value_or(first.dev).confusion));
        const test::Exit probe =
            test::runProgram("refscope-cli", {"probe", project, "--run", second, "--feature", "Syn"});
        QVERIFY2(probe.err.contains("--selection repeated"), qPrintable(probe.err));
        QVERIFY2(probe.out.find("paper") != std::string::npos, probe.out.c_str());
    }

    void erasureNeedsNoDevSplit()
    {
        const Path corpus = test::copyOf(test::demo().corpus().location);
        std::filesystem::remove_all(corpus / "dev");
        const Workspace workspace = test::newProject(corpus);
        const RunInfo run =
            workspace.train({.model = "c-rnn", .settings = {{"epochs", "1"}, {"size", "8"}}}, test::work()).run.info;
        QCOMPARE(eraseFromRun(workspace, run, 0, {}, 1, test::work()).mentions,
                 workspace.data().labelled(Selection::Paper, kTest));
    }
};

REFSCOPE_TEST(HeldOutTest)
#include "held_out_test.moc"
