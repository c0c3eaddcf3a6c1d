#include "core/annotation/log_file.h"
#include "core/base/containers.h"
#include "tests/support/own_texts.h"
#include "tests/support/random_edits.h"
#include "tests/support/window_driver.h"

#include <QTest>

using namespace rfs;
using test::WindowDriver;

namespace {

QPlainTextEdit& textIn(const WindowDriver& driver)
{
    return driver.find<QPlainTextEdit>("runningText");
}

/// Returns the shown text, with plain spaces in its labels.
QString bracketsIn(const WindowDriver& driver)
{
    return textIn(driver).toPlainText();
}

/// Returns the middle of the first character of these words.
QPoint pointAt(const WindowDriver& driver, const QString& words)
{
    QTextCursor cursor(textIn(driver).document());
    cursor.setPosition(static_cast<int>(bracketsIn(driver).indexOf(words)));
    return textIn(driver).cursorRect(cursor).center() + QPoint(2, 0);
}

void clickOnWords(const WindowDriver& driver, const QString& words)
{
    textIn(driver).setFocus(Qt::MouseFocusReason);
    QTest::mouseClick(textIn(driver).viewport(), Qt::LeftButton, {}, pointAt(driver, words));
}

void dragBetween(const WindowDriver& driver, const QString& from, const QString& to)
{
    QWidget* viewport = textIn(driver).viewport();
    const QPoint end = pointAt(driver, to);
    QTest::mousePress(viewport, Qt::LeftButton, {}, pointAt(driver, from), 1000);
    QMouseEvent move(QEvent::MouseMove, end, viewport->mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(viewport, &move);
    QTest::mouseRelease(viewport, Qt::LeftButton, {}, end);
}

void chooseEntity(WindowDriver& driver, const char* typed)
{
    driver.find<QLineEdit>("entitySearch").setText(typed);
    driver.press("Return");
}

void openStory(WindowDriver& driver)
{
    driver.drop(test::newFile("story.txt", "😀 [Zoë|e1|name] met the old [miller|e2|description]. Then [she|e1|pronoun] "
                                           "thanked him and left, and [he|e3|pronoun] waved.\n"));
    driver.press("Alt+1");
}

void openQueue(WindowDriver& driver, const Path& corpus, const char* queue)
{
    driver.drop(test::newProject(corpus).project().folder());
    driver.press("Ctrl+L");
    driver.choose("queue", queue);
}

std::vector<int> changedLabels(const WindowDriver& driver)
{
    std::vector<int> changed;
    const LabelledCorpus& data = driver.session.project().data();
    for (int mention = 0; mention < data.size(); ++mention) {
        if (data.form(mention) != data.corpus().mentions[mention].form) {
            changed.push_back(mention);
        }
    }
    return changed;
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cleanup() { QSettings().remove("queue"); }

    void movesEdgesByKeyAndByMouse()
    {
        WindowDriver driver;
        openStory(driver);
        clickOnWords(driver, "miller");
        driver.press("Alt+Shift+Left");
        QVERIFY(bracketsIn(driver).contains("the [old miller]des."));
        dragBetween(driver, "[old", "the [");
        QVERIFY(bracketsIn(driver).contains("met [the old miller]des."));
        driver.press("Alt+Left");
        QVERIFY(bracketsIn(driver).contains("[the old]des miller."));
        dragBetween(driver, "old]", "ller");
        driver.press("S");
        QVERIFY(bracketsIn(driver).contains("the [old miller]des."));
        driver.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(!driver.session.project().corpus().unedited);
    }

    void addsLinksMergesSplitsAndDeletes()
    {
        WindowDriver driver;
        openStory(driver);
        clickOnWords(driver, "him");
        driver.press("N");
        QTest::keyClicks(QApplication::focusWidget(), "was missing");
        driver.press("Return M");
        chooseEntity(driver, "mill");
        QCOMPARE(driver.session.project().workspace().log().batches().back()->batch.reason, "was missing");
        driver.press("Alt+1 3");
        clickOnWords(driver, "left");
        driver.press("Z");
        chooseEntity(driver, "1");
        clickOnWords(driver, "he]pro waved");
        driver.press("Shift+L");
        chooseEntity(driver, "2");
        QCOMPARE(bracketsIn(driver), "😀 [Zoë]1 nam met the old [miller]2 des. Then [she]1 pro thanked [him]2 pro and "
                                     "[∅]1 ? left, and [he]2 pro waved.");
        driver.press("Alt+Up");
        QCOMPARE(driver.session.project().corpus().mentions[driver.session.selection().mention()].expression, "him");
        driver.press("Alt+1 X");
        chooseEntity(driver, "Her brother");
        driver.press("Alt+N");
        const QAbstractItemModel& chains = *driver.find<QTableView>("chains").model();
        QCOMPARE(chains.index(1, 1).data().toString() + chains.index(1, 2).data().toString(), "Her brother2");
        driver.press("Alt+1 Del");
        QVERIFY(bracketsIn(driver).contains("thanked him and"));
        QCOMPARE(test::annotationOf(test::reopen(driver.session.project().workspace()).data()),
                 test::annotationOf(driver.session.project().data()));
    }

    void whatIsHighlightedIsWhatChanges()
    {
        WindowDriver driver;
        openQueue(driver, test::demo().corpus().location, "Against the guideline");
        const std::vector<int> group = driver.session.selection().highlighted();
        QCOMPARE_GT(sizeOf(group), 1);
        QVERIFY(driver.find<QLabel>("labelTarget").text().contains(QString::number(group.size())));
        driver.find<QToolButton>("form4").click();
        QCOMPARE(changedLabels(driver), group);
        driver.press("Ctrl+Z");

        for (const bool byKey : {false, true}) {
            driver.press("Ctrl+L");
            byKey ? driver.session.selection().selectMention(0) : clickOnWords(driver, "[");
            const std::vector<int> alone{driver.session.selection().mention()};
            QCOMPARE(driver.session.selection().highlighted(), alone);
            QVERIFY(!driver.find<QTableView>("examples").selectionModel()->hasSelection());
            byKey ? driver.press("4") : driver.find<QToolButton>("form4").click();
            QCOMPARE(changedLabels(driver), alone);
            driver.press("Ctrl+Z");
        }
        driver.press("Alt+4");
        QCOMPARE(driver.session.selection().targetCount(), 1);
    }

    void noKeyActsBehindADialog()
    {
        WindowDriver driver;
        openQueue(driver, test::demo().corpus().location, "Against the guideline");
        driver.press("Return");
        const int mention = driver.session.selection().mention();
        QWidget* list = QApplication::focusWidget();
        driver.press("Ctrl+M");
        auto& dialog = driver.find<QInputDialog>();
        for (QAction* action : list->parentWidget()->actions()) { // This is what a key does in the window behind.
            QShortcutEvent key(action->shortcut(), 0);
            QCoreApplication::sendEvent(action, &key);
        }
        QTest::keyClick(list, Qt::Key_Down);
        QVERIFY(driver.session.project().workspace().log().batches().empty());
        dialog.accept();
        QVERIFY(driver.session.project().workspace().log().state().marks[mention].flagged);
    }

    void repairsAGroupWithOneKey()
    {
        WindowDriver driver;
        openQueue(driver,
                  test::newFile(
                      "a.txt",
                      "[Ann|Ann|name] lives in [Rome|Rome|name].\n\n[Bo|Bo|name] sang [in Rome|Rome|name].\n\n"
                      "[Cy|Cy|name] slept [in Rome|Rome|name] with Ann.\n\n[Di|Di|name] ate in [Oslo|Oslo|name].\n"),
                  "Repairs");
        QCOMPARE(driver.session.selection().targetCount(), 2);
        QCOMPARE(driver.find<QTableView>("examples").model()->index(0, 2).data().toString(), "[Rome]");
        driver.press("A");
        QVERIFY(bracketsIn(driver).contains("slept in [Rome]nam with Ann"));
        QVERIFY(driver.session.selection().highlighted().empty());
        QCOMPARE(textIn(driver).extraSelections().back().cursor.selectedText(), "Ann");
        driver.press("A");
        QVERIFY(bracketsIn(driver).contains("with [Ann]nam"));
        driver.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(driver.find<QTreeWidget>("queueTree").topLevelItemCount(), 2);
        driver.session.selection().selectText(1);
        driver.choose("queuePart", "This text");
        QCOMPARE(driver.find<QTreeWidget>("queueTree").topLevelItemCount(), 1);
        QCOMPARE(driver.session.selection().targetCount(), 1);
    }

    void acceptsAColleaguesEdit()
    {
        const Path file = test::newFile("stories.txt", test::threeStories());
        Workspace theirs = test::newProject(file);
        theirs.changeLog([](DecisionLog& log) { return log.edit({{Edit::Kind::Entity, 0, 1, {}, "Bea"}}, {"bo"}); });
        WindowDriver driver;
        openQueue(driver, file, "Disagreements");
        driver.session.project().changeLog("Imported", [&](DecisionLog& log) {
            const Path sent = test::scratch("bo.jsonl");
            writeLogFile(sent, theirs.log().batches());
            log.import(readLogFile(sent));
            return DecisionLog::Outcome();
        });
        driver.press("Ctrl+L A");
        QCOMPARE(test::annotationOf(driver.session.project().data()), test::annotationOf(theirs.data()));
    }

    void aLongTextGetsMostOfTheWindow()
    {
        REQUIRE_TEST_DATA();
        WindowDriver driver;
        driver.drop(test::copyOf(test::dataFolder() / "gum/sources/GUM_bio_dvorak.conllu"));
        const QPlainTextEdit& text = textIn(driver);
        QCOMPARE_GE(text.viewport()->height() / text.fontMetrics().lineSpacing(), 20);
        QVERIFY(
            bracketsIn(driver).contains(QRegularExpression(R"(\[shortfalls in \[payment of \[\[his\]1 pro salary\])")));
        QVERIFY(driver.find<QTableView>("chains").model()->index(0, 1).data().toString().contains("Dvořák"));
    }
};

REFSCOPE_TEST(EditingTest)
#include "editing_test.moc"
