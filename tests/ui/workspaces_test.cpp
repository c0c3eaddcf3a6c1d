#include "core/storage/json.h"
#include "tests/support/programs.h"
#include "tests/support/window_driver.h"
#include "ui/panel/panel.h"
#include "ui/shared/choices.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QtWidgets>

using namespace rfs;
using test::WindowDriver;

namespace {

QString viewsOnShow(const WindowDriver& driver)
{
    QStringList names;
    for (const ui::Panel* view : driver.window.findChildren<ui::Panel*>()) {
        names << (view->isVisible() ? view->objectName() : "");
    }
    names.sort();
    return names.join(' ').simplified();
}

QStringList chipsOnShow(const WindowDriver& driver)
{
    QStringList texts;
    for (const QToolButton* chip : driver.find<QWidget>("chips").findChildren<QToolButton*>()) {
        texts << chip->text();
    }
    return texts;
}

} // namespace

class WorkspacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void startsByAskingWhatTheUserCameFor()
    {
        WindowDriver driver(ui::MainWindow::Memory::Remember);
        QVERIFY(driver.find<QWidget>("startPage").isVisible());
        QCOMPARE(viewsOnShow(driver), "");
        driver.find<QPushButton>("open-review").click();
        driver.answerFileDialog(test::copyOf(test::demo().corpus().location));
        QCOMPARE(viewsOnShow(driver), "document review");
        const Path project = driver.session.project().folder();
        driver.press("F6");
        driver.find<QPushButton>("demo-models").click();
        driver.settle();
        QCOMPARE(viewsOnShow(driver), "runs");
        driver.press("F6");
        auto& recent = driver.find<QListWidget>("recentProjects");
        QVERIFY(recent.item(0)->text().startsWith("Model-labelled demo"));
        QTest::mouseClick(recent.viewport(), Qt::LeftButton, {}, recent.visualItemRect(recent.item(1)).center());
        driver.settle();
        QCOMPARE(driver.session.project().folder(), project);
        QCOMPARE(viewsOnShow(driver), "document mentions prediction"); // It has no run to show in Models.
    }

    void eachWorkspaceHasItsOwnLayout()
    {
        WindowDriver driver;
        driver.session.project().openDemo();
        driver.settle();
        for (const auto& [desk, views] :
             {std::pair("explore", "document mentions prediction"), std::pair("review", "document review"),
              std::pair("annotate", "chains document texts"), std::pair("models", "runs"), std::pair("probe", "probes"),
              std::pair("teach", "lessons what-if")}) {
            auto& action = driver.find<QAction>((std::string("desk-") + desk).c_str());
            action.trigger();
            driver.settle();
            QCOMPARE(viewsOnShow(driver), views);
            QVERIFY(action.isChecked());
        }
        driver.press("Alt+4");
        driver.clickLink("confusionPlot", 0);
        QCOMPARE(viewsOnShow(driver), "confusion document mentions");
        driver.find<QToolButton>("showExamples").click();
        QCOMPARE(viewsOnShow(driver), "confusion");
    }

    void noKeyChangesAMentionThatIsOutOfSight()
    {
        WindowDriver driver;
        driver.drop(test::copyOf(test::demo().corpus().location));
        const auto decisions = [&] { return driver.session.project().workspace().log().batches().size(); };
        for (const char* away : {"Alt+4", "F6"}) {
            driver.press("Alt+1");
            driver.press(away);
            driver.press("Ctrl+2 Alt+Right Alt+Shift+Left");
            QCOMPARE(decisions(), 0);
        }
        driver.press("Alt+1 Ctrl+2 Alt+Right");
        QCOMPARE(decisions(), 2);
    }

    void theReviewKeepsItsScopeAndItsKeys()
    {
        WindowDriver driver;
        driver.drop(test::copyOf(test::demo().corpus().location));
        driver.press("F8");
        driver.choose("queue", "Against the guideline");
        for (QTabBar* tabs : driver.window.findChildren<QTabBar*>()) {
            for (int tab = 1; tab >= 0 && tabs->isVisible() && tabs->tabText(0) == "Text"; --tab) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
                QCOMPARE(viewsOnShow(driver), tab == 0 ? "document review" : "prediction review");
                QCOMPARE(driver.session.selection().targetCount(), 12);
                QCOMPARE(QApplication::focusWidget()->objectName(), "queueTree");
            }
        }
        driver.press("Return J");
        const int mention = driver.session.selection().mention();
        for (const char* errand : {"F7 F8", "F9 Ctrl+L", "F5 Esc", "F6 F8"}) {
            driver.press(errand);
            QCOMPARE(driver.session.selection().highlighted(), std::vector{mention});
        }
        driver.press("A");
        QCOMPARE(driver.session.project().workspace().log().batches().back()->batch.decisions.size(), 1);
    }

    void eachProjectRemembersItsOwnQueue()
    {
        WindowDriver driver;
        const Path first = test::copyOf(test::demo().corpus().location);
        driver.drop(first);
        driver.press("F8");
        driver.choose("queue", "Repairs");
        driver.drop(test::copyOf(test::demo().corpus().location));
        QVERIFY(driver.find<QComboBox>("queue").currentText().startsWith("Against the guideline"));
        driver.drop(first);
        QVERIFY(driver.find<QComboBox>("queue").currentText().startsWith("Repairs"));
    }

    void aPresentationEndsWhereItBegan()
    {
        WindowDriver driver;
        driver.session.project().openDemo();
        driver.settle();
        driver.press("Alt+L F5 Space Esc");
        QCOMPARE(viewsOnShow(driver), "lessons what-if");
        QVERIFY(driver.window.lessons().current() == nullptr);
    }

    void typingOffersFiltersAndChipsRemoveThem()
    {
        WindowDriver driver;
        driver.drop(test::demo().corpus().location);
        auto& search = driver.find<QLineEdit>("search");
        const auto pick = [&](const char* typed) {
            driver.press("Ctrl+F");
            QTest::keyClicks(&search, typed);
            QWidget* offers = QApplication::activePopupWidget();
            QVERIFY2(offers != nullptr, typed);
            QTest::keyClick(offers, Qt::Key_Down);
            QTest::keyClick(offers, Qt::Key_Return);
            driver.settle();
        };
        pick("pronoun");
        pick("split te");
        QCOMPARE(driver.listed(), 38);
        pick("disstat yes");
        pick("vienna");
        QCOMPARE(chipsOnShow(driver).join("; "), "Label: pronoun; Split: test; Entity: Vienna; Mentioned before: yes");
        QCOMPARE(search.text(), "");
        driver.press("Backspace Backspace");
        QCOMPARE(driver.listed(), 38);
        driver.find<QWidget>("chips").findChild<QToolButton*>()->click();
        QCOMPARE(chipsOnShow(driver), QStringList{"Split: test"});
        QCOMPARE(driver.listed(), 252);
    }

    void thePaletteFindsACommand()
    {
        WindowDriver driver;
        driver.press("Ctrl+P");
        QTest::keyClicks(QApplication::focusWidget(), "train");
        QCOMPARE(driver.find<QTreeWidget>("commands").topLevelItemCount(), 0); // No project is open.
        driver.press("Esc");
        driver.drop(test::demo().corpus().location);
        driver.press("Ctrl+P");
        QTest::keyClicks(QApplication::focusWidget(), "train");
        driver.press("Return");
        driver.settle();
        QCOMPARE(QApplication::activeModalWidget()->windowTitle(), "Train a model");
        driver.press("Esc");
    }

    void usersNameTheirRuns()
    {
        WindowDriver driver;
        driver.drop(test::copyOf(test::demo().corpus().location));
        driver.session.training().train({.model = "majority"});
        driver.session.training().train({.model = "lexical"});
        driver.settle();
        const std::string id = driver.session.runs().selected()->info.id;
        const std::string project = driver.session.project().folder().string();
        driver.find<QPushButton>("renameRun").click();
        driver.settle();
        QTest::keyClicks(QApplication::focusWidget(), " <b>Before  review");
        driver.press("Return Alt+3");
        QVERIFY(driver.find<QComboBox>("runChoice").currentText().startsWith("<b>Before review, lexical, 4-way"));
        QVERIFY(driver.textOf("predictionText").contains(", <b>Before review predicts"));
        QCOMPARE(runCalled(driver.session.runs().all(), "lexical")->id, id);

        QCOMPARE(test::jsonOf({"rename-run", project, "--run", "<b>Before review", "--name", "mine"})["run"], id);
        QTRY_COMPARE(driver.session.runs().selected()->info.name, "mine");
        QCOMPARE(test::jsonOf({"evaluate", project, "--run", "mine"})["run"], id);
        for (const char* ambiguous : {"mine", "lex", "latest"}) {
            QCOMPARE(test::runProgram("refscope-cli", {"rename-run", project, "--run", "majority", "--name", ambiguous})
                         .status,
                     2);
        }
    }

    /// The fixture has what released lessons may hold. It may grow, and nothing in it may change.
    void lessonsOutliveTheWordingOfControls()
    {
        WindowDriver driver;
        driver.session.project().openDemo();
        driver.settle();
        const Json stored = parseJson(readFile(test::sourceFolder() / "tests/fixtures/lessons/controls.json"));
        for (const auto& [name, controls] : stored.items()) {
            driver.window.showView(ui::qs(name));
            driver.settle();
            auto& view = driver.find<ui::Panel>(name.c_str());
            for (const auto& [control, values] : controls.items()) {
                for (const std::string value : values) {
                    for (QComboBox* box : view.findChildren<QComboBox*>()) {
                        for (int item = 0; item < box->count() && box->objectName() != "queuePart"; ++item) {
                            box->setItemText(item, "Reworded");
                        }
                    }
                    view.setControls({{control, value}});
                    driver.session.jobs().cancel();
                    driver.settle();
                    QVERIFY2(view.controls()[control] == value, value.c_str());
                }
            }
        }
        QComboBox box;
        ui::setChoices(&box, {{"All kinds", "a"}, {"the likeliest", "b"}, {"an-id", "c", {}, "c-RNN, 4-way"}});
        QCOMPARE(ui::findChoice(&box, "All kinds (12)"), 0);
        QCOMPARE(ui::findChoice(&box, "the likeliest: name"), 1);
        QCOMPARE(ui::findChoice(&box, "c-rnn, 4-way"), 2);
        QCOMPARE(ui::findChoice(&box, "gone"), -1);
    }
};

REFSCOPE_TEST(WorkspacesTest)
#include "workspaces_test.moc"
