#include "core/review/faults.h"

#include "tests/support/harness.h"
#include "tests/support/sample_corpus.h"

using namespace rfs;

namespace {

std::vector<Fault> faultsAsInFiles(const Corpus& corpus)
{
    std::vector<int> forms;
    for (const Mention& mention : corpus.mentions) {
        forms.push_back(mention.form);
    }
    return FaultFinder(corpus).find(forms);
}

int countFaults(const std::vector<Fault>& faults, std::string_view rule)
{
    return static_cast<int>(std::ranges::count_if(faults, [&](const Fault& fault) { return fault.rule->id == rule; }));
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void checksSpan_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("entity");
        QTest::addColumn<QString>("continuation");
        QTest::addColumn<QString>("rule");
        const auto row = [](const char* expression, const char* entity, const char* continuation, const char* rule) {
            QTest::addRow("%s (%s) %s", expression, entity, continuation)
                << QString::fromUtf8(expression) << QString::fromUtf8(entity) << QString::fromUtf8(continuation)
                << QString::fromUtf8(rule);
        };
        row("The", "Oslo", ".", "article-only");
        row("an", "Oslo", ".", "article-only");
        row("A", "A_(band)", ".", "");
        row("it 's", "Oslo", "a city", "contraction");
        row("It's", "Oslo", "located in Norway", "contraction");
        row("it 's", "Oslo", "been rebuilt", "contraction");
        row("it 's", "Oslo", "40 km wide", "contraction");
        row("it 's", "Oslo", "home to a king", "contraction");
        row("she 's", "Marie_Curie", "famous", "contraction");
        row("they 're", "Alps", "high", "contraction");
        row("it 's", "Oslo", "mayor is", "");
        row("it 's", "Oslo", "elected mayor is", "");
        row("it 's", "Oslo", "2nd airport", "");
        row("who 's", "Oslo", "mayor is", "");
        row("Oslo 's", "Oslo", "mayor", "");
        row("It 's a Gift", "It's_a_Gift", ".", "");
        row("Norway", "Oslo", ".", "other-entity");
        row("the Royal Palace 's", "Oslo", ".", "other-entity");
        row("Norway", "Bergen,_Norway", ".", "other-entity");
        row("Oslo", "Oslo_Airport", ".", "");
        row("Oslo , Norway", "Oslo", ".", "");
        row("Tiger City", "Oslo", ".", "");
        row("Sweden", "Oslo", ".", "");
    }

    void checksSpan()
    {
        QFETCH(QString, expression);
        QFETCH(QString, entity);
        QFETCH(QString, continuation);
        QFETCH(QString, rule);
        const auto faults = faultsAsInFiles(
            test::sampleCorpus({{expression.toStdString(), entity.toStdString(), "name", continuation.toStdString()}},
                               {{"Oslo", "country", "Norway"},
                                {"Oslo", "nickname", "\"Tiger City\""},
                                {"Royal_Palace_(Oslo)", "location", "Oslo"}}));
        QCOMPARE(sizeOf(faults), rule.isEmpty() ? 0 : 1);
        for (const Fault& fault : faults) {
            QCOMPARE(QString::fromStdString(fault.rule->id), rule);
            QCOMPARE(fault.suggested, kNoLabel);
        }
    }

    void followsTheLabelsOfOneName()
    {
        const Corpus corpus = test::sampleCorpus({{"the Royal Navy", "Royal_Navy", "description"},
                                                  {"The", "Royal_Navy", "description"},
                                                  {"The Royal Navy 's", "Royal_Navy", "description"},
                                                  {"Royal Navy", "Royal_Navy", "name"},
                                                  {"the Royal Navy", "Royal_Navy", ""},
                                                  {"the navy", "Royal_Navy", "description"},
                                                  {"navy", "Royal_Navy", "name"},
                                                  {"it", "Royal_Navy", "pronoun"},
                                                  {"it", "Royal_Navy", "name"},
                                                  {"the Bahamas", "Bahamas", "description"}});
        const int name = corpus.scheme.find("name");
        const auto faults = faultsAsInFiles(corpus);
        QCOMPARE(sizeOf(faults), 3);
        for (const int i : {0, 2}) {
            QCOMPARE(faults[i].mention, i);
            QCOMPARE(faults[i].rule->id, "two-labels");
            QCOMPARE(faults[i].suggested, name);
        }
        for (const int form : {name, corpus.scheme.find("description")}) {
            QCOMPARE(countFaults(FaultFinder(corpus).find(std::vector(corpus.mentions.size(), form)), "two-labels"), 0);
        }
    }

    void needsNoNameFormForSpans()
    {
        Corpus corpus = test::sampleCorpus({{"the", "Oslo"}, {"Oslo", "Oslo", ""}, {"Oslo", "Oslo"}});
        corpus.scheme = {.forms = {"overt", "zero"}};
        QCOMPARE(sizeOf(faultsAsInFiles(corpus)), 1);
    }

    void findsWebNlgFaults()
    {
        REQUIRE_TEST_DATA();
        const LabelledCorpus& data = test::webnlg();
        const FaultFinder finder(data.corpus());
        const auto faults = finder.find(data.forms());
        QCOMPARE(countFaults(faults, "article-only"), 175);
        QVERIFY(countFaults(faults, "contraction") >= 19 && countFaults(faults, "contraction") < 40);
        QVERIFY(countFaults(faults, "other-entity") > 40 && countFaults(faults, "other-entity") < 150);
        QVERIFY(countFaults(faults, "two-labels") > 5000);
        QVERIFY(std::ranges::adjacent_find(faults, std::greater_equal(), &Fault::mention) == faults.end());

        const Rulings rulings(data.corpus(), Settings(guidelineQuestions()));
        std::vector<int> forms = data.forms();
        for (int mention = 0; mention < data.size(); ++mention) {
            if (!contains(rulings.of(mention).allowed, forms[mention])) {
                forms[mention] = rulings.of(mention).suggested;
            }
        }
        QCOMPARE(countFaults(finder.find(forms), "two-labels"), 0);
    }
};

REFSCOPE_TEST(FaultsTest)
#include "faults_test.moc"
