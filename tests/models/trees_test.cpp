#include "app/catalog.h"
#include "core/base/containers.h"
#include "core/features/treebank.h"
#include "core/storage/csv.h"
#include "models/trees/learner.h"
#include "models/trees/tree_model.h"
#include "tests/support/harness.h"

#include <numeric>

using namespace rfs;
using namespace rfs::trees;

namespace {

/// Each word is a row: a digit or "?" for each column, then the class, which is 0 or 1.
TreeTable tableOf(std::string_view text, bool isNumeric = false)
{
    const std::vector<std::string_view> rows = splitWords(text);
    const int columns = sizeOf(rows[0]) - 1;
    TreeTable table{std::vector(columns, DecisionTree::Column{"x", "", isNumeric, {"a", "b", "c"}}),
                    Matrix(sizeOf(rows), columns),
                    {},
                    2};
    for (int row = 0; row < sizeOf(rows); ++row) {
        std::transform(rows[row].begin(), rows[row].end() - 1, table.rows[row],
                       [](char cell) { return cell == '?' ? NAN : static_cast<float>(cell - '0'); });
        table.labels.push_back(rows[row].back() - '0');
    }
    return table;
}

std::vector<int> upTo(std::size_t count)
{
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

std::vector<Case> everyCaseOf(const TreeTable& table)
{
    std::vector<Case> cases(table.labels.size());
    std::ranges::transform(upTo(cases.size()), cases.begin(), [](int row) { return Case{row}; });
    return cases;
}

DecisionTree treeFor(const TreeTable& table, const TreeOptions& options)
{
    return learnTree(table, upTo(table.columns.size()), upTo(table.labels.size()), options, test::work().progress);
}

constexpr TreeOptions kValuesApart{.groupsValues = false};

} // namespace

class TreesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The branches hold 2 + 3, 4 + 0 and 3 + 2 cases, so the gain is 0.940 - 10/14 * 0.971.
    void computesTheGainRatio()
    {
        const TreeTable table = tableOf("00 00 01 01 01  10 10 10 10  20 20 20 21 21");
        const Split split = bestSplitOn(table, 0, everyCaseOf(table), kValuesApart);
        QCOMPARE(split.branches, (std::vector{0, 1, 2}));
        COMPARE_NEAR(split.gain, 0.2467, 1e-4);
        COMPARE_NEAR(split.information, 1.5774, 1e-4);
        COMPARE_NEAR(split.ratio(), 0.1564, 1e-4);
    }

    /// The first two columns gain a whole bit, the first with three branches. The third gains nothing.
    void prefersTheHigherRatio()
    {
        const TreeTable table = tableOf("0000 0010 1000 1010  2101 2111 2101 2111");
        QCOMPARE(chooseSplit(table, {0, 1, 2}, everyCaseOf(table), kValuesApart).column, 1);
        QCOMPARE(chooseSplit(table, {2}, everyCaseOf(table), kValuesApart).column, -1);
        QCOMPARE(bestSplitOn(table, 0, everyCaseOf(table), {}).branches, (std::vector{0, 0, 1}));
    }

    /// Five thresholds leave two cases on each side, and saying which one is taken costs log2(5) bits.
    void findsAThreshold()
    {
        const TreeTable table = tableOf("81 10 71 20 61 30 51 40", true);
        const Split split = bestSplitOn(table, 0, everyCaseOf(table), {});
        QCOMPARE(split.threshold, 4.0F);
        COMPARE_NEAR(split.gain, (8 - std::log2(5)) / 8, 1e-9);
        QCOMPARE(argMaxOfRows(treeFor(table, {}).predict(table.rows)), table.labels);
    }

    void spreadsMissingValues()
    {
        // The gain is 13/14 * (0.961 - 10/13 * 0.971), and the information that of 5, 3, 5 and 1 cases.
        const TreeTable some = tableOf("00 00 01 01 01  10 10 10 ?0  20 20 20 21 21");
        const Split split = bestSplitOn(some, 0, everyCaseOf(some), kValuesApart);
        COMPARE_NEAR(split.gain, 0.1990, 1e-4);
        COMPARE_NEAR(split.information, 1.8092, 1e-4);

        const TreeTable table = tableOf("?0  00 00 00 00 00 00 00 00 00  11 11 11");
        const DecisionTree tree = treeFor(table, kValuesApart);
        QCOMPARE(tree.nodes.at(1).counts, (std::vector{9.75, 0.0}));
        QCOMPARE(tree.nodes.at(2).counts, (std::vector{0.25, 3.0}));
        const Matrix answers = tree.predict(table.rows);
        COMPARE_NEAR(answers[0][1], 0.75 * answers[1][1] + 0.25 * answers[12][1], 1e-6);
    }

    void prunesByPessimisticErrors()
    {
        // Without an error, the rate p solves (1 - p)^n = 0.25.
        COMPARE_NEAR(pessimisticErrors(6, 0, 0.25), 6 * 0.2063, 1e-3);
        COMPARE_NEAR(pessimisticErrors(9, 0, 0.25), 9 * 0.1428, 1e-3);
        COMPARE_NEAR(pessimisticErrors(1, 0, 0.25), 0.75, 1e-9);
        // The exact binomial limit for 1 of 16 is 0.1596.
        COMPARE_NEAR(pessimisticErrors(16, 1, 0.25), 16 * 0.1596, 0.1);
        // So three pure leaves of 6, 9 and 1 cases cost 3.27 errors, and one leaf about 2.5.
        const std::string cases = "00 00 00 00 00 00  10 10 10 10 10 10 10 10 10  21";
        const TreeTable table = tableOf(cases);
        QCOMPARE(chooseSplit(table, {0}, everyCaseOf(table), kValuesApart).branchCount, 3);
        QCOMPARE(treeFor(table, kValuesApart).leaves(), 1);
        QCOMPARE(treeFor(tableOf(cases + " 21 21 21"), kValuesApart).leaves(), 3);
    }

    void comesNearC50()
    {
        REQUIRE_TEST_DATA();
        for (const char* name : {"dt2.tsv", "dt4.tsv"}) {
            const Path file = test::dataFolder() / "c50-reference" / name;
            const std::string text = readFile(file);
            const std::vector<std::string_view> words = splitWords(std::string_view(text).substr(0, text.find('\n')));
            // After two ids come the split, the features, the label and C5.0's answer.
            const std::vector<std::string> header(words.begin() + 2, words.end());
            std::vector<Attribute> attributes;
            for (int column = 1; column < sizeOf(header) - 2; ++column) {
                attributes.push_back({.name = header[column], .isNumeric = header[column].ends_with("_count")});
            }
            std::array<Cells, 2> cells;
            std::array<std::vector<int>, 2> labels;
            int theirs = 0;
            for (const CsvRow& row : readCsvColumns(file, header)) {
                const int part = row.cells[0] == kDev ? 1 : 0;
                const std::string& label = row.cells[header.size() - 2];
                cells[part].emplace_back(row.cells.begin() + 1, row.cells.end() - 2);
                labels[part].push_back(indexOf(std::array{"name", "common", "pronoun", "empty"}, label));
                theirs += part == 1 && label == row.cells.back() ? 1 : 0;
            }
            const std::vector<DecisionTree::Column> columns = columnsFor(attributes, cells[0]);
            const DecisionTree tree = treeFor({columns, encode(columns, cells[0]), labels[0], 4}, {});
            const double ours = Scores::of(std::vector<std::string>(4), labels[1],
                                           argMaxOfRows(tree.predict(encode(columns, cells[1]))))
                                    .accuracy();
            qInfo("%s: %.2f on dev with %d leaves; C5.0 has %.2f", name, ours, tree.leaves(), theirs / 6.56);
            QCOMPARE(sizeOf(labels[1]), 656);
            COMPARE_NEAR(ours, theirs / 6.56, 1.5);
        }
    }

    void tagsGum()
    {
        REQUIRE_TEST_DATA();
        const Path gum = test::dataFolder() / "gum";
        const auto tagger = taggerFor(gum, test::work().progress);
        const std::vector<TaggedSentence> sentences = readTreebank(gum, kTest);
        const double accuracy = tagger->accuracyOn(sentences);
        QCOMPARE_GE(accuracy, 94.0);
        const Path file = test::scratch("tagger.safetensors");
        tagger->save(file);
        QCOMPARE(Tagger(file).accuracyOn(sentences), accuracy);
    }

    void findsNounPhrases()
    {
        QCOMPARE(findNounPhrases(splitWords("PRP VBD DT JJ NN IN NNP NNP .")),
                 (std::vector{true, false, true, false, false, false, true, false, false}));
    }

    void comesNearThePaper()
    {
        REQUIRE_TEST_DATA();
        const LabelledCorpus grec = test::load(test::dataFolder() / "grec-msr");
        for (const auto& [model, published] : std::map<std::string, double>{
                 {"dt2", 70.9}, {"dt4", 70.9}, {"dt5", 67.69}, {"dtx", 71.98}, {"dt-cnts", 57.89}}) {
            const double ours =
                trainRun(grec, standardCatalog().model(model), {.model = model}, test::work()).run.info.dev.accuracy();
            QVERIFY2(ours >= published - 3, fmt::format("{} has {}", model, ours).c_str());
        }
    }
};

REFSCOPE_TEST(TreesTest)
#include "trees_test.moc"
