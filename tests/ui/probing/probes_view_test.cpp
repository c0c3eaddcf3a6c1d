#include "core/base/containers.h"
#include "core/workflows/run_probing.h"
#include "tests/support/window_driver.h"
#include "ui/figures/plot.h"
#include "ui/probing/feature_changes.h"
#include "ui/probing/scatter_map.h"

using namespace rfs;
using test::WindowDriver;

class ProbesViewTest : public QObject {
    Q_OBJECT

private:
    WindowDriver m_driver;

    [[nodiscard]] QStringList heatMapRows() const
    {
        return m_driver.find<ui::Plot>("probeHeatMap").yAxis->tickVectorLabels();
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_driver.session.project().openDemo();
        m_driver.settle();
        m_driver.press("Alt+5");
    }

    void controlsLeadToTheMentions()
    {
        m_driver.choose("probePage", "Controls");
        m_driver.find<QTableView>("probeTable").selectRow(2);
        const Probe syn = cachedProbes(m_driver.session.project().workspace(), m_driver.session.runs().selected()->info,
                                       {.controls = true})
                              .value()
                              .probes[2];
        QCOMPARE(m_driver.find<QLabel>("probeVerdict").text(), syn.verdict().c_str());
        const QAbstractItemModel& table = *m_driver.find<QTableView>("probeTable").model();
        for (const auto& [metric, untrained] :
             {std::pair("Macro-F1", syn.controls.value().untrained.value().scores.macro().f1),
              std::pair("Accuracy", syn.controls.value().untrained.value().scores.accuracy())}) {
            m_driver.choose("probeMetric", metric);
            QCOMPARE(table.headerData(1, Qt::Horizontal).toString(), metric);
            COMPARE_NEAR(table.index(2, 2).data().toDouble(), untrained, 0.051);
        }
        m_driver.clickLink("probeConfusion", 3);
        QCOMPARE(m_driver.listed(), syn.scores.confusion[1][1]);
    }

    void slicesByOneClickOrByTheBrowser()
    {
        m_driver.choose("probePage", "Scores");
        for (const char* box : {"laterOnly", "listedOnly"}) {
            m_driver.session.selection().setFilter({.goldForms = {2}});
            m_driver.find<QCheckBox>(box).click();
            m_driver.settle();
            const QString summary = m_driver.find<QLabel>("probeSummary").text();
            QVERIFY(summary.contains(box == QString("laterOnly") ? "Slice: later mentions" : "scored on 38 mentions"));
            m_driver.find<QCheckBox>(box).click();
        }
    }

    void erasureListsItsFlips()
    {
        m_driver.choose("probePage", "Erasure");
        QVERIFY(m_driver.find<QLabel>("erasureVerdict").text().contains("DisStat"));
        m_driver.find<QPushButton>("plainFlips").click();
        QCOMPARE(m_driver.listed(), m_driver.find<QTableView>("erasureTable").model()->index(1, 3).data().toInt());
        QVERIFY(m_driver.textOf("documentText").contains("With DisStat erased"));
    }

    void heatMapsCoverLayersEpochsAndRuns()
    {
        m_driver.choose("probePage", "By layer");
        QCOMPARE(heatMapRows(), (QStringList{"embedding", "state", "R"}));
        for (const auto& [page, rows] : {std::pair("By epoch", 11), std::pair("By run", 2)}) {
            m_driver.choose("probePage", page);
            m_driver.find<QPushButton>("startProbes").click();
            m_driver.settle();
            QCOMPARE(heatMapRows().size(), rows);
        }
        m_driver.clickLink("probeHeatMap", 0);
        QCOMPARE(m_driver.session.runs().selected()->info.request.model, "c-rnn");
    }

    void aLassoFiltersTheBrowser()
    {
        m_driver.press("Alt+0");
        auto& map = m_driver.find<ui::ScatterMap>("map");
        const int middle = map.width() / 2;
        int left = 0;
        for (int mention = 0; mention < m_driver.session.project().data().size(); ++mention) {
            left += map.positionOf(mention).x() < middle ? 1 : 0;
        }
        QTest::mousePress(&map, Qt::LeftButton, {}, {middle, 0});
        for (const QPoint corner : {QPoint(middle, map.height()), QPoint(-5, map.height()), QPoint(-5, 0)}) {
            QTest::mouseMove(&map, corner);
        }
        QTest::mouseRelease(&map, Qt::LeftButton, {}, {-5, 0});
        QCOMPARE(m_driver.listed(), left);
        QCOMPARE(m_driver.find<QTableView>("neighbours").model()->rowCount(), 20);
    }

    void aNewFeatureShowsWithoutLosingThePlace()
    {
        const Path table = test::scratch("Mine.csv");
        writeFile(table, "id,value\ntest/City.xml#Id1/Id1/3,<b>a\ntest/City.xml#Id1/Id1/4,b\n");
        m_driver.session.selection().selectMention(
            m_driver.session.project().corpus().requireMention("test/City.xml#Id1/Id1/3"));
        QVERIFY(ui::changeFeatures(m_driver.session, [&](const Workspace& open) {
            addUserFeature(open.project(), open.data(), "Mine", table);
        }));
        m_driver.settle();
        QCOMPARE(m_driver.session.runs().selected()->info.request.model, "c-rnn");
        m_driver.press("Alt+1");
        QVERIFY(m_driver.textOf("documentText").contains("Mine \n<b>a"));
    }
};

REFSCOPE_TEST(ProbesViewTest)
#include "probes_view_test.moc"
