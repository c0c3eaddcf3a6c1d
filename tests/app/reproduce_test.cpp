#include "core/base/containers.h"
#include "core/storage/csv.h"
#include "tests/support/programs.h"
#include "tests/support/small_models.h"

#include <QXmlStreamReader>

#include <future>

using namespace rfs;
using namespace rfs::test;

namespace {

std::string reproducedDemoProject()
{
    return newProject(demo().corpus().location).project().folder().string();
}

std::vector<std::string> reproduceIn(const std::string& project, const std::vector<std::string>& more = {})
{
    std::vector<std::string> arguments{"reproduce", project,       "--paper",   "chen2021", "--seeds",
                                       "2",         "--no-tuning", "--threads", "1"};
    for (const auto& [key, value] : smallSettings()) {
        arguments.insert(arguments.end(), {"--set", joined({key, key == "epochs" ? "1" : value}, "=")});
    }
    arguments.insert(arguments.end(), more.begin(), more.end());
    return arguments;
}

Json rowsOf(const Json& report, const char* name)
{
    for (const Json& table : report["tables"]) {
        if (table["name"] == name) {
            Json rows = table["rows"];
            for (Json& row : rows) {
                row.erase("runs");
            }
            return rows;
        }
    }
    return {};
}

} // namespace

class ReproduceTest : public QObject {
    Q_OBJECT

private:
    std::string m_project = reproducedDemoProject();
    Json m_report;

private Q_SLOTS:
    void initTestCase()
    {
        m_report = jsonOf(reproduceIn(m_project));
        QCOMPARE(m_report["unfinished"], 0);
    }

    void writesEveryExhibitBesideThePublishedFigures()
    {
        const Path folder = m_report["path"].get<std::string>();
        const std::string page = readFile(folder / "report.html");
        for (const std::string name : {"table3", "table4", "figure1", "figure2", "figure3", "figure4"}) {
            QVERIFY(page.find("id=\"" + name) != std::string::npos);
            QVERIFY(readFile(folder / (name + ".tex")).find(name[0] == 't' ? "tabular" : "tikzpicture") !=
                    std::string::npos);
            QCOMPARE(std::ranges::count(readFile(folder / (name + ".csv")), '\n'),
                     sizeOf(rowsOf(m_report, name.c_str())) + 1);
        }
        QXmlStreamReader svg(QByteArray::fromStdString(readFile(folder / "figure4.svg")));
        svg.readNextStartElement();
        svg.skipCurrentElement();
        QVERIFY(!svg.hasError());
        for (const CsvRow& row : readCsvColumns(folder / "figure4.csv", {"minimum"})) {
            QVERIFY(parseReal(row.cells[0])); // Negative numbers too.
        }

        const Json table3 = rowsOf(m_report, "table3");
        QCOMPARE(sizeOf(table3), 21);
        QCOMPARE(table3[2]["model"], "c-rnn-glove");
        QCOMPARE(table3[2]["paper_macro_f1"], 65.40);
        double sum = 0;
        for (const Json& run : jsonLines({"runs", m_project})) {
            sum += run["model"] == "c-rnn-glove" && run["ways"] == 4 ? run["test"]["macro_f1"].get<double>() : 0;
        }
        COMPARE_NEAR(table3[2]["macro_f1"].get<double>(), sum / 2, 1e-9);
        QCOMPARE(rowsOf(m_report, "table4")[16]["paper_accuracy"], 85.16);
    }

    void resumesAndIgnoresCorrections()
    {
        const std::vector<Json> runs = jsonLines({"runs", m_project});
        QCOMPARE(sizeOf(runs), 42);
        std::filesystem::remove_all(Path(m_project) / "runs" / runs[9]["run"].get<std::string>());
        QCOMPARE(jsonOf({"relabel", m_project, "--form", "demonstrative", "--mention",
                         "test/City.xml#Id1/Id1/1"})["changed"],
                 1);
        QVERIFY(jsonOf(reproduceIn(m_project, {"--estimate"}))["estimate"].get<std::string>().starts_with(
            "1 run to train"));
        QCOMPARE(rowsOf(jsonOf(reproduceIn(m_project)), "table3"), rowsOf(m_report, "table3"));
        QCOMPARE(sizeOf(jsonLines({"runs", m_project})), 42);
    }

    void knowsAnInputFileByItsContent()
    {
        const Path moved = copyOf(tinyVectors());
        const auto estimate = [&] {
            return jsonOf(reproduceIn(m_project, {"--estimate", "--set", "vectors=" + moved.string()}))["estimate"]
                .get<std::string>();
        };
        QCOMPARE(estimate(), "Every run is trained already.");
        writeFile(moved, "the 1 2\n");
        QVERIFY(estimate().starts_with("12 runs to train"));
    }

    void aSmallerReportLeavesNoStaleFiles()
    {
        jsonOf(reproduceIn(m_project, {"--models", "xgboost"}));
        QVERIFY(isVacant(Path(m_project) / "reports/chen2021/table4.csv"));
    }

    /// Two processes share one project, and a third has its own.
    void shardsMergeIntoTheSameReport()
    {
        const std::string shared = reproducedDemoProject();
        const std::string apart = reproducedDemoProject();
        std::vector<std::future<Json>> shards;
        for (const auto& [project, shard] :
             {std::pair(shared, "1/3"), std::pair(shared, "2/3"), std::pair(apart, "3/3")}) {
            shards.push_back(std::async(std::launch::async, jsonOf, reproduceIn(project, {"--shard", shard})));
        }
        for (std::future<Json>& shard : shards) {
            QCOMPARE_GE(shard.get()["unfinished"].get<int>(), 8);
        }
        QCOMPARE(jsonOf({"merge", shared, apart, apart})["runs"], 14);
        const Json whole = jsonOf(reproduceIn(shared, {"--shard", "0/3"}));
        QCOMPARE(whole["unfinished"], 0);
        QCOMPARE(sizeOf(jsonLines({"runs", shared})), 42);
        for (const char* name : {"table3", "table4", "figure2"}) {
            QCOMPARE(rowsOf(whole, name), rowsOf(m_report, name));
        }
    }

    void aFailedJobLeavesTheOthersReport()
    {
        const std::string project = reproducedDemoProject();
        const Exit exit = runProgram("refscope-cli", reproduceIn(project, {"--models", "c-rnn-glove,c-rnn", "--set",
                                                                           "c-rnn-glove.vectors=<none>", "--json"}));
        QCOMPARE(exit.status, 1);
        QCOMPARE(parseJson(exit.out)["unfinished"], 3);
        QVERIFY(readFile(Path(project) / "reports/chen2021/report.html").find("&#60;none&#62;") != std::string::npos);
        for (const char* wrong : {"--shard=4/3", "--shard=1", "--models=bert", "--set=epoch=3"}) {
            QCOMPARE(runProgram("refscope-cli", reproduceIn(project, {wrong})).status, 2);
        }
    }

    void tunesOnDevThenTrainsSeeds()
    {
        const Json study = jsonOf({"tune", reproducedDemoProject(), "--model", "c-rnn", "--seeds", "3", "--set",
                                   "epochs=4", "--set", "size=16", "--set", "batch=4"});
        QCOMPARE(sizeOf(study["trials"]), 4);
        for (const Json& trial : study["trials"]) {
            QCOMPARE_LE(trial["dev"]["macro_f1"].get<double>(), study["runs"][0]["dev"]["macro_f1"].get<double>());
        }
        QCOMPARE(study["runs"][2]["seed"], 3);
        QCOMPARE(study["runs"][2]["settings"], study["settings"]);
        QCOMPARE(sizeOf(study["probes"]), 8);
    }

    void analysesKeepTheirKeys()
    {
        const Json importance = jsonOf({"importance", m_project, "--ways", "2", "--shapley"});
        QCOMPARE(sizeOf(importance["features"]), 8);
        QVERIFY(hasKeys(importance["groups"][0], "name loss"));
        QVERIFY(hasKeys(importance["shapley"]["classes"]["pronominal"]["features"][0], "name mean median"));
        const std::vector<Json> runs = jsonLines({"runs", m_project});
        QVERIFY(hasKeys(jsonOf({"diff", m_project, runs[0]["run"], runs[1]["run"]})["macro_f1"], "gain low high p"));
        QCOMPARE(runProgram("refscope-cli", {"diff", m_project, runs[0]["run"], runs[2]["run"]}).status, 1);
        QVERIFY(hasKeys(jsonOf({"evaluate", m_project, "--run", "latest"})["seen"]["calibration"],
                        "error brier loss bins"));
    }
};

REFSCOPE_TEST(ReproduceTest)
#include "reproduce_test.moc"
