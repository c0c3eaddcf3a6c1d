#include "core/teaching/demo.h"
#include "tests/support/monkey.h"
#include "tests/support/random_edits.h"
#include "ui/panel/panel.h"

#include <QTest>

using namespace rfs;

/// Whatever a user presses, the window must not crash, and must show what its log says. This finds most under the
/// sanitizers, and REFSCOPE_TEST_SEEDS asks for a longer campaign.
class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void survivesInEveryView_data()
    {
        QTest::addColumn<QString>("corpus");
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(1, qEnvironmentVariableIntValue("REFSCOPE_TEST_SEEDS")); ++seed) {
            QTest::addRow("demo %d", seed) << "demo" << seed;
            QTest::addRow("gum %d", seed) << "gum" << seed;
        }
    }

    void survivesInEveryView()
    {
        QFETCH(QString, corpus);
        QFETCH(int, seed);
        Path location = test::scratch("corpus");
        if (corpus == "gum") {
            REQUIRE_TEST_DATA();
            createFolder(location);
            for (const char* name : {"GUM_bio_dvorak", "GUM_news_iodine", "GUM_whow_joke"}) {
                std::filesystem::copy(test::dataFolder() / "gum/sources" / (std::string(name) + ".conllu"), location);
            }
        } else {
            location = installDemoCorpus();
        }
        const Workspace workspace = test::newProject(location);
        static_cast<void>(workspace.train({.model = "tree"}, test::work()));
        static_cast<void>(
            workspace.train({.model = "c-rnn", .settings = {{"epochs", "1"}, {"size", "16"}}}, test::work()));
        test::WindowDriver driver;
        driver.drop(workspace.project().folder());
        ui::OpenProject& project = driver.session.project();
        QStringList failures;
        connect(&driver.session.messages(), &ui::Messages::failed, this,
                [&](const QString& text) { failures << text; });

        test::Monkey monkey(driver, seed);
        Random random(seed);
        for (const QString& name : ui::MainWindow::viewNames()) {
            QWidget& view = *driver.window.findChild<ui::Panel*>(name);
            for (int step = 0; step < 60; ++step) {
                if (step % 15 == 0) {
                    monkey.closeDialogs();
                    driver.window.showView(name);
                    driver.settle();
                }
                if (step % 30 == 20) { // Each view must bear an edit, also one from another program.
                    Workspace other = test::reopen(project.workspace());
                    const Corpus& now = other.data().corpus();
                    const Edit edit = test::randomEdit(
                        now, project.corpus().mentions[driver.session.selection().mention()].document, random);
                    static_cast<void>(test::problemOf(
                        [&] { other.changeLog([&](DecisionLog& log) { return log.edit({edit}, {"other"}); }); }));
                    project.reloadLog();
                }
                const LabelledCorpus before = project.data();
                const std::vector<int> highlighted = driver.session.selection().highlighted();
                const std::size_t logged = project.workspace().log().batches().size();
                const bool isInDialog = QApplication::activeModalWidget() != nullptr;
                const QString deed = monkey.act(view);
                const LoggedBatches& log = project.workspace().log().batches();
                if (log.size() == logged + 1 && !isInDialog && &before.corpus() == &project.corpus() &&
                    log.back()->batch.target.empty()) {
                    for (int mention = 0; mention < before.size(); ++mention) {
                        QVERIFY2(before.form(mention) == project.data().form(mention) || contains(highlighted, mention),
                                 qPrintable(deed));
                    }
                }
                if (qEnvironmentVariableIsSet("REFSCOPE_TEST_TRACE")) {
                    qInfo() << name << deed;
                }
                if (driver.session.training().isTraining()) {
                    driver.session.jobs().cancel();
                }
            }
        }
        monkey.closeDialogs();
        driver.settle();
        project.reloadLog();

        QCOMPARE(failures.filter(QRegularExpression("::|bad_")), QStringList()); // Such words come from a library.
        QCOMPARE_GT(sizeOf(project.workspace().log().batches()), 20);
        Workspace later = test::reopen(project.workspace());
        QCOMPARE(test::annotationOf(later.data()), test::annotationOf(project.data()));
        while (!later.log().state().undoable.empty()) {
            later.changeLog([](DecisionLog& log) { return log.undo("tester"); });
        }
        QCOMPARE(test::annotationOf(later.data()), test::annotationOf(later.data().asInFiles()));
    }
};

REFSCOPE_TEST(MonkeyTest)
#include "monkey_test.moc"
