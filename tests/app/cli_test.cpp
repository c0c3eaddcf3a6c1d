#include "core/base/containers.h"
#include "core/storage/json.h"
#include "tests/support/programs.h"

using namespace rfs;
using namespace rfs::test;

class CliTest : public QObject {
    Q_OBJECT

private:
    std::string m_corpus = test::demo().corpus().location.string();
    std::string m_project = test::scratch("my project").string();
    std::string m_run;

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(jsonOf({"new", m_project, m_corpus})["project"], m_project);
        const Json run =
            jsonOf({"train", m_project, "--model", "conatt", "--ways", "3", "--set", "epochs=2", "--set", "size=16"});
        QVERIFY(hasKeys(run, "run model epochs seconds_per_epoch dev test"));
        QVERIFY(hasKeys(run["test"], "accuracy macro_precision macro_recall macro_f1 labels confusion"));
        QCOMPARE(run["epochs"], 2);
        m_run = run["run"];
    }

    void describesACorpus()
    {
        const Json stats = jsonOf({"stats", m_corpus, "--selection", "paper"});
        QVERIFY(hasKeys(stats, "format texts mentions splits problems"));
        QCOMPARE(stats["splits"]["test"]["mentions"], 240);
        QCOMPARE(stats["splits"]["test"]["forms"]["pronoun"], 38);
        const std::vector<Json> mentions = jsonLines({"mentions", m_project});
        QCOMPARE(sizeOf(mentions), test::demo().size());
        QVERIFY(hasKeys(mentions[0], "id split entity expression form text start end features"));
        for (const Json& mention : mentions) {
            const std::u32string text = QString::fromStdString(mention["text"]).toStdU32String();
            const QString words = QString::fromStdU32String(
                text.substr(mention["start"], mention["end"].get<int>() - mention["start"].get<int>()));
            QCOMPARE(QString(words).remove(' '), QString::fromStdString(mention["expression"]).remove(' '));
        }
    }

    void readsNumbersAsDecimalAndOptionsInAnyOrder()
    {
        const std::string project = test::scratch("padded").string();
        std::ignore = jsonOf({"new", project, m_corpus});
        QCOMPARE(jsonOf({"audit", project, "--seed", "010"})["seed"], 10);
        QCOMPARE(jsonOf({"flag", "--mention", "test/City.xml#Id1/Id1/2", project})["mentions"], 1);
    }

    void predictsWhatTrainScored()
    {
        int right = 0;
        for (const Json& line :
             jsonLines({"predict", m_project, "--run", m_run, "--split", "test", "--selection", "paper"})) {
            QVERIFY(hasKeys(line, "id form predicted probabilities"));
            right += line["form"] == line["predicted"] ? 1 : 0;
        }
        COMPARE_NEAR(jsonOf({"runs", m_project})["test"]["accuracy"].get<double>(), right / 2.4, 1e-9);
        const auto typed =
            jsonLines({"predict", m_project, "--run", "latest", "--text", "[Vienna] grew . [Nowhere] shrank ."});
        QCOMPARE(typed.at(1)["entity"], "Nowhere");
        QCOMPARE(typed.at(1)["probabilities"].size(), 3U);
    }

    void loadsARunOnEitherEngine()
    {
        const auto onEngine = [this](const char* engine) {
            return jsonOf({"predict", m_project, "--run", m_run, "--split", "dev", "--engine",
                           engine})["probabilities"]["name"]
                .get<double>();
        };
        COMPARE_NEAR(onEngine("torch"), onEngine("fused"), 1e-5);
    }

    void explainsAndProbes()
    {
        const Json explanation = jsonOf({"explain", m_project, "--run", m_run, "--mention", "test/City.xml#Id1/Id1/2"});
        QCOMPARE(explanation["method"], "attention");
        QCOMPARE(explanation["pre"].size(), 4U);
        QVERIFY(hasKeys(explanation["post"][0], "token weight"));
        const Json probes =
            jsonOf({"probe", m_project, "--run", m_run, "--feature", "Syn", "--feature", "LocProStrict"})["probes"];
        QCOMPARE(probes.size(), 2U);
        QVERIFY(hasKeys(probes["Syn"], "accuracy macro_f1 majority random") &&
                hasKeys(probes["Syn"]["random"], "accuracy macro_f1"));
    }

    void reviewsAndExports()
    {
        const std::vector<Json> suspects = jsonLines({"suspects", m_project, "--queue", "guideline"});
        QVERIFY(hasKeys(suspects.at(0), "id expression form suggested reason score group"));
        const int size = suspects[0]["group_size"];
        QCOMPARE(jsonOf({"relabel", m_project, "--form", suspects[0]["suggested"], "--group", suspects[0]["group"],
                         "--except", suspects[0]["id"]})["changed"],
                 size - 1);
        QCOMPARE(jsonOf({"runs", m_project})["stale"], true);
        QCOMPARE(jsonOf({"undo", m_project})["changed"], size - 1);
        QCOMPARE(jsonOf({"undo", m_project})["changed"], 0);
        QCOMPARE(jsonOf({"accept", m_project, "--all"})["changed"], suspects.size());
        QCOMPARE(jsonOf({"export", m_project, test::scratch("out").string()}),
                 (Json{{"files", 15}, {"changed", suspects.size()}, {"lost", Json::array()}}));
        QVERIFY(hasKeys(jsonOf({"retrain", m_project})["new_labels"], "old_model new_model majority"));
        const std::vector<Json> surprising = jsonLines({"suspects", m_project, "--queue", "model", "--limit", "5"});
        QCOMPARE(sizeOf(surprising), 5);
        QVERIFY(surprising[0]["score"] >= surprising[4]["score"]);
        QCOMPARE(jsonOf({"reject", m_project, "--group", surprising[0]["group"]})["mentions"],
                 surprising[0]["group_size"]);
    }

    void failsWithTheRightStatus_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("command") << "trian" << 2 << R"(Did you mean "train"?)";
        QTest::newRow("missing option") << "train P" << 2 << "--model";
        QTest::newRow("model") << "train P --model crnn" << 2 << R"(Did you mean "c-rnn"?)";
        QTest::newRow("option") << "train P --model c-rnn --set epoch=3" << 2 << R"(Did you mean "epochs"?)";
        QTest::newRow("value") << "train P --model c-rnn --set epochs=0" << 2 << "from 1 to 1000";
        QTest::newRow("range") << "stats P --threads 0" << 2 << "not in range";
        QTest::newRow("bound") << "stats P --threads 0" << 2 << "1024";
        QTest::newRow("choice") << "export P out --format xml" << 2 << "jsonl";
        QTest::newRow("form") << "relabel P --form noun --mention x" << 2 << "pronoun";
        QTest::newRow("exception") << "accept P --all --except dev/City.xml#Id1/Id1/1" << 2 << "Nothing was changed";
        QTest::newRow("swapped") << "new corpus P" << 2 << "The order is";
        QTest::newRow("run") << "probe P --run nope" << 1 << R"(no run "nope")";
        QTest::newRow("mention") << "explain P --run latest --mention x" << 1 << R"(no mention "x")";
        QTest::newRow("project") << "undo nowhere" << 1 << "no project here";
    }

    void failsWithTheRightStatus()
    {
        QFETCH(QString, command);
        QFETCH(QString, message);
        std::vector<std::string> arguments;
        for (const QString& word : command.split(' ')) {
            arguments.push_back(word == "P" ? m_project : word.toStdString());
        }
        const Exit exit = runProgram("refscope-cli", arguments);
        QTEST(exit.status, "status");
        QVERIFY2(exit.err.contains(message), qPrintable(exit.err));
        QCOMPARE(exit.out, "");
    }

    void speaksInEventsToAProgram()
    {
        const auto eventsOf = [](const std::vector<std::string>& arguments) {
            std::vector<Json> events;
            for (const QString& line : runProgram("refscope-cli", arguments).err.split('\n', Qt::SkipEmptyParts)) {
                events.push_back(parseJson(line.toStdString()));
            }
            return events;
        };
        const std::vector<Json> work = eventsOf({"--events", "train", m_project, "--model", "lexical"});
        QVERIFY(std::ranges::any_of(work, [](const Json& event) {
            return event["event"] == "progress" && hasKeys(event, "stage fraction detail seconds_left");
        }));

        const Path broken = test::scratch("broken.jsonl");
        writeFile(broken, "\n{");
        const Json failure =
            eventsOf({"--events", "import-run", m_project, "--name", "a", "--predictions", broken.string()}).back();
        QCOMPARE(failure["event"], "error");
        QCOMPARE(failure["file"], broken.string());
        QCOMPARE(failure["line"], 2);
        QVERIFY(!failure["remedy"].get<std::string>().empty());
        QCOMPARE(eventsOf({"--events", "train", m_project}).back()["kind"], "usage");
        QCOMPARE(eventsOf({"--events", "trian"}).back()["kind"], "usage");
    }

    void takesAScreenshot()
    {
        const std::string file = test::scratch("shot.png").string();
        QCOMPARE(runProgram("refscope", {m_project, "--view", "probes", "--screenshot", file}).status, 0);
        QCOMPARE(QImage(file.c_str()).width(), 1366);
        QCOMPARE(runProgram("refscope", {m_project, "--mention", "x", "--screenshot", file}).status, 1);
        QCOMPARE(runProgram("refscope", {m_project, "--view", "x"}).status, 2);
    }
};

REFSCOPE_TEST(CliTest)
#include "cli_test.moc"
