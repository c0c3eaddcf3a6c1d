#include "core/base/containers.h"
#include "core/corpus/bracketed_text.h"
#include "models/boosted/chen_features.h"
#include "models/boosted/xgboost_model.h"
#include "tests/support/small_models.h"

using namespace rfs;

namespace {

Path tableWith(std::string_view content)
{
    Path file = test::scratch("entities.csv");
    writeFile(file, content);
    return file;
}

} // namespace

class BoostedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hasTheFeaturesOfTableFive()
    {
        const auto inputs =
            test::demo()
                .dataset(Selection::All)
                .inputsFor(parseBracketedText("[Ada] lives in [Ulm] . [Ada] says that [Ada] likes [Ulm] ."));
        const EntityTable table =
            EntityTable::read(tableWith("entity,type,gender\nAda,Person,female\nUlm,Location,\n"));
        const boosted::ChenFeatures four(table, inputs, 4);
        const Matrix rows = four.rowsFor(inputs);
        // The distances are 5, 3 and 7 words, so the bounds of their fifths are 3, 5, 5 and 7.
        QCOMPARE(std::vector(rows[2], rows[3]), (std::vector<float>{0, 4, 2, 1, 1, 2, 2, 0, 0, 0}));
        QCOMPARE(std::vector(rows[1], rows[2]), (std::vector<float>{1, 2, 0, 0, 0, 0, 0, 1, 0, 1}));
        QCOMPARE(joined(boosted::ChenFeatures(table, inputs, 3).names(), " "),
                 "Syn Entity Gender DisStat SenStat DistAnt_S Sent_1 MetaPro GloPro");
        QCOMPARE(joined(boosted::ChenFeatures(table, inputs, 2).names(), " "),
                 "Syn Entity Gender DisStat DistAnt_S DistAnt_W Sent_1 MetaPro GloPro");
    }

    void readsATableAsASpreadsheetSavesIt()
    {
        const EntityTable table =
            EntityTable::read(tableWith("\xEF\xBB\xBFMy entities;;\r\nGender; Entity ;TYPE\r\n;;\r\n Male ;\"Li; "
                                        "Bo\";PERSON\r\n;ACME;organization\r\n"));
        QCOMPARE(table.of("Li;_Bo").gender, 1);
        QCOMPARE(table.of("ACME").type, 3);
    }

    void refusesATableOfOtherEntities()
    {
        const Path table = tableWith("entity,type,gender\rAda,Person,F\r");
        QCOMPARE(EntityTable::read(table).of("Ada").gender, 2);
        QCOMPARE(test::problemOf([&] { std::ignore = EntityTable::find(test::demo().corpus(), table.string()); }).kind,
                 "bad-table");
    }

    void namesTheLineAtFaultInATable()
    {
        for (const char* row : {"Bo,Animal", "Ada,Other", "Bo,Person,male,tall", "\"Bo,Person", ",Person"}) {
            QCOMPARE(test::problemOf([&] {
                         std::ignore = EntityTable::read(tableWith(fmt::format("entity,type\nAda,Person\n{}\n", row)));
                     }).line,
                     3);
        }
    }

    void withoutATableTypesComeFromPredicatesAndTheRunSaysSo()
    {
        const Workspace workspace = test::newProject(test::demo().corpus().location);
        const RunInfo run = workspace.train(test::smallRequest("xgboost"), test::work()).run.info;
        QVERIFY(run.notices.at(0).find("triples' predicates") != std::string::npos);
        QVERIFY(run.notices.at(1).starts_with("5-fold cross-validation"));

        REQUIRE_TEST_DATA();
        const EntityTable guessed = EntityTable::find(test::webnlg().corpus(), "none");
        QCOMPARE(guessed.of("Alan_Bean").type, 4);
        QCOMPARE(guessed.of("Alan_Bean").gender, 0);
        QCOMPARE(guessed.of("Denmark").type, 2);
        QCOMPARE(EntityTable::find(test::webnlg().corpus(), "auto").of("Alan_Bean").gender, 1);
    }

    void learnsAnInteractionWhateverTheThreads()
    {
        FeatureTable table{Matrix(600, 2), {}, {}, 2};
        for (int row = 0; row < 600; ++row) {
            table.rows[row][0] = static_cast<float>(row % 2);
            table.rows[row][1] = static_cast<float>(row % 3);
            table.labels.push_back(row % 2 == 1 && row % 3 == 1 ? 1 : 0);
            table.entries.push_back(row / 7);
        }
        const TableFit fit = xgboostLearner()(table, table.rows, 0, 1, test::work(1));
        QCOMPARE(argMaxOfRows(fit.probabilities), table.labels);
        QVERIFY(fit.probabilities == xgboostLearner()(table, table.rows, 0, 1, test::work(3)).probabilities);
        QVERIFY(!(fit.probabilities == xgboostLearner()(table, table.rows, 0, 2, test::work(1)).probabilities));
    }
};

REFSCOPE_TEST(BoostedTest)
#include "boosted_test.moc"
