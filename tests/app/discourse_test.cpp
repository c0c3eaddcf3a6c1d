#include "app/catalog.h"
#include "core/base/containers.h"
#include "core/workflows/transfer.h"
#include "tests/support/made_up_corpora.h"
#include "tests/support/programs.h"

using namespace rfs;
using namespace rfs::test;

class DiscourseTest : public QObject {
    Q_OBJECT

private:
    std::string m_grec = scratch("grec").string();
    std::string m_tree;

    static void requireExit(const std::vector<std::string>& arguments, int status, const char* message)
    {
        const Exit exit = runProgram("refscope-cli", arguments);
        QVERIFY2(exit.status == status && exit.err.contains(message), qPrintable(exit.err));
    }

private Q_SLOTS:
    void initTestCase()
    {
        jsonOf({"new", m_grec, largerGrec().string()});
        const Json run = jsonOf({"train", m_grec, "--model", "dt2"});
        QCOMPARE(run["dev"]["accuracy"], 100);
        QCOMPARE(run["train_counts"], (Json{13, 13, 13, 13}));
        m_tree = run["run"];
    }

    /// tests/fixtures/v2 has runs of format 2, and one of each kind of model for running text. It must never be made
    /// again.
    void opensFormatTwo()
    {
        const Path fixture = copyOf(sourceFolder() / "tests/fixtures/v2");
        std::vector<std::string> found;
        for (const char* name : {"grec", "vareg", "story", "own"}) {
            const Workspace workspace(standardCatalog(), Project(fixture / name), work());
            QVERIFY(isWithin(workspace.data().corpus().location, fixture));
            const RunStore::Listing listing = workspace.project().runs().list();
            QVERIFY(listing.problems.empty());
            for (const RunInfo& info : listing.runs) {
                const Matrix again = workspace.loadModel(info)->predict(
                    workspace.data().dataset(info.request.selection).inputs(), work());
                const Run run = workspace.project().runs().load(info, workspace.data());
                QVERIFY2(largestDifference(again, run.probabilities) < 1e-5F, info.id.c_str());
                QVERIFY(!info.isStale(workspace.data()));
                found.push_back(info.request.model + (info.transfer ? ":applied" : "") +
                                (info.request.selection == Selection::Repeated ? ":repeated" : ""));
            }
        }
        QCOMPARE(joined(found, " "), "tree dt1 dt2 dt3 dt4 dt5 dtx dt-cnts recency best dt2:applied c-rnn:repeated "
                                     "tree lexical");
    }

    void crossValidates()
    {
        const Json result = jsonOf({"crossval", m_grec, "--model", "dt4", "--folds", "4"});
        QCOMPARE(result["accuracy"], 100);
        std::vector<int> sizes;
        for (const Json& fold : result["folds"]) {
            sizes.push_back(fold["mentions"]);
        }
        QCOMPARE(sizes, (std::vector{16, 12, 12, 12}));
        QCOMPARE(jsonOf({"crossval", m_grec, "--model", "majority"})["accuracy"], 25);
        requireExit({"crossval", m_grec, "--model", "dt2", "--folds", "14"}, 2, "too few for 14 folds");
    }

    void printsATreeAndAPath()
    {
        const Json tree = jsonOf({"tree", m_grec, "--run", m_tree});
        QCOMPARE(tree["leaves"], 4);
        QCOMPARE(tree["nodes"][0]["mentions"], 52);
        const Json path = jsonOf({"explain", m_grec, "--run", m_tree, "--mention", "2/2.2"});
        QCOMPARE(path["method"], "path");
        QCOMPARE(path["predicted"], "empty");
        QCOMPARE(path["path"].back()["mentions"], 13);
        QCOMPARE(path["path"].back()["errors"], 0);
        requireExit({"tree", m_grec, "--run", jsonOf({"train", m_grec, "--model", "majority"})["run"]}, 1,
                    "no decision tree");
    }

    void followsTheRecencyRule()
    {
        for (const std::string between : {"pronoun", "name"}) {
            jsonOf({"train", m_grec, "--model", "recency", "--set", "between=" + between});
            std::vector<std::string> answers;
            for (const Json& line : jsonLines({"predict", m_grec, "--run", "latest", "--split", "dev"})) {
                answers.push_back(line["predicted"]);
            }
            QCOMPARE(answers, (std::vector<std::string>{"name", "pronoun", between, between}));
        }
    }

    void appliesARunAndComparesItWithPeople()
    {
        const std::string vareg = scratch("vareg").string();
        jsonOf({"new", vareg, madeUp("vareg").string()});
        QVERIFY(jsonOf({"people", vareg})["divergence"].is_null());
        requireExit({"people", m_grec}, 1, "several people");
        requireExit({"apply", m_grec, vareg, "--run", m_tree}, 2, "--map common=FORM");
        const Json applied = jsonOf({"apply", m_grec, vareg, "--run", m_tree, "--map", "common=description"});
        QCOMPARE(applied["scores"]["labels"].size(), 5U);
        QCOMPARE(applied["people"]["slots"], 2);
        QCOMPARE_GT(applied["people"]["divergence"].get<double>(), 0.0);
        QCOMPARE(jsonOf({"people", vareg, "--run", applied["run"]}), applied["people"]);
        QCOMPARE(jsonOf({"runs", vareg})["applied"]["classes"], (Json{0, 1, 2, 4}));
    }

    void leavesSharedArticlesOutOfTraining()
    {
        const Workspace source(standardCatalog(), Project(m_grec), work());
        const RunInfo run = source.project().runs().find(m_tree);
        const auto trainedOn = [&](const Path& target) {
            return applyRun(source, run, load(target), {.classes = {{"common", "description"}}}, work())
                .model->tree()
                ->structure()
                .nodes.front()
                .total();
        };
        QCOMPARE(trainedOn(madeUp("vareg")), 48.0);
        QCOMPARE(trainedOn(madeUpWith("vareg/wiki.xml", {{"Grey Tor", "Blue Tor"}})), 52.0);
    }

    void mapsLabels()
    {
        const std::string project = newProject(madeUp("own")).project().folder().string();
        QCOMPARE(jsonOf({"labels", project})["forms"], (Json{"np", "pn", "pro"}));
        requireExit({"train", project, "--model", "majority", "--ways", "2"}, 2, "no 2-way task");
        QCOMPARE(jsonOf({"labels", project, "--pronominal", "PRO"})["pronominal"], Json::array({"pro"}));
        QCOMPARE(jsonOf({"train", project, "--model", "majority", "--ways", "2"})["train_counts"], (Json{3, 2}));
        const Json mapped =
            jsonOf({"labels", project, "--map", "PN=name", "--map", "NP=description", "--map", "PRO=pronoun"});
        QCOMPARE(mapped["forms"], (Json{"name", "description", "pronoun", "demonstrative"}));
        QCOMPARE(jsonOf({"stats", project})["splits"]["train"]["forms"]["pronoun"], 2);
        QCOMPARE(jsonOf({"labels", project, "--reset"})["forms"], (Json{"np", "pn", "pro"}));
        requireExit({"labels", m_grec, "--map", "common=name"}, 2, "are fixed");
    }

    void aRunIsStaleOnceItsClassesHoldOtherForms()
    {
        const std::string project = newProject(madeUp("own")).project().folder().string();
        jsonOf({"labels", project, "--pronominal", "PRO"});
        jsonOf({"train", project, "--model", "majority", "--ways", "2"});
        jsonOf({"train", project, "--model", "majority"});
        const auto staleUnder = [&](const char* option, const char* value) {
            jsonOf({"labels", project, option, value});
            std::vector<int> ways;
            for (const Json& run : jsonLines({"runs", project})) {
                if (run["stale"]) {
                    ways.push_back(run["ways"]);
                }
            }
            return ways;
        };
        QCOMPARE(staleUnder("--pronominal", "PRO,NP"), std::vector{2});
        QCOMPARE(staleUnder("--pronominal", "PRO"), std::vector<int>());
        QCOMPARE(staleUnder("--map", "NP=noun"), std::vector{3});
    }

    void saysWhatALabelSetLeavesOut()
    {
        const std::string project = newProject(madeUp("own")).project().folder().string();
        requireExit({"labels", project, "--map", "NP=zero"}, 0, "only zero counts as pronominal");
        requireExit({"labels", project, "--map", "PRO=pronoun"}, 0, "guideline suggests nothing");
        jsonOf({"relabel", project, "--form", "pronoun", "--mention", "b/2"});
        requireExit({"labels", project, "--reset"}, 0, "leaves 1 decision unmatched");
        const Workspace workspace(standardCatalog(), Project(project), work());
        QVERIFY(workspace.problems().front().cause.ends_with("the label set has no such form."));
    }

    void saysWhenItScoresWhatItLearnt()
    {
        const Path file = scratch("one.jsonl");
        writeFile(
            file,
            R"({"split": "train", "text": "Ann", "mentions": [{"span": [0, 3], "entity": "A", "form": "name"}]})");
        requireExit({"train", newProject(file).project().folder().string(), "--model", "majority"}, 0,
                    "too few texts to hold any out");
    }

    void exportsKeepLicenceAndProvenance()
    {
        const Path corpus = copyOf(sourceFolder() / "resources/demo");
        writeFile(corpus / "LICENSE.txt", "Share alike.\n");
        const std::string project = newProject(corpus).project().folder().string();
        const Path same = scratch("same");
        const Path lines = scratch("lines");
        jsonOf({"export", project, same.string()});
        jsonOf({"export", project, lines.string(), "--format", "jsonl"});
        for (const Path& out : {same, lines}) {
            QCOMPARE(readFile(out / "LICENSE.txt"), "Share alike.\n");
            QVERIFY(load(out).corpus().modelLabelled);
        }
    }

    void blanksOnlyTheDocumentAndPresentsRunsSideBySide()
    {
        requireExit({"lessons", m_grec, "--lesson", "A", "--add", "Guess", "--view", "prediction", "--blank"}, 2,
                    "needs the view document");
        const Json added =
            jsonOf({"lessons", m_grec, "--lesson", "A", "--add", "Guess", "--blank", "--beside", m_tree});
        QCOMPARE(added["lessons"][0]["steps"][0]["rivals"], Json::array({m_tree}));
    }

    void predictsUnlabelledMentionsAndScoresNone()
    {
        const std::string project = newProject(madeUp("own")).project().folder().string();
        const auto scoredInTraining = [&] {
            return jsonOf({"train", project, "--model", "lexical"})["test"]["classes"]["pro"]["count"];
        };
        QCOMPARE(scoredInTraining(), 0);
        const std::vector<Json> lines = jsonLines({"predict", project, "--run", "latest", "--split", "test"});
        QCOMPARE(sizeOf(lines), 3);
        for (const Json& line : lines) {
            QVERIFY(line["predicted"].is_string());
            QCOMPARE(line["scored"], line["id"] == "b/1");
            QCOMPARE(line["form"].is_null(), line["id"] != "b/1");
        }
        QCOMPARE(sizeOf(jsonLines({"suspects", project, "--queue", "unlabelled"})), 2);
        QCOMPARE(jsonOf({"relabel", project, "--form", "pro", "--mention", "b/2"})["changed"], 1);
        QCOMPARE(jsonOf({"suspects", project, "--queue", "unlabelled"})["id"], "b/3");
        QCOMPARE(scoredInTraining(), 1);
        const std::string out = scratch("out").string();
        QCOMPARE(jsonOf({"export", project, out, "--format", "jsonl"})["changed"], 1);
        QCOMPARE(jsonOf({"stats", out})["splits"]["test"]["unlabelled"], 1);
    }

    void reproducesGreenbackerAndMcCoy()
    {
        const std::vector<std::string> command{
            "reproduce", m_grec,     "--paper", "greenbacker2009",
            "--set",     "epochs=1", "--set",   "tagger=" + madeUp("treebank").string()};
        const Json report = jsonOf(command);
        QCOMPARE(report["unfinished"], 0);
        const Json& dev = report["tables"][0];
        QCOMPARE(dev["name"], "table2");
        QVERIFY(toText(dev["notes"]).find("14 texts against the paper's 1,755") != std::string::npos);
        const Json& row = dev["rows"][3];
        QCOMPARE(toText({row["model"], row["all"], row["mountain"], row["city"], row["paper_all"]}),
                 toText({"dt2", 100.0, 100.0, nullptr, 70.9}));
        QCOMPARE(report["tables"][1]["rows"].size(), 5U);
        QCOMPARE(report["tables"][1]["rows"][1]["paper_accuracy"], 72.6);
        for (const char* file : {"report.html", "table2.csv", "table3.tex", "figure3.svg"}) {
            QVERIFY2(!isVacant(Path(report["path"].get<std::string>()) / file), file);
        }
        const int runs = sizeOf(jsonLines({"runs", m_grec}));
        QCOMPARE(jsonOf(command), report);
        QCOMPARE(sizeOf(jsonLines({"runs", m_grec})), runs);
        requireExit({"reproduce", newProject(madeUp("own")).project().folder().string(), "--paper", "greenbacker2009"},
                    1, "for GREC-MSR");
    }
};

REFSCOPE_TEST(DiscourseTest)
#include "discourse_test.moc"
