#include "core/review/comments.h"
#include "tests/support/own_texts.h"
#include "tests/support/window_driver.h"

using namespace rfs;
using test::WindowDriver;

namespace {

void openStories(WindowDriver& driver)
{
    driver.drop(test::newFile("stories.txt", test::threeStories()));
    driver.session.selection().selectMention(0);
    driver.settle();
}

void typeIn(WindowDriver& driver, const char* text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
    driver.settle();
}

int countOfForm(const WindowDriver& driver, int form)
{
    return static_cast<int>(std::ranges::count(driver.session.project().data().forms(), form));
}

} // namespace

class OwnSearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPatternShowsWhatItMatched()
    {
        WindowDriver driver;
        openStories(driver);
        driver.filter("Regular expression");
        driver.press("Ctrl+F");
        typeIn(driver, "k(it");
        QVERIFY(driver.find<QLabel>("mentionCount").text().contains("malformed"));
        typeIn(driver, "|at)e");
        QCOMPARE(driver.listed(), 3);
        const auto& table = driver.find<QTableView>("mentions");
        QVERIFY(!table.isColumnHidden(1));
        QCOMPARE(table.model()->index(0, 1).data(Qt::UserRole).toStringList().at(1), "kite");
        driver.session.selection().setFilter({.search = "TEA ."});
        QCOMPARE(table.model()->index(0, 1).data(Qt::UserRole).toStringList().at(1), "tea.");
    }

    void selectedRowsAreDecidedAndCopiedTogether()
    {
        WindowDriver driver;
        openStories(driver);
        driver.filter("Label: pronoun");
        driver.press("Alt+2 Shift+Down Shift+Down Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text().count("\tshe\t"), 3);
        driver.press("Ctrl+4");
        QCOMPARE(countOfForm(driver, 3), 3);
        QCOMPARE(driver.listed(), 2);
        QCOMPARE(sizeOf(driver.session.selection().highlighted()), 1);
        driver.press("Ctrl+Shift+F");
        driver.filter("Review: corrected");
        QCOMPARE(driver.listed(), 3);
    }

    void aFilterBecomesAQueueAndALargeDecisionAsksFirst()
    {
        WindowDriver driver;
        driver.drop(test::newProject(test::demo().corpus().location).project().folder());
        driver.filter("Label: pronoun");
        const int pronouns = driver.listed();
        driver.find<QPushButton>("reviewList").click();
        driver.settle();
        QCOMPARE(driver.find<QComboBox>("queue").currentText(), QString("My search (%1)").arg(pronouns));
        driver.press("Home 1");
        QCOMPARE(driver.find<QTableView>("handful").model()->rowCount(), 8);
        driver.press("Escape");
        QCOMPARE(countOfForm(driver, 2), pronouns);
        driver.press("R Return");
        QCOMPARE(driver.find<QProgressBar>("reviewProgress").value(), pronouns);
        QCOMPARE(countOfForm(driver, 2), pronouns);
    }

    void theFirstDecisionWaitsForAName()
    {
        qunsetenv("REFSCOPE_AUTHOR");
        const auto restore = qScopeGuard([] {
            qputenv("REFSCOPE_AUTHOR", "tester");
            QSettings().remove("author");
        });
        WindowDriver driver;
        openStories(driver);
        driver.press("Ctrl+2");
        const DecisionLog& log = driver.session.project().workspace().log();
        QVERIFY(log.batches().empty());
        typeIn(driver, "Ana");
        driver.press("Return Ctrl+3");
        QCOMPARE(sizeOf(log.batches()), 2);
        QCOMPARE(log.batches()[0]->batch.author + log.batches()[0]->batch.decisions[0].newForm, "Anadescription");
    }

    void commentsShowAsTextAndTakeReplies()
    {
        WindowDriver driver;
        openStories(driver);
        driver.press("Ctrl+K");
        typeIn(driver, "Is <b>%1</b> right?");
        driver.press("Return");
        QVERIFY(driver.textOf("comments").startsWith("tester Is <b>%1</b> right?"));
        driver.find<QTextBrowser>("comments").setFocus();
        driver.press("Tab Return");
        typeIn(driver, "Yes");
        driver.press("Return");
        QVERIFY(commentsOn(driver.session.project().workspace().log().state(), 0).at(1).isReply);
        driver.press("Alt+2 J");
        QVERIFY(!driver.find<QTextBrowser>("comments").isVisible());
    }

    void aSheetIsShownBeforeItIsImported()
    {
        WindowDriver driver;
        openStories(driver);
        const Path sheet = test::scratch("sheet.csv");
        driver.find<QPushButton>("exportList").click();
        driver.answerFileDialog(sheet);
        test::replaceIn(sheet, ",fed the cat.,pronoun", ",fed the cat.,demonstrative");
        driver.find<QAction>("importSheet").trigger();
        driver.answerFileDialog(sheet);
        QCOMPARE(driver.find<QTableView>("sheetRows").model()->rowCount(), 1);
        QCOMPARE(countOfForm(driver, 3), 0);
        driver.press("Return");
        QCOMPARE(test::labelBefore(driver.session.project().workspace(), "fed"), "demonstrative");
    }

    void aShareOpensOnItsQueueAndIsAdjudicatedInColumns()
    {
        WindowDriver driver;
        openStories(driver);
        const Path own = driver.session.project().folder();
        driver.find<QAction>("deal").trigger();
        driver.find<QLineEdit>("annotators").setText("Ana, Bo");
        driver.find<QCheckBox>("blind").click();
        driver.settle();
        driver.press("Return");
        const Path folder = test::scratch("shares");
        driver.answerFileDialog(folder);
        driver.drop(folder / "Bo.refscope");
        QCOMPARE(driver.find<QComboBox>("queue").currentText(), "My share (6)");
        driver.press("Home 4");
        const Path theirs = driver.session.project().workspace().project().databaseFile();
        driver.drop(own);
        Q_EMIT driver.session.messages().importWanted();
        driver.answerFileDialog(theirs);
        const QAbstractItemModel& examples = *driver.find<QTableView>("examples").model();
        QCOMPARE(examples.headerData(4, Qt::Horizontal), "Bo");
        QCOMPARE(examples.index(0, 4).data(), "demonstrative");
    }

    void buttonsSayWhatTheyDoWhateverTheLabelsAre()
    {
        std::string texts;
        for (int text = 0; text < 20; ++text) {
            texts += fmt::format("[Ann{0}|a|%2 & co] sang. Then [she|a|{1}] left.\n---\n", text,
                                 text == 0 ? "%2 & co" : "%1");
        }
        WindowDriver driver;
        driver.drop(test::newFile("odd.txt", texts));
        driver.press("Ctrl+L");
        driver.choose("queue", "Likely errors");
        const auto hasButton = [&](const char* text) {
            return std::ranges::count(driver.window.findChildren<QAbstractButton*>(), QString(text),
                                      &QAbstractButton::text) == 1;
        };
        QVERIFY(hasButton("Change to %1 (A)") && hasButton("Keep %2 && co (R)"));
        auto& menu = driver.find<QComboBox>("queue");
        menu.showPopup();
        QTRY_VERIFY(menu.findText("Flagged (0)") >= 0);
        menu.hidePopup();
        driver.settle();
        driver.press("Ctrl+B");
        QVERIFY(hasButton("%1 (1)") && hasButton("Bad span (B)"));
    }
};

REFSCOPE_TEST(OwnSearchTest)
#include "own_search_test.moc"
