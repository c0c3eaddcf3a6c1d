#include "core/analysis/probing/probes.h"
#include "core/base/containers.h"
#include "core/corpus/bracketed_text.h"
#include "core/features/discourse.h"
#include "core/features/salience.h"
#include "core/language/english/roles.h"
#include "tests/support/harness.h"

#include <set>

using namespace rfs;

class FeaturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void describesTheLastMention_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("values"); // DisStat, SenStat, Syn, DistAnt, IntRef, LocPro, GloPro, MetaPro, strict.
        QTest::newRow("first mention")
            << "[a] flew."
            << "new|first mention|subject|first mention|first mention|prominent|prominent|[0,50)|not prominent";
        QTest::newRow("minor object")
            << "[a] flew and [a] met [b]."
            << "new|first mention|object|first mention|first mention|not prominent|not prominent|[0,50)|not prominent";
        QTest::newRow("same sentence")
            << "[a] was born and [a] died."
            << "old|sentence-old|subject|same sentence|same entity|prominent|prominent|[0,50)|prominent";
        QTest::newRow("next sentence")
            << "[a] flew. [b] is near [a]."
            << "old|sentence-new|object|one away|another entity|prominent|prominent|[0,50)|not prominent";
        QTest::newRow("far back") << "[a] flew. It rained. [a] landed."
                                  << "old|sentence-new|subject|more|same entity|prominent|prominent|[0,50)|prominent";
    }

    void describesTheLastMention()
    {
        QFETCH(QString, text);
        const ModelInput input =
            test::demo().dataset(Selection::All).inputsFor(parseBracketedText(text.toStdString())).back();
        std::vector<std::string> values;
        for (const Feature& feature : discourseFeatures()) {
            values.push_back(feature.values[feature.valueOf(input)]);
        }
        QTEST(QString::fromStdString(joined(values, "|")), "values");
    }

    void describesCompetitionAndPosition()
    {
        std::vector<std::string> values;
        for (const ModelInput& input :
             test::demo()
                 .dataset(Selection::All)
                 .inputsFor(parseBracketedText("[a] met [b] in [c]. Then [a] left. It rained. [a] slept"))) {
            for (const Feature& feature : salienceFeatures()) {
                if (feature.valueOf) {
                    values.push_back(feature.values[feature.valueOf(input)]);
                }
            }
        }
        QCOMPARE(joined(values, "|"), "none|start|first sentence|one|middle|first sentence|more|end|first sentence|"
                                      "more|middle|second sentence|none|start|later");
    }

    void personsAreAnimate()
    {
        REQUIRE_TEST_DATA();
        const LabelledCorpus& data = test::webnlg();
        const auto& animacy = data.dataset(Selection::Paper).values(data.requireFeature("Animacy"));
        for (const auto& [entity, value] : {std::pair("Alan_Bean", 0), std::pair("Denmark", 1)}) {
            QCOMPARE(animacy.at(std::ranges::find(data.corpus().mentions, entity, &Mention::entity) -
                                data.corpus().mentions.begin()),
                     value);
        }
    }

    void matchesThePapersBaselines()
    {
        REQUIRE_TEST_DATA();
        const LabelledCorpus& data = test::webnlg();
        const auto counts = [&](const char* name) {
            const int feature = data.requireFeature(name);
            return countClasses(
                featureValues(data.dataset(Selection::Paper), feature, data.mentions(Selection::Paper, kTest)),
                sizeOf(data.features()[feature].values));
        };
        const auto majority = [&](const char* name) { return 100.0 * counts(name)[argMax(counts(name))] / 9644; };
        QCOMPARE(counts("DistAnt"), (std::vector{8372, 325, 915, 32}));
        QCOMPARE(counts("IntRef"), (std::vector{8372, 306, 966}));
        COMPARE_NEAR(majority("GloPro"), 67.94, 0.005);
        COMPARE_NEAR(majority("MetaPro"), 28.12, 0.005);
    }

    void synAgreesWithAParser()
    {
        REQUIRE_TEST_DATA();
        const std::string table = readFile(test::dataFolder() / "webnlg-entities/syntax-sample.tsv");
        const auto lines = split(trimmed(table), '\n');
        // The sample does not mark the entities in a context, but each of them is the target of some row.
        std::set<std::string_view> entities;
        for (const std::string_view line : std::span(lines).subspan(1)) {
            entities.insert(split(line, '\t').at(1));
        }
        int agreed = 0;
        for (const std::string_view line : std::span(lines).subspan(1)) {
            const auto fields = split(line, '\t');
            Tokens tokens;
            for (int field = 0; field < 3; ++field) {
                for (const std::string_view word : splitWords(fields[field])) {
                    tokens.push_back({.text = std::string(word), .isEntity = entities.contains(word)});
                }
            }
            numberSentences(tokens);
            const bool isSubject = guessRoles(tokens)[splitWords(fields[0]).size()] == SyntacticRole::Subject;
            agreed += isSubject == (trimmed(fields[3]) != "np-obj") ? 1 : 0;
        }
        const double agreement = 100.0 * agreed / (sizeOf(lines) - 1);
        qInfo("Syn agrees on %.2f%% of %d", agreement, sizeOf(lines) - 1);
        QCOMPARE_GE(agreement, 91.0);
    }
};

REFSCOPE_TEST(FeaturesTest)
#include "features_test.moc"
