#include "core/base/containers.h"
#include "core/teaching/lessons.h"
#include "tests/support/window_driver.h"

#include <QSignalSpy>

#include <atomic>

using namespace rfs;
using test::WindowDriver;

namespace {

/// Its catalog is the standard one, but counts the models that are loaded, and can hold them back.
struct WatchedLoads {
    WatchedLoads()
    {
        for (ModelType& type : catalog.models) {
            type.load = [this, load = type.load](const auto&... arguments) {
                const bool isGuiThread = QThread::currentThread() == QCoreApplication::instance()->thread();
                ++(isGuiThread ? onGuiThread : elsewhere);
                for (int waits = 0; isHeld && !isGuiThread && waits < 10'000; ++waits) {
                    QThread::msleep(1);
                }
                return load(arguments...);
            };
        }
    }

    Catalog catalog = standardCatalog();
    std::atomic<int> onGuiThread = 0;
    std::atomic<int> elsewhere = 0;
    std::atomic<bool> isHeld = false;
};

/// A window on a new project whose runs are, from the oldest, tree, lexical and majority.
struct ThreeRunWindow {
    ThreeRunWindow()
    {
        const Workspace workspace = test::newProject(test::demo().corpus().location);
        for (const char* model : {"tree", "lexical", "majority"}) {
            ids[model] = workspace.train({.model = model}, test::work()).run.info.id;
        }
        driver.drop(workspace.project().folder());
    }

    [[nodiscard]] std::string selectedModel() const { return runs.selected()->info.request.model; }

    WatchedLoads loads;
    WindowDriver driver{ui::MainWindow::Memory::Forget, loads.catalog};
    ui::Runs& runs = driver.session.runs();
    std::map<std::string, std::string> ids;
};

} // namespace

class RunSelectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void loadsNoModelOnTheGuiThread()
    {
        ThreeRunWindow open;
        QCOMPARE(open.selectedModel(), "majority");
        open.driver.choose("runChoice", "lexical");
        QCOMPARE(open.selectedModel(), "lexical");
        QCOMPARE(open.loads.elsewhere.load(), 2);

        open.driver.press("Alt+T");
        const auto* button = open.driver.find<ui::Panel>("tree").findChild<QPushButton*>("hintButton");
        QCOMPARE(button->text(), "Go to the run of tree");
        open.driver.press("Space");
        QCOMPARE(open.selectedModel(), "tree");
        QCOMPARE(open.loads.onGuiThread.load(), 0);
    }

    void keepsTheOldRunAndDropsAnOutdatedOne()
    {
        ThreeRunWindow open;
        const QSignalSpy changes(&open.runs, &ui::Runs::selectedChanged);
        open.loads.isHeld = true;
        open.runs.select(open.ids["lexical"]);
        QTRY_COMPARE(open.loads.elsewhere.load(), 2);
        open.runs.select(open.ids["tree"]);
        open.driver.window.showView("runs"); // Its list must not take the choice back.
        QCOMPARE(open.selectedModel(), "majority");
        QVERIFY(open.runs.model() != nullptr);

        open.loads.isHeld = false;
        open.driver.settle();
        QCOMPARE(changes.size(), 1);
        QCOMPARE(open.selectedModel(), "tree");
        QVERIFY(open.runs.model()->tree() != nullptr);

        open.runs.select(open.ids["lexical"]);
        open.runs.select(open.ids["tree"]);
        open.driver.settle();
        QCOMPARE(changes.size(), 1);
    }

    void doesNotWaitForATraining()
    {
        ThreeRunWindow open;
        open.driver.session.training().train({.model = "conatt", .settings = {{"epochs", "1000"}}});
        open.runs.select(open.ids["lexical"]);
        const QSignalSpy sideBySide(&open.driver.session.training(), &ui::TrainingJobs::sideBySideWanted);
        open.driver.session.training().compare(open.ids["lexical"], open.ids["tree"]);
        QTRY_COMPARE(open.selectedModel(), "lexical");
        QTRY_COMPARE(sideBySide.size(), 1);
        QVERIFY(open.driver.session.jobs().isBusy());
    }

    void goesBackAfterAFailure()
    {
        ThreeRunWindow open;
        writeFile(open.driver.session.project().folder() / "runs" / open.ids["lexical"] / kWeightsFile, "damaged");
        open.driver.choose("runChoice", "lexical");
        QVERIFY(open.driver.find<QMessageBox>().text().contains(kWeightsFile));
        QCOMPARE(open.selectedModel(), "majority");
        QVERIFY(open.driver.find<QComboBox>("runChoice").currentText().startsWith("majority"));
    }

    void aStepAndTheClickerWaitForTheRun()
    {
        ThreeRunWindow open;
        ui::LessonPlayer& player = open.driver.window.lessons();
        QVERIFY(player.change([&](Lessons& lessons) {
            addBookmark(lessons, "Mine", {.run = "tree"});
            addBookmark(lessons, "Mine", {.run = "lexical", .isBlank = true});
            addBookmark(lessons, "Mine", {.run = "majority"});
        }));
        const int lesson = sizeOf(player.lessons()) - 1;
        player.go(lesson, 0);
        open.driver.window.presentation().start();
        open.driver.settle();
        QCOMPARE(open.selectedModel(), "tree");

        // The first click goes to the blank step, and the second must reveal its answer, not skip it.
        open.loads.isHeld = true;
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_PageDown);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_PageDown);
        open.loads.isHeld = false;
        open.driver.settle();
        QCOMPARE(player.position(), "2 of 3");
        QCOMPARE(open.selectedModel(), "lexical");
        const QString slide = open.driver.find<QWidget>("slide").accessibleDescription();
        QVERIFY(slide.contains("The writer's choice") && !slide.contains("lexical"));
    }
};

REFSCOPE_TEST(RunSelectionTest)
#include "run_selection_test.moc"
