#include "core/review/audit.h"
#include "core/teaching/lessons.h"
#include "tests/support/changing_corpus.h"
#include "tests/support/own_texts.h"

using namespace rfs;

namespace {

struct AnchorTally {
    int surviving = 0;
    int followed = 0;
    int misplaced = 0;
};

/// Flags every mention, then edits the corpus three times over, and asks after each where the flags have gone.
void tallyOneHistory(const std::string& format, int seed, AnchorTally& tally)
{
    test::ChangingCorpus corpus(format, seed, seed % 2 == 0);
    const Path folder = test::scratch("corpus");
    const std::vector<int> decided = corpus.write(folder);
    Workspace first = test::newProject(folder);
    QCOMPARE(first.data().size(), sizeOf(decided));
    std::vector<Choice> choices;
    for (const int mention : first.data().mentions(Selection::All)) {
        choices.push_back({mention, Verdict::Flag});
    }
    first.decide(choices, {"tester"});
    for (int round = 0; round < 3; ++round) {
        for (int edits = 0; edits < 15; ++edits) {
            corpus.edit();
        }
        const std::vector<int> serials = corpus.write(folder);
        const Workspace later = test::reopen(first);
        QCOMPARE(later.data().size(), sizeOf(serials));
        const std::vector<int>& found = later.log().batches().front()->origins;
        for (int i = 0; i < sizeOf(decided); ++i) {
            tally.surviving += contains(serials, decided[i]) ? 1 : 0;
            (found[i] >= 0 && serials[found[i]] == decided[i] ? tally.followed : tally.misplaced) +=
                found[i] >= 0 ? 1 : 0;
        }
    }
}

} // namespace

class AnchorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void decisionsFollowTheirMentionsAndNoOthers_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"webnlg", "grec", "vareg", "conllu", "jsonl", "brackets"}) {
            QTest::newRow(format) << format;
        }
    }

    /// REFSCOPE_TEST_SEEDS asks for a longer campaign.
    void decisionsFollowTheirMentionsAndNoOthers()
    {
        QFETCH(QString, format);
        AnchorTally tally;
        for (int seed = 1; seed <= std::max(8, qEnvironmentVariableIntValue("REFSCOPE_TEST_SEEDS")); ++seed) {
            tallyOneHistory(format.toStdString(), seed, tally);
        }
        qInfo("%d of %d followed, %d misplaced", tally.followed, tally.surviving, tally.misplaced);
        QCOMPARE(tally.misplaced, 0);
        QCOMPARE_GT(tally.surviving, 2000);
        QCOMPARE_GE(100 * tally.followed, 95 * tally.surviving);
    }

    void oneSheDoesNotPassForTheNext()
    {
        const Path file = test::newFile("stories.txt", test::threeStories());
        Workspace workspace = test::newProject(file);
        test::relabelBefore(workspace, "caught", "description");
        test::replaceIn(file, "There she", "There [she|Ada|pronoun]");
        writeFile(file, readFile(file).substr(readFile(file).find("---\n") + 4));
        const Workspace later = test::reopen(workspace);
        QCOMPARE(test::labelBefore(later, "caught"), "description");
        for (const char* other : {"mended", "read", "flew"}) {
            QCOMPARE(test::labelBefore(later, other), "pronoun");
        }
        QVERIFY(later.log().state().unmatched.empty());
    }

    void twoCandidatesThatFitEquallyMeanNone()
    {
        const std::string sentence = "Then [she|Ada|pronoun] baked bread. ";
        const Path file = test::newFile("stories.txt", test::threeStories());
        Workspace workspace = test::newProject(file);
        test::relabelBefore(workspace, "baked", "name");
        test::replaceIn(file, sentence, sentence + sentence);
        const Workspace later = test::reopen(workspace);
        QCOMPARE(later.data().forms(), later.data().asInFiles().forms());
        QCOMPARE(sizeOf(later.log().state().unmatched), 1);
    }

    void aNewTextInTheSameMouldIsNotTheDeletedOne()
    {
        const std::string mould = "[{0}|{0}|name] is a pilot from the north of [Spain|Spain|name].\n";
        const Path file = test::newFile("stories.txt", test::threeStories() + "---\n" + replaced(mould, "{0}", "Max"));
        Workspace workspace = test::newProject(file);
        workspace.decide({{workspace.data().size() - 1, Verdict::Flag}}, {"tester"});
        writeFile(file, test::threeStories() + "---\n" + replaced(mould, "{0}", "Tom"));
        QCOMPARE(sizeOf(test::reopen(workspace).log().state().unmatched), 1);
    }

    void aDecisionStaysWhenItsMentionIsLinkedAnew()
    {
        const Path file = test::newFile("stories.txt", test::threeStories());
        Workspace workspace = test::newProject(file);
        test::relabelBefore(workspace, "flew", "name");
        test::replaceIn(file, "[she|Ada|pronoun] flew", "[she|Bea|pronoun] flew");
        QCOMPARE(test::labelBefore(test::reopen(workspace), "flew"), "name");
    }

    void featuresLessonsAndAuditsFollowToo()
    {
        const Path file = test::newFile("stories.txt", test::threeStories());
        Workspace workspace = test::newProject(file);
        const auto idBefore = [](const Workspace& in, const char* words) {
            return in.data().corpus().mentions[test::mentionBefore(in, words)].id;
        };
        addUserFeature(workspace.project(), workspace.data(), "Mood",
                       test::newFile("mood.csv",
                                     fmt::format("id,value\n{},glad\n{},calm\n{},glad\n", idBefore(workspace, "caught"),
                                                 idBefore(workspace, "read"), idBefore(workspace, "baked"))));
        changeLessons(workspace, [&](Lessons& lessons) {
            addBookmark(
                lessons, "Fish",
                {.mention = idBefore(workspace, "caught"), .filter = {{"list", {idBefore(workspace, "read")}}}});
            addBookmark(lessons, "Fish", {.mention = idBefore(workspace, "baked")});
        });
        const int audited = test::mentionBefore(workspace, "flew");
        workspace.decide({{audited, Verdict::Audit, 0}}, {.author = "tester", .target = "1"});

        const std::string original = readFile(file);
        test::replaceIn(file, "There she", "There [she|Ada|pronoun]");
        writeFile(file, readFile(file).substr(original.find("---\n") + 4));
        const Workspace later = test::reopen(workspace);
        const int mood = later.data().requireFeature("Mood");
        const auto moodBefore = [&](const char* words) {
            return later.data()
                .features()[mood]
                .values[later.data().dataset(Selection::All).values(mood)[test::mentionBefore(later, words)]];
        };
        QCOMPARE(moodBefore("caught") + moodBefore("read") + moodBefore("mended"), "gladcalm(no value)");
        QVERIFY(joined(later.notices(), " ").find(R"(1 value of your feature "Mood")") != std::string::npos);
        const Lessons lessons = changeLessons(later, [](Lessons& all) { all[0].title = "Cod"; });
        QCOMPARE(lessons[0].steps[0].mention, idBefore(later, "caught"));
        QCOMPARE(lessons[0].steps[0].filter["list"][0], Json(idBefore(later, "read")));
        QVERIFY(lessons[0].steps[1].mention.ends_with("(unmatched)"));
        QCOMPARE(drawAudit(later.log().state(), 1, 1).sample, std::vector{test::mentionBefore(later, "flew")});

        writeFile(file, original);
        const Workspace restored = test::reopen(workspace);
        QCOMPARE(lessonsOf(restored)[0].steps[1].mention, idBefore(restored, "baked"));
    }
};

REFSCOPE_TEST(AnchorsTest)
#include "anchors_test.moc"
