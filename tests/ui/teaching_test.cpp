#include "core/base/containers.h"
#include "core/teaching/lessons.h"
#include "tests/support/harness.h"
#include "tests/support/window_driver.h"
#include "ui/figures/plot.h"
#include "ui/help/manual.h"
#include "ui/shared/strings.h"
#include "ui/window/main_window.h"
#include "ui/window/views.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QFontInfo>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTableView>
#include <QTextBrowser>
#include <QTextDocument>
#include <QThread>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>
#include <QWidget>
#include <Qt>

using namespace rfs;

using test::WindowDriver;

namespace {

void openDemoAt(WindowDriver& driver, const char* mention)
{
    driver.drop(test::copyOf(test::demo().corpus().location));
    for (const char* model : {"majority", "lexical", "tree"}) {
        driver.session.training().train({.model = model});
    }
    driver.settle();
    driver.session.selection().selectMention(driver.session.project().corpus().requireMention(mention));
}

void type(WindowDriver& driver, const QString& text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
    driver.settle();
}

void click(WindowDriver& driver, const char* button)
{
    driver.find<QAbstractButton>(button).click();
    driver.settle();
}

constexpr const char* kShe = "test/Scientist.xml#Id1/Id1/3";

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsAText()
    {
        WindowDriver driver;
        openDemoAt(driver, kShe);
        driver.press("Alt+W");
        auto& editor = driver.find<QPlainTextEdit>("whatIfText");
        const QString original = editor.toPlainText();
        QVERIFY(original.startsWith("[Marie_Curie] was the mother of"));
        QVERIFY(driver.textOf("whatIfEdited").contains("DisStat\nyes"));
        click(driver, "removeAntecedent");
        QVERIFY(editor.toPlainText().startsWith("Something was"));
        QVERIFY(driver.textOf("whatIfEdited").contains("DisStat\nno"));
        QVERIFY(driver.textOf("whatIfOriginal").contains("DisStat\nyes"));
        QVERIFY(!driver.find<QToolButton>("removeAntecedent").isEnabled());
        click(driver, "resetText");
        click(driver, "insertSentence");
        QVERIFY(driver.textOf("whatIfEdited").contains("DistAnt\nfurther back"));
        click(driver, "swapEntity");
        QVERIFY(!editor.toPlainText().contains("Marie_Curie"));
        driver.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(editor.toPlainText(), original);

        driver.choose("runChoice", "lexical");
        click(driver, "newText");
        type(driver, "[Vienna] is snorkelous. The <b>city [");
        QVERIFY(driver.find<QLabel>("whatIfStatus").text().contains("never closed"));
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        driver.press("Backspace");
        QVERIFY(driver.find<QLabel>("whatIfStatus").text().contains("never saw: snorkelous"));
        QVERIFY(std::ranges::any_of(editor.extraSelections(),
                                    [](const auto& mark) { return mark.cursor.selectedText() == "snorkelous"; }));
        editor.find("The <b>city", QTextDocument::FindBackward);
        QMenu* entities = driver.find<QToolButton>("markWords").menu();
        Q_EMIT entities->aboutToShow();
        entities->actions().at(1)->trigger();
        driver.settle();
        QCOMPARE(editor.toPlainText(), "[Vienna] is snorkelous. [The <b>city|Vienna] ");
        QVERIFY(driver.textOf("whatIfEdited").contains("The <b>city"));
        QVERIFY(driver.textOf("whatIfEdited").contains("DisStat\nyes"));
    }

    void presentsAndChangesNothing()
    {
        WindowDriver driver;
        driver.window.resizeTo({1024, 768});
        openDemoAt(driver, kShe);
        const QFont usual = QApplication::font();
        const int mention = driver.session.selection().mention();
        driver.press("Alt+1 F5");
        QCOMPARE(driver.window.size(), QSize(1024, 768));
        QCOMPARE_GE(QFontInfo(QApplication::font()).pixelSize(), 18);
        const auto slide = [&] { return driver.find<QWidget>("slide").accessibleDescription(); };
        QVERIFY(!slide().contains("She") && !slide().contains("choice") && !slide().contains("tree:"));
        driver.press("PgDown");
        QVERIFY(slide().contains("She") && slide().contains("choice: pronoun") && !slide().contains("tree:"));
        driver.press("Space Right Right");
        QVERIFY(slide().contains("tree: pronoun") && slide().contains("lexical: ") &&
                slide().endsWith("majority: name"));
        driver.press("PgUp");
        QVERIFY(!slide().contains("majority"));
        driver.press("PgDown PgDown");
        QCOMPARE(driver.session.selection().mention(), mention + 1);
        QVERIFY(!slide().contains("choice"));
        driver.press("B");
        QVERIFY(slide().contains("majority: name"));

        driver.press("C .");
        QVERIFY(driver.find<QWidget>("slide").isVisible());
        driver.press(".");
        QVERIFY(driver.find<ui::Plot>("confusionPlot").isVisible());

        driver.press("Ctrl+1 Ctrl+2 Ctrl+T Ctrl+D");
        driver.window.showView("review");
        driver.settle();
        driver.press("A 2 R");
        driver.session.training().train({.model = "majority", .seed = 2});
        driver.settle();
        QVERIFY(driver.session.project().workspace().log().batches().empty());
        QCOMPARE(sizeOf(driver.session.runs().all()), 3);
        driver.press("Esc");
        QVERIFY(!driver.session.project().isReadOnly());
        QCOMPARE(QApplication::font(), usual);
        QVERIFY(driver.find<QTableView>("mentions").isVisible() && driver.window.menuBar()->isVisible());
        QVERIFY(!driver.find<QToolBar>("lessonBar").isVisible());
    }

    void bookmarksOrdersPacksAndPlays()
    {
        WindowDriver driver;
        openDemoAt(driver, kShe);
        const int mention = driver.session.selection().mention();
        driver.press("Alt+W");
        click(driver, "removeAntecedent");
        driver.press("Ctrl+D");
        type(driver, "No <b>antecedent");
        driver.press("Return Alt+4");
        driver.choose("runChoice", "lexical");
        driver.choose("confusionCells", "Shares of each row");
        driver.filter("Label: description");
        const int listed = driver.listed();
        driver.press("Alt+2 Ctrl+D");
        type(driver, "Descriptions");
        driver.press("Return Alt+L End");
        click(driver, "stepUp");
        QCOMPARE(lessonsOf(driver.session.project().workspace()).at(1).steps.at(0).caption, "Descriptions");

        const Path pack = test::scratch("class.refscope");
        click(driver, "packProject");
        driver.press("Return");
        driver.answerFileDialog(pack);
        WindowDriver student;
        student.drop(pack);
        QVERIFY(student.session.project().folder() != driver.session.project().folder());
        student.window.lessons().go(1, 0);
        student.settle();
        QCOMPARE(student.listed(), listed);
        QCOMPARE(student.session.runs().selected()->info.request.model, "lexical");
        QCOMPARE(student.find<QComboBox>("confusionCells").currentText(), "Shares of each row");
        student.press("Alt+Right");
        QCOMPARE(student.session.selection().mention(), mention);
        QCOMPARE(student.listed(), test::demo().size());
        QCOMPARE(student.find<QLabel>("lessonCaption").text(), "No <b>antecedent");
        QVERIFY(student.textOf("whatIfEdited").contains("Something was"));
    }

    void aClickerRunsTheTour()
    {
        WindowDriver driver;
        driver.find<QAction>("tour").trigger();
        driver.settle();
        QTRY_VERIFY(driver.window.lessons().current() != nullptr);
        driver.press("F5");
        QStringList views;
        for (int presses = 0; presses < 20 && !driver.find<QLabel>("stageFooter").text().contains("last step");
             ++presses) {
            views << driver.window.lessons().current()->view.c_str();
            QVERIFY(!driver.find<QLabel>("stageFooter").text().contains("no longer"));
            driver.press("PgDown");
        }
        QCOMPARE(views.join(' '), "document document document document document document prediction what-if confusion "
                                  "probes interventions words document review");
        QCOMPARE(driver.find<QTreeWidget>("queueTree").currentItem()->text(0), "the Netherlands");
    }

    void everyViewExplainsItself()
    {
        WindowDriver driver;
        driver.session.project().openDemo();
        driver.settle();
        QStringList nameless;
        const auto inspect = [&](const QWidget* root) {
            for (QWidget* control : root->findChildren<QWidget*>()) {
                const bool isPart = control->inherits("QHeaderView") ||
                                    control->parentWidget()->inherits("QComboBox") ||
                                    control->parentWidget()->inherits("QAbstractSpinBox");
                if (control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0 &&
                    control->focusProxy() == nullptr && !isPart &&
                    QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty() &&
                    control->accessibleName().isEmpty()) {
                    nameless << root->windowTitle() + ": " + control->metaObject()->className() + " " +
                                    control->objectName();
                }
            }
        };
        for (const QString& view : ui::MainWindow::viewNames()) {
            QCOMPARE(ui::viewType(view).name, view);
            driver.window.showView(view);
            driver.settle();
            inspect(&driver.window);
            driver.press("F1");
            auto& manual = driver.find<ui::Manual>();
            const QString heading = driver.find<QTextBrowser>("manualText").textCursor().block().text();
            QVERIFY2(manual.showPlace(ui::viewType(view).help), qPrintable(view));
            QCOMPARE(driver.find<QTextBrowser>("manualText").textCursor().block().text(), heading);
            manual.close();
            driver.settle();
        }
        for (const char* keys : {"Ctrl+T", "Ctrl+D", "Ctrl+G", "Ctrl+B", "Ctrl+H", "Alt+4 Ctrl+Shift+E"}) {
            driver.press(keys);
            QVERIFY2(QApplication::activeModalWidget() != nullptr, keys);
            inspect(QApplication::activeModalWidget());
            driver.press("Esc");
        }
        QCOMPARE(nameless.join('\n'), "");
        for (const ModelType& model : driver.session.catalog().models) {
            QVERIFY2(model.description.ends_with('.'), model.name.c_str());
        }
    }

    void theManualsLinksLeadSomewhere()
    {
        ui::Manual manual(nullptr);
        int links = 0;
        for (const QString& page : QDir(":/docs").entryList({"*.md"})) {
            for (const auto& match : QRegularExpression(R"(\]\(((?:[a-z]+\.md)?(?:#[^)]*)?)\))")
                                         .globalMatch(ui::qs(readFile((":/docs/" + page).toStdString())))) {
                QVERIFY2(
                    manual.showPlace(match.captured(1).startsWith('#') ? page + match.captured(1) : match.captured(1)),
                    qPrintable(page + " " + match.captured(1)));
                ++links;
            }
        }
        QCOMPARE_GT(links, 30);
    }

    void aChartWorksByKeyboard()
    {
        WindowDriver driver;
        openDemoAt(driver, kShe);
        driver.press("Alt+4 Right Right Right Left");
        QVERIFY(
            QApplication::focusWidget()->accessibleDescription().startsWith("Labelled name, predicted description"));
        driver.press("Return");
        QCOMPARE(driver.session.selection().filter().predicted, 1);
    }

    void asksBeforeLosingAnExport()
    {
        WindowDriver driver;
        driver.drop(test::demo().corpus().location);
        driver.session.jobs().addUserJob("Export the corpus", [](const Work& work) -> std::function<void()> {
            for (;; QThread::msleep(1)) {
                work.progress.check();
            }
        });
        QVERIFY(!driver.window.close());
        QVERIFY(driver.find<QMessageBox>().text().contains("“Export the corpus” has not finished"));
        driver.find<QMessageBox>().buttons().last()->click();
        driver.session.jobs().cancel();
    }
};

REFSCOPE_TEST(TeachingTest)
#include "teaching_test.moc"
