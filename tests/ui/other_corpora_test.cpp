#include "core/base/containers.h"
#include "core/project/review_settings.h"
#include "core/review/queue.h"
#include "tests/support/harness.h"
#include "tests/support/own_texts.h"
#include "tests/support/window_driver.h"
#include "ui/session/session.h"
#include "ui/shared/passage.h"
#include "ui/shared/strings.h"
#include "ui/trees/tree_canvas.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTableView>
#include <QTextCursor>
#include <Qt>

using namespace rfs;

using test::WindowDriver;

namespace {

void trainIn(WindowDriver& driver, const char* model)
{
    driver.session.training().train({.model = model});
    driver.settle();
}

} // namespace

class OtherCorporaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsGapsAndNestedMentions()
    {
        const Path file = test::scratch("text.txt");
        writeFile(file, "😀 [Zoë|z|name] met [[her|z|pronoun] brother|b|description] and [|z|empty] left[|b|empty].");
        WindowDriver driver;
        driver.drop(file);
        auto& text = driver.find<QPlainTextEdit>("runningText");
        QCOMPARE(text.toPlainText(), "😀 [Zoë]1 nam met [[her]1 pro brother]2 des and [∅]1 emp left[∅]2 emp.");
        const auto marked = [&] {
            QStringList words;
            for (const auto& mark : text.extraSelections()) {
                words << mark.cursor.selectedText().replace(QChar::Nbsp, ' ');
            }
            return words.join('/');
        };
        const auto clickOn = [&](const char* word) {
            QTextCursor cursor(text.document());
            cursor.setPosition(static_cast<int>(text.toPlainText().lastIndexOf(word)) + 1);
            QTest::mouseClick(text.viewport(), Qt::LeftButton, {}, text.cursorRect(cursor).center());
        };
        clickOn("brother");
        QCOMPARE(driver.session.selection().mention(), 1);
        QCOMPARE(marked(), "[∅]2 emp/[[her]1 pro brother]2 des");
        clickOn("her]1");
        QCOMPARE(driver.session.selection().mention(), 2);
        QCOMPARE(marked(), "[Zoë]1 nam/[∅]1 emp/[her]1 pro");
        QCOMPARE(driver.find<QTableView>("mentions").model()->index(3, 0).data().toString(), "∅");
        QCOMPARE(ui::excerptOf(driver.session.project().corpus(), 3, 4), "…and [∅] left ∅.");
    }

    void exploresATreeAndBringsItToPeople()
    {
        REQUIRE_TEST_DATA();
        WindowDriver driver(ui::MainWindow::Memory::Remember);
        driver.drop(test::dataFolder() / "grec-msr");
        trainIn(driver, "dt2");
        driver.press("Alt+T");
        auto& canvas = driver.find<ui::TreeCanvas>();
        const DecisionTree& tree = driver.session.runs().model()->tree()->structure();
        const int leaf = canvas.path().back();
        const std::string& answer =
            driver.session.runs()
                .selected()
                ->task.labels[driver.session.runs().selected()->predicted[driver.session.selection().mention()]];
        QVERIFY(driver.find<QLabel>("treeStory").text().contains(ui::qs("the tree answers " + answer)));
        driver.press("Alt+3 Alt+T");
        QVERIFY(driver.textOf("predictionText").contains("Path through the tree"));
        QVERIFY(canvas.viewport()->rect().contains(canvas.rectOf(leaf)));
        const int width = canvas.rectOf(leaf).width();
        driver.press("- Left Space");
        QCOMPARE_LT(canvas.rectOf(0).width(), width);
        QVERIFY(canvas.rectOf(leaf).isEmpty());
        driver.press("Space");
        const int child = tree.nodes[0].children[0];
        canvas.zoomToFit();
        QTest::mouseClick(canvas.viewport(), Qt::LeftButton, {}, canvas.rectOf(child).center());
        driver.settle();
        QCOMPARE(driver.listed(), qRound(tree.nodes[child].total()));
        QVERIFY(contains(canvas.path(), child));

        driver.drop(test::dataFolder() / "vareg");
        driver.find<QAction>("bringRun").trigger();
        driver.settle();
        QVERIFY(!driver.find<QDialogButtonBox>().button(QDialogButtonBox::Ok)->isEnabled());
        driver.choose("map-common", "description");
        driver.press("Return");
        QVERIFY(driver.session.runs().selected()->info.notices.back().find("trained again without") !=
                std::string::npos);
        QVERIFY(driver.find<QLabel>("confusionSummary").text().contains("on 563 mentions"));
        QVERIFY(driver.find<QLabel>("peopleSummary").text().contains("two people agree 59.4%"));
        QVERIFY(driver.textOf("predictionText").contains("The two diverge by"));
    }

    void suspectsOnlyPlainPronounsInRunningText()
    {
        const Path file = test::scratch("text.txt");
        writeFile(file, "[WHO|a|name] took [one|b|description] from [this man's hat|c|description]. [It|a|name] kept "
                        "[this hat|c|description].");
        const Workspace workspace = test::newProject(file);
        const Queue queue = guidelineQueue(workspace.log().state(),
                                           Rulings(workspace.data().corpus(), guidelineOf(workspace.project())));
        QCOMPARE(queue.size(), 2);
        QVERIFY(queue.findSuspect(3) != nullptr && queue.findSuspect(4) != nullptr);
    }

    void everyViewWorksOrSaysWhy()
    {
        for (const char* corpus : {"grec", "vareg", "treebank", "own"}) {
            WindowDriver driver;
            QSignalSpy failures(&driver.session.messages(), &ui::Messages::failed);
            driver.drop(test::sourceFolder() / "tests/fixtures/v2/corpora" / corpus);
            driver.session.training().train({.model = "c-rnn", .settings = {{"epochs", "1"}, {"size", "16"}}});
            driver.settle();
            QVERIFY2(driver.session.runs().selected() != nullptr, corpus);
            for (const QString& view : ui::MainWindow::viewNames()) {
                driver.window.showView(view);
                driver.settle();
                driver.session.selection().selectMention((driver.session.selection().mention() + 1) %
                                                         driver.session.project().data().size());
                driver.settle();
            }
            driver.press("F5 Right Right Esc");
            QVERIFY2(failures.isEmpty(), qPrintable(corpus + failures.value(0).value(0).toString()));
        }
    }

    void mapsLabelsFillsGapsAndExports()
    {
        const Path file = test::scratch("own.txt");
        std::string texts;
        for (int text = 0; text < 20; ++text) {
            texts += fmt::format(
                "[Ann{0}|a{0}|full] sang. [She|a{0}|pro] and [|a{0}|null] bowed. Then [she|a{0}{1}] left.\n\n", text,
                text < 2 ? "" : "|pro");
        }
        writeFile(file, texts);
        WindowDriver driver;
        driver.drop(file);
        driver.find<QAction>("labelSet").trigger();
        driver.settle();
        driver.find<QLineEdit>("form-null").setText(" Pronoun ");
        driver.find<QLineEdit>("form-pro").setText("pronoun");
        QVERIFY(driver.find<QCheckBox>("pronominal-pro").isChecked());
        driver.press("Return");
        QCOMPARE(driver.session.project().corpus().scheme.forms, (std::vector<std::string>{"full", "pronoun"}));
        QVERIFY(driver.session.project().corpus().scheme.isPronominal(1));

        driver.press("Ctrl+T");
        driver.choose("model", "tree");
        driver.find<QCheckBox>("crossValidates").click();
        driver.press("Return");
        QVERIFY(driver.find<QLabel>("foldScores").text().startsWith("Accuracy 100.00"));
        driver.find<QLabel>("foldScores").window()->close();
        trainIn(driver, "tree");
        driver.press("Alt+7");
        driver.choose("queue", "Unlabelled");
        driver.press("A");
        QCOMPARE(std::ranges::count(driver.session.project().data().forms(), kNoLabel), 0);
        QCOMPARE(driver.session.project().data().form(3), 1);
        driver.choose("queue", "Against the guideline");

        const Path folder = test::scratch("lines");
        driver.find<QAction>("exportJsonLines").trigger();
        driver.answerFileDialog(folder);
        QCOMPARE(test::load(folder / "corpus.jsonl").forms(), driver.session.project().data().forms());
    }

    void asksForTheLanguageAndSaysWhatAnExportLoses()
    {
        test::WindowDriver driver;
        driver.drop(test::newFile("a.txt", "[小明|ming|name]昨天去了北京。[他|ming|pronoun]很高兴。"));
        QCoreApplication::processEvents();
        driver.find<QComboBox>("language").setCurrentText("chinese");
        driver.press("Return");
        QCOMPARE(driver.session.project().corpus().language, "zh");
        QVERIFY(!driver.find<QPushButton>("askLanguage").isVisible());

        const Path folder = test::scratch("table");
        driver.find<QAction>("export-conll2012").trigger();
        driver.answerFileDialog(folder);
        QVERIFY(driver.find<QMessageBox>().text().contains("the forms of 2 mentions"));
        QCOMPARE(test::load(folder).size(), 2);
    }
};

REFSCOPE_TEST(OtherCorporaTest)
#include "other_corpora_test.moc"
