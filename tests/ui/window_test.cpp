#include "core/base/containers.h"
#include "core/workflows/run_probing.h"
#include "tests/support/file_server.h"
#include "tests/support/window_driver.h"
#include "ui/figures/plot.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QAbstractItemModelTester>

using namespace rfs;
using test::WindowDriver;

namespace {

/// Throws if the widget is hidden, as it is while a hint stands in for its view.
template <typename Widget>
Widget& onShow(const WindowDriver& driver, const char* name)
{
    auto& widget = driver.find<Widget>(name);
    if (!widget.isVisible()) {
        throw std::runtime_error(std::string("The window does not show ") + name);
    }
    return widget;
}

/// For each view, a check that it shows what it should of the demo.
std::map<std::string, std::function<bool()>> demoChecks(const WindowDriver& driver)
{
    const auto page = [&](const char* name) { return onShow<QTextBrowser>(driver, name).toPlainText(); };
    const auto label = [&](const char* name) { return onShow<QLabel>(driver, name).text(); };
    const auto rows = [&](const char* name) { return onShow<QAbstractItemView>(driver, name).model()->rowCount(); };
    const ui::Runs* runs = &driver.session.runs();
    const Mention mention = driver.session.project().corpus().mentions[driver.session.selection().mention()];
    const QString accuracy = ui::scoreText(runs->selected()->info.test.value().accuracy());
    return {
        {"texts",
         [=, &driver] { return onShow<QTableView>(driver, "texts").currentIndex().row() == mention.document; }},
        {"chains", [&driver] { return onShow<QTableView>(driver, "chains").currentIndex().isValid(); }},
        {"document", [=] { return page("documentText").contains(mention.id.c_str()); }},
        {"mentions", [=] { return rows("mentions") == test::demo().size(); }},
        {"prediction", [=] { return page("predictionText").contains("Attention before the mention"); }},
        {"confusion", [=] { return label("confusionSummary").startsWith("Accuracy " + accuracy); }},
        {"probes",
         [&] {
             return onShow<ui::Plot>(driver, "probeChart").xAxis->tickVectorLabels().join(' ').contains("DisStat");
         }},
        {"runs",
         [=, &driver] {
             return rows("runList") == sizeOf(runs->all()) &&
                    onShow<ui::Plot>(driver, "curves").graph(0)->dataCount() == sizeOf(runs->selected()->info.curve);
         }},
        {"review", [=] { return rows("queueTree") > 0 && rows("examples") > 0; }},
        {"problems",
         [&] {
             return std::ranges::any_of(
                 driver.find<ui::Panel>("problems").findChildren<QLabel*>(), [](const QLabel* hint) {
                     return hint->isVisible() && hint->text() == "The corpus has loaded without a problem.";
                 });
         }},
        {"interventions", [=] { return rows("changeTable") == 5; }},
        {"findings",
         [=] { return rows("findingTable") == 8 && page("findingEvidence").contains("Replace the antecedent"); }},
        {"statistics", [=] { return rows("statisticsTable") == 3; }},
        {"importance", [=] { return label("importanceVerdict").contains("head the ranking"); }},
        {"representation", [=] { return rows("neighbours") == 20; }},
        {"tree", [=] { return label("treeStory").contains("the tree answers"); }},
        {"what-if", [=] { return page("whatIfEdited").contains("Mentioned before DisStat\nyes"); }},
        {"words", [&] { return driver.textOf("modelsText").contains("Vienna"); }},
        {"who-wrote", [&] { return driver.textOf("whoWroteText1") != driver.textOf("whoWroteText2"); }},
        {"lessons",
         [&] { return onShow<QTreeWidget>(driver, "lessonSteps").topLevelItem(0)->text(0).startsWith("A tour"); }},
    };
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensTrainsSelectsAndClicksACell()
    {
        REQUIRE_TEST_DATA();
        WindowDriver driver;
        driver.drop(test::webnlgFolder());
        QCOMPARE(driver.listed(), 110'146);
        QVERIFY(driver.find<ui::Panel>("prediction").findChild<QPushButton*>("hintButton")->isVisible());

        driver.press("Ctrl+T");
        driver.find<QSpinBox>("epochs").setValue(2);
        int liveEpochs = 0;
        connect(&driver.session.training(), &ui::TrainingJobs::trainingChanged, this, [&] {
            liveEpochs = std::max(liveEpochs, driver.find<ui::Plot>("curves").graph(0)->dataCount() *
                                                  (driver.session.training().current() ? 1 : 0));
        });
        driver.press("Return");
        QVERIFY(driver.session.runs().selected() != nullptr);
        QCOMPARE(liveEpochs, 2);
        const Scores scores = driver.session.runs().selected()->info.test.value();

        driver.press("Alt+4");
        driver.clickLink("confusionPlot", 1 * 4 + 0);
        QCOMPARE(driver.listed(), scores.confusion[1][0]);
        auto& table = driver.find<QTableView>("mentions");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(3, 0)).center());
        driver.settle();
        const Mention& mention = driver.session.project().corpus().mentions[driver.session.selection().mention()];
        QCOMPARE(table.model()->index(3, 0).data().toString(), mention.expression.c_str());
        QVERIFY(driver.textOf("documentText").contains(mention.id.c_str()));
        driver.press("Alt+3");
        QVERIFY(driver.textOf("predictionText").contains("the label is description"));
        QVERIFY(driver.textOf("predictionText").contains("(occlusion)"));

        driver.press("Alt+5");
        const Probe syn = cachedProbes(driver.session.project().workspace(), driver.session.runs().selected()->info, {})
                              .value()
                              .probes[2];
        const int right = syn.scores.confusion[0][0] + syn.scores.confusion[1][1];
        driver.clickLink("probeChart", 2 * 4);
        QCOMPARE(driver.listed(), right);
        driver.clickLink("probeChart", 2 * 4 + 1);
        QCOMPARE(driver.listed(), 9'644 - right);
        QVERIFY(driver.textOf("documentText").contains("The Syn probe answers"));

        driver.press("Ctrl+Shift+F");
        driver.filter("Search in: the entity");
        QTest::keyClicks(&driver.find<QLineEdit>("search"), "alan bean");
        QCOMPARE(driver.listed(), 618);
        driver.session.selection().setFilter(
            {.search = "Adams County, Pennsylvania", .scope = MentionFilter::Scope::Expression});
        QCOMPARE_GE(driver.listed(), 118);
    }

    void getsWebNlg()
    {
        REQUIRE_TEST_DATA();
        const test::FileServer server(test::dataFolder());
        WindowDriver driver;
        driver.find<QAction>("getWebNlg").trigger();
        driver.settle();
        QVERIFY(driver.find<QDialog>().findChild<QLabel*>()->text().contains("CC BY-NC-SA"));
        driver.find<QLineEdit>("fetchMirror").setText(server.url().c_str());
        driver.press("Return");
        QCOMPARE(driver.listed(), 110'146);
    }

    void demoFillsEveryView()
    {
        WindowDriver driver;
        driver.session.project().openDemo();
        driver.settle();
        QVERIFY(driver.find<QLabel>("notices").text().contains("model-labelled demo"));
        const int mention = driver.session.selection().mention();
        const auto showsTheDemo = demoChecks(driver);
        QCOMPARE(showsTheDemo.size(), kViewNames.size());
        for (const std::string view : kViewNames) {
            if (view == "tree") { // The selected run is a network, so the view offers to go to the demo's tree.
                driver.window.showView("tree");
                driver.settle();
                driver.find<ui::Panel>("tree").findChild<QPushButton*>("hintButton")->click();
                driver.settle();
            }
            driver.session.selection().selectMention(mention); // The review goes to a mention of its own.
            driver.window.showView(view.c_str());
            driver.settle();
            QVERIFY2(showsTheDemo.at(view)(), view.c_str());
        }
        driver.press("Alt+1 Ctrl+Shift+D");
        QVERIFY(ui::currentTheme() == ui::Theme::Dark);
        QVERIFY(driver.find<QTextBrowser>("documentText").toHtml().contains(ui::mutedColour().name()));
        driver.press("Ctrl+Shift+D");
    }

    void filtersAndSteps()
    {
        WindowDriver driver;
        driver.session.project().openDemo();
        driver.settle();
        const QAbstractItemModelTester tester(driver.find<QTableView>("mentions").model());
        driver.filter("Split: test");
        QCOMPARE(driver.listed(), 252);
        driver.filter("Label: pronoun");
        QCOMPARE(driver.listed(), 38);
        const int right = driver.session.runs().selected()->info.test.value().confusion[2][2];
        driver.filter("Prediction: wrong");
        QCOMPARE(driver.listed(), 38 - right);
        driver.filter("Predicted: pronoun");
        QCOMPARE(driver.listed(), 0);
        driver.press("J Ctrl+Shift+F");
        driver.filter("Category: City");
        const std::vector<Mention>& all = driver.session.project().corpus().mentions;
        driver.session.selection().selectMention(
            static_cast<int>(std::ranges::find(all, "Vienna", &Mention::entity) - all.begin()));
        driver.filter("Entity: Vienna");
        driver.filter("Mentioned before: yes");
        const int first = driver.session.selection().mention();
        QCOMPARE(driver.session.project().corpus().mentions[first].entity, "Vienna");
        driver.press("Alt+2 J");
        QCOMPARE_GT(driver.session.selection().mention(), first);
        driver.press("K");
        QCOMPARE(driver.session.selection().mention(), first);

        driver.press("Ctrl+Shift+F Ctrl+F");
        driver.filter("Search in: the expression");
        QTest::keyClicks(QApplication::focusWidget(), "THE netherlands");
        const auto& mentions = driver.session.project().corpus().mentions;
        QCOMPARE(driver.listed(), std::count_if(mentions.begin(), mentions.end(), [](const Mention& m) {
                     return lowered(m.expression) == "the netherlands";
                 }));
    }

    void cancelsATraining()
    {
        WindowDriver driver;
        driver.drop(test::copyOf(test::demo().corpus().location));
        driver.session.training().train({.model = "conatt", .settings = {{"epochs", "1000"}}});
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<QLabel>("jobStage").text().contains("left"), 60'000);
        QTest::mouseClick(&driver.find<QToolButton>("cancelJob"), Qt::LeftButton);
        driver.settle();
        QVERIFY(!driver.session.training().current());
        QVERIFY(driver.session.project().workspace().project().runs().list().runs.empty());
    }

    void showsTheUsersTextAsText()
    {
        const Path file = test::scratch("<i>.xml");
        const std::string xml = readFile(test::demo().corpus().folder / "test/City.xml");
        writeFile(file, replaced(xml, "Vienna", "&lt;b&gt;%1&amp;amp;"));
        WindowDriver driver;
        driver.drop(file);
        driver.session.training().train({.model = "lexical"});
        driver.settle();
        driver.session.selection().selectMention(1);
        driver.press("F7");
        QVERIFY(driver.textOf("documentText").contains("<i>.xml#Id1/Id1/2"));
        QCOMPARE(driver.textOf("documentText").count("<b>%1&amp;"), 6);
        QCOMPARE(driver.find<QPlainTextEdit>("runningText").toPlainText().count("<b>%1&amp;"), 1);
        QVERIFY(driver.textOf("predictionText").contains("<b>%1&amp;"));
    }

    void keepsWhatIsOpenAfterAFailure()
    {
        WindowDriver driver;
        driver.drop(test::demo().corpus().location);
        driver.drop(test::scratch("empty").parent_path());
        QVERIFY(driver.find<QMessageBox>().text().contains("no corpus files"));
        QCOMPARE(driver.listed(), test::demo().size());
    }

    void remembersLayoutAndProjects()
    {
        {
            WindowDriver driver(ui::MainWindow::Memory::Remember);
            driver.drop(test::demo().corpus().location);
            driver.session.training().train({.model = "majority"});
            driver.session.training().train({.model = "lexical"});
            driver.settle();
            driver.choose("runChoice", "majority");
            driver.session.selection().selectMention(77);
            driver.press("Alt+4");
            driver.find<QToolButton>("showExamples").click();
            driver.window.close();
        }
        WindowDriver driver(ui::MainWindow::Memory::Remember);
        auto& recent = driver.find<QMenu>("recent");
        Q_EMIT recent.aboutToShow();
        recent.actions().first()->trigger();
        driver.settle();
        QVERIFY(driver.find<ui::Panel>("confusion").isVisible() && driver.find<ui::Panel>("mentions").isVisible());
        QCOMPARE(driver.session.selection().mention(), 77);
        QCOMPARE(driver.session.runs().selected()->info.request.model, "majority");

        std::ignore =
            test::reopen(driver.session.project().workspace()).train({.model = "majority", .seed = 9}, test::work());
        QTRY_VERIFY(driver.find<QComboBox>("runChoice").itemText(0).contains("seed 9"));
    }
};

REFSCOPE_TEST(WindowTest)
#include "window_test.moc"
