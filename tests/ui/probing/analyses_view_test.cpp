#include "tests/support/window_driver.h"

using namespace rfs;
using test::WindowDriver;

class AnalysesViewTest : public QObject {
    Q_OBJECT

private:
    WindowDriver m_driver;

    [[nodiscard]] QString cellOf(const char* table, int row, int column) const
    {
        return m_driver.find<QTableView>(table).model()->index(row, column).data().toString();
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_driver.session.project().openDemo();
        m_driver.settle();
    }

    void aFlipOpensInWhatIf()
    {
        m_driver.choose("runChoice", "tree");
        m_driver.press("Alt+I");
        QVERIFY(m_driver.find<QLabel>("interventionVerdict")
                    .text()
                    .startsWith("The model goes by whether the entity was mentioned"));
        m_driver.find<QTabWidget>("interventionPages").setCurrentIndex(1);
        auto& flips = m_driver.find<QTableView>("flipTable");
        QCOMPARE(flips.model()->rowCount(), cellOf("changeTable", 0, 3).toInt());
        QTest::mouseClick(flips.viewport(), Qt::LeftButton, {}, flips.visualRect(flips.model()->index(1, 0)).center());
        m_driver.settle();
        QVERIFY(m_driver.find<QTextBrowser>("whatIfEdited").isVisible());
        QVERIFY(m_driver.textOf("whatIfOriginal").contains("DisStat\nyes"));
        QVERIFY(m_driver.textOf("whatIfEdited").contains("DisStat\nno"));
    }

    void aFormulaIsFittedOnEnterAndAgainOnRequest()
    {
        m_driver.press("Alt+X");
        const auto fit = [&](const char* formula) {
            m_driver.find<QLineEdit>("formula").setText(formula);
            m_driver.find<QLineEdit>("formula").setFocus();
            m_driver.press("Return");
            return m_driver.find<QLabel>("statisticsNotes").text();
        };
        QVERIFY(fit("description ~ Sin").contains("Did you mean"));
        QVERIFY(fit("description ~ DisStat * Syn + position").contains("clustered by text"));
        QCOMPARE(cellOf("statisticsTable", 1, 1), "10.6");

        m_driver.session.selection().selectMention(0);
        m_driver.press("Alt+1 Ctrl+4");
        QCOMPARE(m_driver.find<QTableView>("statisticsTable").model()->rowCount(), 0);
        QVERIFY(m_driver.find<QLabel>("statisticsNotes").text().contains("today's labels"));
    }
};

REFSCOPE_TEST(AnalysesViewTest)
#include "analyses_view_test.moc"
