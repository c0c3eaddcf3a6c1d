#include "core/base/containers.h"
#include "tests/support/small_models.h"
#include "tests/support/window_driver.h"
#include "ui/figures/plot.h"

using namespace rfs;
using test::WindowDriver;

namespace {

void openFreshDemo(WindowDriver& driver)
{
    driver.drop(test::newProject(test::demo().corpus().location).project().folder());
}

} // namespace

class ExperimentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void queuesSortsAndComparesRuns()
    {
        WindowDriver driver;
        openFreshDemo(driver);
        for (const char* model : {"majority", "conatt", "lexical"}) {
            driver.session.training().train(test::smallRequest(model));
        }
        auto& jobs = driver.find<QListWidget>("jobList");
        QCOMPARE(jobs.count(), 3);
        jobs.setCurrentRow(1);
        driver.find<QPushButton>("removeJob").click();
        driver.settle();
        QCOMPARE(sizeOf(driver.session.runs().all()), 2);

        auto& table = driver.find<QTableView>("runList");
        QCOMPARE(table.model()->index(0, 0).data(), "lexical");
        table.horizontalHeader()->setSortIndicator(4, Qt::AscendingOrder);
        QCOMPARE(table.model()->index(0, 0).data(), "majority");

        driver.session.training().compare(driver.session.runs().chosenId(), driver.session.runs().all().front().id);
        driver.settle();
        QVERIFY(driver.find<QLabel>("verdict").text().startsWith("The second run is better"));
        const int differing = driver.find<QTableView>("differences").model()->rowCount();
        QCOMPARE_GT(differing, 0);
        driver.find<QDialog>().accept();
        QCOMPARE(driver.listed(), differing);
    }

    void trainsSeveralSeeds()
    {
        WindowDriver driver;
        openFreshDemo(driver);
        driver.press("Ctrl+T");
        driver.choose("model", "lexical");
        driver.find<QSpinBox>("seeds").setValue(2);
        driver.find<QCheckBox>("tunes").setChecked(true);
        driver.press("Return");
        QCOMPARE(sizeOf(driver.session.runs().all()), 3 + 1);
        QVERIFY(driver.window.statusBar()->currentMessage().contains("over 2 seeds"));
    }

    void asksBeforeADownload()
    {
        WindowDriver driver;
        openFreshDemo(driver);
        driver.press("Ctrl+T");
        driver.choose("model", "c-rnn-bert");
        driver.press("Return");
        QVERIFY(driver.find<QMessageBox>().text().contains("downloaded first"));
        QVERIFY(!driver.session.training().isTraining());
    }

    void showsBertsAttentionByLayerAndHead()
    {
        WindowDriver driver;
        openFreshDemo(driver);
        driver.session.training().train(test::smallRequest("c-rnn-bert"));
        driver.settle();
        driver.press("Alt+3");
        const QString all = driver.textOf("predictionText");
        QVERIFY(all.contains("Attention from the mention"));
        driver.find<QSpinBox>("head").setValue(2);
        driver.settle();
        QVERIFY(driver.textOf("predictionText") != all);
        driver.find<QSpinBox>("layer").setValue(0);
        driver.settle();
        QVERIFY(driver.textOf("predictionText").contains("(occlusion)"));
    }

    void aPretrainedModelWorksInEveryView()
    {
        WindowDriver driver;
        openFreshDemo(driver);
        RunRequest request = test::smallRequest("lm");
        request.settings["input"] = "natural";
        driver.session.training().train(request);
        driver.settle();
        driver.press("Alt+3");
        QVERIFY(driver.textOf("predictionText").contains("Attention from the mention"));
        for (const QString& view : ui::MainWindow::viewNames()) {
            driver.window.showView(view);
            driver.settle();
            QVERIFY2(driver.window.findChildren<QMessageBox*>().isEmpty(), qPrintable(view));
        }
        QCOMPARE(driver.find<QComboBox>("probeLayer").currentText(), "Layer: lm-2");
        QVERIFY(driver.textOf("whatIfEdited").contains("Attention from the mention"));
    }

    void importsARunAndMeasuresSurprisal()
    {
        WindowDriver driver;
        openFreshDemo(driver);
        std::string table = "id,pronominal,non-pronominal\n";
        for (const Mention& mention : driver.session.project().corpus().mentions) {
            table += mention.id.starts_with("train") ? "" : mention.id + ",0.25,0.75\n";
        }
        const Path file = test::scratch("guesses.csv");
        writeFile(file, table);
        driver.find<QAction>("importRun").trigger();
        driver.find<QLineEdit>("predictionsFile").setText(file.c_str());
        driver.find<QDialog>().accept();
        driver.settle();
        QCOMPARE(driver.session.runs().selected()->info.name, "guesses");
        for (const QString& view : ui::MainWindow::viewNames()) {
            driver.window.showView(view);
            driver.settle();
            QVERIFY2(driver.window.findChildren<QMessageBox*>().isEmpty(), qPrintable(view));
        }
        driver.window.showView("prediction");
        driver.session.selection().selectMention(
            driver.session.project().corpus().requireMention("test/City.xml#Id1/Id1/1"));
        driver.settle();
        QVERIFY(driver.textOf("predictionText").contains("75.0%"));

        driver.find<QAction>("measureSurprisal").trigger();
        driver.find<QLineEdit>("causalModel").setText(test::tinyModel("gpt2").c_str());
        driver.find<QDialog>().accept();
        QTRY_COMPARE_WITH_TIMEOUT(sizeOf(driver.session.project().workspace().userFeatures()), 2, 600'000);
    }

    void importanceFollowsTheMention()
    {
        WindowDriver driver;
        openFreshDemo(driver);
        driver.press("Alt+9");
        QVERIFY(driver.find<QLabel>("importanceVerdict").text().contains("head the ranking"));
        const auto ticks = [&](const char* chart) { return driver.find<ui::Plot>(chart).yAxis->tickVectorLabels(); };
        QVERIFY(ticks("shapleyChart").contains("Mentioned before: yes"));
        driver.session.selection().selectMention(0);
        QVERIFY(ticks("shapleyChart").contains("Mentioned before: no"));
        driver.find<QCheckBox>("importanceGrouped").click();
        QVERIFY(ticks("lossChart").contains("Givenness"));
    }

    void reproducesFromTheMenu()
    {
        WindowDriver driver;
        openFreshDemo(driver);
        driver.find<QAction>("reproduce").trigger();
        for (QCheckBox* box : driver.find<QDialog>().findChildren<QCheckBox*>()) {
            box->setChecked(box->objectName() == "c-rnn");
        }
        driver.find<QSpinBox>("seeds").setValue(1);
        driver.find<QSpinBox>("epochs").setValue(1);
        driver.find<QDialog>().accept();
        driver.settle();
        QVERIFY(driver.find<QMessageBox>().text().startsWith("3 runs to train"));
        for (QAbstractButton* button : driver.find<QMessageBox>().buttons()) {
            if (button->text() == "Start") {
                button->click();
            }
        }
        driver.settle();
        QCOMPARE(sizeOf(driver.session.runs().all()), 3);
        QVERIFY(driver.find<QMessageBox>().text().contains("report.html"));
        QVERIFY(!isVacant(driver.session.project().folder() / "reports/chen2021/table4.csv"));
    }
};

REFSCOPE_TEST(ExperimentsTest)
#include "experiments_test.moc"
