#include "tests/support/own_texts.h"
#include "tests/support/window_driver.h"
#include "ui/probing/feature_changes.h"
#include "ui/window/notice_bar.h"

#include <latch>

using namespace rfs;

class UnmatchedDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reattachesDropsAndSettles()
    {
        const Path file = test::newFile("stories.txt", test::threeStories());
        Workspace workspace = test::newProject(file);
        for (const char* words : {"caught", "flew", "baked"}) {
            test::relabelBefore(workspace, words, "description");
        }
        test::replaceIn(file, "Soon [she|", "Soon [the sailor|");
        test::replaceIn(file, "On top [she|Ada|pronoun]", "On top she");
        test::replaceIn(file, "pronoun] baked", "name] baked");
        test::WindowDriver driver;
        driver.drop(workspace.project().folder());
        const auto open = [&]() -> const Workspace& { return driver.session.project().workspace(); };
        driver.find<QPushButton>("showUnmatched").click();
        QCOMPARE(driver.find<QTableView>("unmatchedList").model()->rowCount(), 2);
        QVERIFY(!driver.find<QPushButton>("attach").isEnabled());
        driver.find<QTableView>("candidateList").selectRow(0);
        QCOMPARE(driver.session.selection().mention(), test::mentionBefore(open(), "caught"));
        driver.find<QPushButton>("attach").click();
        QCOMPARE(test::labelBefore(open(), "caught"), "description");
        driver.find<QPushButton>("drop").click();
        QVERIFY(open().log().state().unmatched.empty() && driver.find<QPushButton>("showUnmatched").isHidden());
        driver.find<QDialog>().close();

        driver.find<QPushButton>("showConflicts").click();
        driver.window.activateWindow();
        driver.settle();
        QCOMPARE(test::labelBefore(open(), "baked"), "name");
        driver.press("A");
        QCOMPARE(test::labelBefore(open(), "baked"), "description");
    }

    void offersToReadFilesThatHaveChanged()
    {
        const Path file = test::newFile("stories.txt", test::threeStories());
        test::WindowDriver driver;
        driver.drop(test::newProject(file).project().folder());
        QVERIFY(driver.find<QPushButton>("readAgain").isHidden());
        test::replaceIn(file, "There she", "There [she|Ada|pronoun]");
        driver.find<ui::NoticeBar>().checkFiles();
        QVERIFY(driver.find<QPushButton>("readAgain").isVisible());
        driver.find<QPushButton>("readAgain").click();
        driver.settle();
        QCOMPARE(driver.session.project().data().size(), 10);
        QVERIFY(driver.find<QPushButton>("readAgain").isHidden());
    }

    void aNewFeatureLetsARunningExportFinish()
    {
        test::WindowDriver driver;
        driver.drop(test::newProject(test::newFile("stories.txt", test::threeStories())).project().folder());
        std::latch changed(1);
        bool hasFinished = false;
        driver.session.jobs().addUserJob("Export", [&](const Work& /*work*/) {
            changed.wait();
            return [&] { hasFinished = true; };
        });
        const bool isSaved = ui::changeFeatures(driver.session, [](const Workspace& /*workspace*/) {});
        changed.count_down();
        driver.settle();
        QVERIFY(isSaved && hasFinished);
    }
};

REFSCOPE_TEST(UnmatchedDialogTest)
#include "unmatched_dialog_test.moc"
