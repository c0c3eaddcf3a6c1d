#include "core/base/containers.h"
#include "core/corpus/bracketed_text.h"
#include "core/corpus/reader.h"
#include "core/learning/scores.h"
#include "tests/support/harness.h"
#include <fmt/format.h>

#include <set>

using namespace rfs;

namespace {

/// One text. The references start on line 4.
std::string oneText(const std::string& references, const std::string& text, const std::string& pattern)
{
    return "<benchmark><entries>\n<entry category='C' eid='Id1'>\n<lex lid='Id1'><references>\n" + references +
           "</references><text>" + text + "</text><template>" + pattern +
           "</template></lex></entry></entries></benchmark>\n";
}

std::string reference(const std::string& tag, int number, const std::string& words, const std::string& form = "name")
{
    return fmt::format("<reference entity='E{}' tag='{}' number='{}' type='{}'>{}</reference>\n", tag.back(), tag,
                       number, form, words);
}

Path written(const std::string& content)
{
    Path file = test::scratch("one.xml");
    writeFile(file, content);
    return file;
}

std::string marked(const Corpus& corpus, int mention)
{
    std::string text = corpus.documentOf(mention).text;
    const Span span = corpus.mentions[mention].span.value_or(Span());
    return text.insert(span.end, "]").insert(span.begin, "[");
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsWebNlg()
    {
        REQUIRE_TEST_DATA();
        const LabelledCorpus& data = test::webnlg();
        QCOMPARE(data.size(), 110'146);
        QCOMPARE(sizeOf(data.corpus().documents), 25'298);
        const auto forms = [&](std::string_view split) {
            return countClasses(gather(data.forms(), data.mentions(Selection::Paper, split)), 4);
        };
        QCOMPARE(forms(kTrain), (std::vector{47'135, 15'683, 3'906, 303}));
        QCOMPARE(forms(kDev), (std::vector{5'705, 2'031, 518, 24}));
        QCOMPARE(forms(kTest), (std::vector{7'008, 2'071, 520, 45}));
        QCOMPARE(sizeOf(std::set(data.keys().begin(), data.keys().end())), data.size());
    }

    /// A span counts as right if it holds the expression's letters and follows the span before it.
    void placesWebNlgMentions()
    {
        REQUIRE_TEST_DATA();
        const Corpus& corpus = test::webnlg().corpus();
        const auto letters = [](std::string_view text) {
            std::string result = folded(text);
            std::erase_if(result, [](char c) { return !isAsciiLetter(c) && !isDigit(c); });
            return result;
        };
        int placed = 0;
        for (const Document& document : corpus.documents) {
            int end = 0;
            for (const Mention& mention : corpus.mentionsOf(document)) {
                const Span span = mention.span.value_or(Span{-1, end});
                placed += span.begin >= end && letters(document.text.substr(span.begin, span.end - span.begin)) ==
                                                   letters(mention.expression)
                              ? 1
                              : 0;
                end = span.end;
            }
        }
        qInfo("%d of %d placed", placed, sizeOf(corpus.mentions));
        QCOMPARE_GE(100.0 * placed / sizeOf(corpus.mentions), 99.7);
    }

    void readsOtherReleases()
    {
        REQUIRE_TEST_DATA();
        const Path others = test::dataFolder() / "webnlg-other-releases";
        for (const char* release : {"v1.0/en", "v1.4/en"}) {
            const LabelledCorpus data = test::load(others / release / "Monument.xml");
            QCOMPARE_GT(data.size(), 20);
            QVERIFY(data.corpus().mentions[0].id.starts_with("Monument.xml#Id1/Id1/"));
        }
        QCOMPARE_GT(test::load(test::dataFolder() / "webnlg/v1.6").size(), 110'000);
        for (const char* release : {"v2.0/en", "v1.5/de", "official-2017/en"}) {
            const Problem problem = test::problemOf([&] { std::ignore = test::load(others / release); });
            QCOMPARE(problem.kind, "no-references");
            QVERIFY(problem.remedy.find("v1.5") != std::string::npos);
        }
        QVERIFY_THROWS_EXCEPTION(AmbiguousCorpus, std::ignore = test::load(test::dataFolder() / "webnlg"));
    }

    void placesByContextNotByFirstOccurrence()
    {
        const LabelledCorpus data = test::load(written(oneText(
            reference("AGENT-1", 1, "İzmir , Turkey") + reference("PATIENT-2", 2, "Turkey") +
                reference("AGENT-1", 3, "it"),
            "With İzmir, Turkey in Turkey, writers visit it.", "With AGENT-1 in PATIENT-2, writers visit AGENT-1.")));
        QCOMPARE(marked(data.corpus(), 0), "With [İzmir, Turkey] in Turkey, writers visit it.");
        QCOMPARE(marked(data.corpus(), 1), "With İzmir, Turkey in [Turkey], writers visit it.");
        QCOMPARE(marked(data.corpus(), 2), "With İzmir, Turkey in Turkey, writers visit [it].");
    }

    void pairsReferencesByNumber()
    {
        const LabelledCorpus data = test::load(written(oneText(
            reference("AGENT-1", 3, "she"), "Ada met Bo and she left.", "AGENT-1 met PATIENT-2 and AGENT-1 left .")));
        QCOMPARE(data.corpus().mentions[0].token, 4);
        QCOMPARE(data.corpus().problems.at(0).kind, "tag-without-reference");
    }

    void listsAFaultAndLoadsTheRest()
    {
        const LabelledCorpus data = test::load(
            written(oneText(reference("AGENT-1", 1, "Ada", " Name ") + reference("PATIENT-2", 2, "him", "pronuon"),
                            "Ada met him.", "AGENT-1 met PATIENT-2 .")));
        QCOMPARE(data.forms(), (std::vector{0, kNoLabel}));
        QCOMPARE(data.corpus().problems.at(0).located().substr(0, 33), "one.xml:5: Unknown form \"pronuon\"");
    }

    void leavesOutABrokenFileAndSaysSo()
    {
        const Path folder = test::copyOf(test::demo().corpus().location);
        writeFile(folder / "dev/City.xml", readFile(folder / "dev/City.xml").substr(0, 900));
        writeFile(folder / "dev/._City.xml", "junk");
        const LabelledCorpus data = test::load(folder);
        QCOMPARE(sizeOf(data.corpus().problems), 1);
        QCOMPARE(data.corpus().problems[0].file, "dev/City.xml");
        QCOMPARE_GT(data.size(), 1500);
        QVERIFY(data.corpus().notices().back().find("partly loaded") != std::string::npos);
    }

    void refusesWhatItCannotUse_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("line");
        const QString good = oneText(reference("AGENT-1", 1, "Ada"), "Ada ran.", "AGENT-1 ran .").c_str();
        QTest::newRow("cut off") << good.left(good.indexOf("<text>")) << "truncated-file" << 5;
        QTest::newRow("bare ampersand") << QString(good).replace("Ada ran", "Ada & Bo ran") << "broken-xml" << 5;
        QTest::newRow("other XML") << "<?xml version='1.0'?>\n<svg/>"
                                   << "not-webnlg" << 2;
        QTest::newRow("no references") << oneText("", "Ada ran.", "").c_str() << "no-references" << 1;
    }

    void refusesWhatItCannotUse()
    {
        QFETCH(QString, content);
        const Problem problem = test::problemOf([&] { std::ignore = test::load(written(content.toStdString())); });
        QTEST(QString::fromStdString(problem.kind), "kind");
        QTEST(problem.line, "line");
        QVERIFY(problem.file.ends_with("one.xml") && !problem.remedy.empty());
    }

    void refusesAnEmptyOrMissingFolder()
    {
        const Path missing = test::scratch("missing");
        QCOMPARE(test::problemOf([&] { std::ignore = test::load(missing); }).kind, "not-found");
        QCOMPARE(test::problemOf([&] { std::ignore = test::load(missing.parent_path()); }).kind, "no-files");
    }

    void splitsByEntryWithoutFolders()
    {
        const auto splitsOf = [](int seed) {
            const LabelledCorpus data = test::load(test::demo().corpus().location / "train", seed);
            std::set<std::pair<int, std::string>> splits;
            for (const Document& document : data.corpus().documents) {
                splits.emplace(document.entry, document.split);
            }
            return std::tuple(splits, sizeOf(data.corpus().entries), data.corpus().splits(),
                              data.corpus().splitIsSeeded);
        };
        const auto [splits, entries, names, isSeeded] = splitsOf(1);
        QVERIFY(isSeeded);
        QCOMPARE(sizeOf(splits), entries);
        QCOMPARE(sizeOf(names), 3);
        QVERIFY(splitsOf(1) == splitsOf(1));
        QVERIFY(splitsOf(1) != splitsOf(2));
    }

    void readsBracketedText()
    {
        std::vector<std::string> shown;
        for (const Token& token : parseBracketedText("[Alan Bean] flew. [Alan_Bean]'s ship (a rocket) landed.")) {
            shown.push_back(fmt::format("{}{}{}", token.isEntity ? "@" : "", token.text, token.sentence));
        }
        QCOMPARE(joined(shown, " "), "@Alan_Bean0 flew0 .0 @Alan_Bean1 's1 ship1 (1 a1 rocket1 )1 landed1 .1");
        for (const char* text : {"[a flew", "a] flew", "[] flew", "[a [b]]", "no entity"}) {
            QCOMPARE(test::problemOf([&] { std::ignore = parseBracketedText(text); }).kind, "bad-brackets");
        }
    }
};

REFSCOPE_TEST(ReaderTest)
#include "reader_test.moc"
