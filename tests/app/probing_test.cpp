#include "core/base/containers.h"
#include "core/storage/csv.h"
#include "core/workflows/run_probing.h"
#include "tests/support/programs.h"
#include "tests/support/small_models.h"

using namespace rfs;
using namespace rfs::test;

class ProbingTest : public QObject {
    Q_OBJECT

private:
    Workspace m_workspace = newProject(demo().corpus().location);
    std::string m_project = m_workspace.project().folder().string();
    RunInfo m_run =
        m_workspace.train({.model = "c-rnn", .settings = {{"epochs", "8"}, {"size", "16"}, {"batch", "4"}}}, work())
            .run.info;

    [[nodiscard]] Json command(const char* name, const std::vector<std::string>& more) const
    {
        std::vector<std::string> arguments{name, m_project, "--run", m_run.id};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return jsonOf(arguments);
    }

private Q_SLOTS:
    void controlsKeepTheirKeysAndTheirCache()
    {
        const Path out = scratch("tables");
        const Json probes = command("probe", {"--controls", "--out", out.string()})["probes"];
        QVERIFY(hasKeys(
            probes["Syn"],
            "accuracy macro_f1 majority random control untrained entity_only selectivity mdl verdict intervals"));
        QVERIFY(hasKeys(probes["Syn"]["control"], "accuracy macro_f1 majority random"));
        QVERIFY(hasKeys(probes["Syn"]["mdl"], "bits prior_bits"));
        QVERIFY(probes["MetaPro"]["selectivity"].is_null());
        COMPARE_NEAR(probes["Syn"]["selectivity"].get<double>(),
                     probes["Syn"]["accuracy"].get<double>() - probes["Syn"]["control"]["accuracy"].get<double>(),
                     1e-9);
        QCOMPARE(command("probe", {"--controls"})["probes"], probes);
        QCOMPARE(sizeOf(readCsvColumns(out / "probes.csv", {"feature", "selectivity"})), 8);
        QVERIFY(readFile(out / "probes.tex").find("Selectivity") != std::string::npos);
    }

    void slicesAreTheBrowsersFilters()
    {
        const Json later = command("probe", {"--later"});
        QVERIFY(later["probes"]["DisStat"]["verdict"].get<std::string>().find("does not vary") != std::string::npos);
        QCOMPARE(command("probe", {"--where", "disstat=OLD"})["probes"], later["probes"]);
        QCOMPARE(command("probe", {"--where", "form=pronoun"})["scored"], 38);
        QCOMPARE(runProgram("refscope-cli", {"probe", m_project, "--run", m_run.id, "--where", "search=nowhere at all"})
                     .status,
                 1);
        QCOMPARE(runProgram("refscope-cli", {"probe", m_project, "--run", m_run.id, "--layer", "bert-3"}).status, 2);
    }

    void theEmbeddingKnowsTheEntityAlone()
    {
        const Json series = command("probe", {"--across", "layers", "--feature", "DisStat"})["series"];
        QCOMPARE(series[0]["name"], "embedding");
        QCOMPARE_LT(series[0]["probes"]["DisStat"]["macro_f1"].get<double>() + 10,
                    series[1]["probes"]["DisStat"]["macro_f1"].get<double>());
        QCOMPARE(series[2]["probes"], command("probe", {"--feature", "DisStat"})["probes"]);
    }

    /// Even after corrections, the replay passes through the very weights that the run kept.
    void theKeptEpochIsTheRun()
    {
        jsonOf({"relabel", m_project, "--form", "demonstrative", "--mention", "train/City.xml#Id1/Id1/1"});
        const Json series = command("probe", {"--across", "epochs"})["series"];
        QCOMPARE(sizeOf(series), 9);
        QCOMPARE(series[m_run.bestEpoch]["probes"], command("probe", {})["probes"]);
        QVERIFY(series[0]["probes"] != series[1]["probes"]);
        jsonOf({"undo", m_project});
    }

    void erasureKeepsItsKeys()
    {
        const Json erasure = command("erase", {"--feature", "DisStat"});
        for (const char* key :
             {"probe_before", "probe_after", "majority", "task_before", "task_after", "task_random"}) {
            QVERIFY(hasKeys(erasure[key], "accuracy macro_f1"));
        }
        QCOMPARE(erasure["task_before"]["macro_f1"], m_run.test->macro().f1);
        QCOMPARE_LT(erasure["covariance"].get<double>(), 1e-6);
        QVERIFY(hasKeys(erasure["within_forms"], "task_after task_random shift flips"));
        QVERIFY(hasKeys(erasure["flips"].at(0), "id before after"));
        QCOMPARE(command("erase", {"--feature", "Syn", "--later"})["majority"],
                 command("probe", {"--feature", "Syn", "--later"})["probes"]["Syn"]["majority"]);
    }

    void exportsVectorsWithTheirIds()
    {
        const Path out = scratch("vectors");
        QCOMPARE(command("represent", {"--out", out.string(), "--split", "test"})["rows"], 252);
        const std::string array = readFile(out / "vectors.npy");
        QVERIFY(array.substr(10).starts_with("{'descr': '<f4', 'fortran_order': False, 'shape': (252, 16), }"));
        const std::string id = readCsvColumns(out / "mentions.csv", {"id"}).at(7).cells[0];
        const ModelInput& input = demo().dataset(Selection::Paper).inputs()[demo().corpus().requireMention(id)];
        Matrix stored(1, 16);
        std::copy_n(array.data() + 128 + sizeof(float) * 7 * 16, sizeof(float) * 16,
                    reinterpret_cast<char*>(stored[0]));
        QVERIFY(stored == m_workspace.loadModel(m_run)->representation()->represent({&input, 1}, work()));

        const auto near = jsonLines({"neighbours", m_project, "--run", m_run.id, "--mention", id, "--limit", "3"});
        QCOMPARE(sizeOf(near), 3);
        QVERIFY(near[0]["id"].get<std::string>().starts_with("train/"));
        QCOMPARE_GE(near[0]["similarity"].get<double>(), near[2]["similarity"].get<double>());
    }

    void probesAFeatureFromATable()
    {
        // Syn again, for every other mention.
        std::string table = "Id;Value\n";
        const auto& syn = demo().dataset(Selection::Paper).values(demo().requireFeature("Syn"));
        for (int mention = 0; mention < demo().size(); mention += 2) {
            table += demo().corpus().mentions[mention].id + (syn[mention] == 0  ? ";<yes>\n"
                                                             : mention % 4 == 0 ? ";no\n"
                                                                                : "; No\n");
        }
        const Path file = scratch("Mine.csv");
        writeFile(file, "id,value\nnone,a\n" + demo().corpus().mentions[0].id + ",a\n" +
                            demo().corpus().mentions[0].id + ",b\n");
        const Exit refused = runProgram("refscope-cli", {"features", m_project, "--add", file.string()});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.err.contains("Mine.csv:2: The corpus has no mention") &&
                refused.err.contains(QRegularExpression("Line 4: .* on line 3")));

        writeFile(file, table);
        QCOMPARE(sizeOf(jsonOf({"features", m_project, "--add", file.string()})["features"].back()["values"]), 2);
        const Json mine = command("probe", {"--feature", "mine"})["probes"]["Mine"];
        QCOMPARE_GT(mine["accuracy"].get<double>(), mine["majority"]["accuracy"].get<double>() + 10);
        QCOMPARE(jsonLines({"mentions", m_project}).at(1)["features"]["Mine"], "(no value)");
        QCOMPARE(Workspace(m_workspace.catalog(), m_workspace.project().copyTo(scratch("copy")), work())
                     .userFeatures()
                     .at(0)
                     .name,
                 "Mine");
        QCOMPARE(jsonOf({"features", m_project, "--remove", "mine"})["features"].back()["name"], "TextPos");

        writeFile(file, "id,value\ntest/City.xml#Id1/Id1/3,a\ntest/City.xml#Id1/Id1/4,b\n");
        jsonOf({"features", m_project, "--add", file.string()});
        QVERIFY(!command("probe", {"--all-features"})["probes"].contains("Mine")); // Train has no value of it.
        QCOMPARE(runProgram("refscope-cli", {"probe", m_project, "--run", m_run.id, "--feature", "Mine"}).status, 1);
    }
};

REFSCOPE_TEST(ProbingTest)
#include "probing_test.moc"
