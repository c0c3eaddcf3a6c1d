#include "core/annotation/log_file.h"
#include "core/storage/csv.h"
#include "models/neural/vector_file.h"
#include "tests/robustness/samples.h"
#include "tests/support/programs.h"

using namespace rfs;

namespace {

/// Whether the file is refused, or loads with a problem.
Problem firstProblemOf(const Path& file)
{
    std::vector<Problem> listed;
    const Problem refusal = test::problemOf([&] { listed = test::load(file).corpus().problems; });
    return listed.empty() ? refusal : listed.front();
}

void editFile(const Path& file, std::string_view from, std::string_view to)
{
    writeFile(file, replaced(readFile(file), from, to));
}

} // namespace

class UnclearFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesLineAndCause_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("line");
        const auto row = [](const char* format, const char* pattern, const char* replacement, const char* kind,
                            int line) {
            QTest::addRow("%s, %s on line %d", format, kind, line) << format << pattern << replacement << kind << line;
        };
        row("webnlg", "pronoun", "pronuon", "unknown-form", 12);
        row("webnlg", "</lex>", "</lex><lex lid='Id1'/>", "repeated-id", 17);
        row("webnlg", "type=\"pronoun\"", "type='name' type='pronoun'", "broken-xml", 12);
        row("webnlg", "likes the", "likes & the", "broken-xml", 15);
        row("webnlg", "(?s)bakes in PATIENT.*", "", "truncated-file", 16);
        row("grec", "\"common\"", "\"noun\"", "unknown-form", 34);
        row("grec", "ID=\"1.2\"", "ID=\"1.1\"", "repeated-id", 15);
        row("grec", "&amp;", "&", "broken-xml", 22);
        row("grec", "(?s)steep.*", "", "truncated-file", 22);
        row("vareg", "\"description\"", "\"noun\"", "unknown-form", 28);
        row("vareg", "ID=\"2\" SYNCAT", "ID=\"1\" SYNCAT", "repeated-id", 21);
        row("vareg", "<STRING>\\.</STRING>", "<String>.</String>", "unknown-element", 33);
        row("vareg", "café", "B&B", "broken-xml", 17);
        row("conllu", "Secret_Name\\)", "Secret_Name)|RefForm=1:2:nmae", "unknown-form", 6);
        row("conllu", "teacher\tNOUN", "teacher\tNN", "unknown-form", 8);
        row("conllu", "# newpar", "# newdoc id = story", "repeated-id", 26);
        row("conllu", "Entity=1\\)", "_", "bad-brackets", 6);
        row("conllu", "(?s)VBG.*", "", "truncated-file", 18);
        row("conllu", "(?s)1-2\tShe's.*", "", "truncated-file", 14);
        row("conllu", "(?s)(1-2\tShe's.*)4\tthis.*", "# text = She's painting this boat for her pupil.\n\\1",
            "truncated-file", 19);
        row("jsonl", R"("id": "b")", R"("id": "a")", "repeated-id", 2);
        row("jsonl", "\"form\": null", R"("Form": "PN")", "bad-record", 2);

        row("jsonl", "\"train\"", "\"trian\"", "bad-record", 1);
        row("jsonl", "Max sat", "<b>Max</b> sat", "shifted-spans", 2);
        row("jsonl", "\"form\": null", R"("form": "PN.")", "rare-form", 2);
        row("jsonl", "(?s)We woke.*", "", "truncated-file", 2);
        row("brackets", "He\\|Alan_Bean", "He|Alan_Bean|descripton", "rare-form", 4);
        row("brackets", "(?s)Bean\\] liked.*", "", "bad-brackets", 4);
    }

    void namesLineAndCause()
    {
        QFETCH(QString, format);
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        const test::CleanFile& sample = test::sampleOf(format);
        const Path file = sample.saved(sample.text().replace(QRegularExpression(pattern), replacement).toStdString());
        const Problem problem = firstProblemOf(file);
        QTEST(QString::fromStdString(problem.kind), "kind");
        QTEST(problem.line, "line");
        QCOMPARE(Path(problem.file).filename(), file.filename());
        QVERIFY(!problem.cause.empty() && !problem.remedy.empty());
    }

    void saysWhatWasSavedInPlaceOfTheData_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("web page") << QByteArray("<!DOCTYPE html>\n<html lang=\"en\"><body>[a|b]</body></html>\n");
        QTest::newRow("Git LFS pointer") << QByteArray("version https://git-lfs.github.com/spec/v1\noid sha256:0\n");
    }

    void saysWhatWasSavedInPlaceOfTheData()
    {
        QFETCH(QByteArray, bytes);
        const Path file = test::fileWith("data", bytes.toStdString());
        neural::NeededWords needed;
        std::vector problems{test::problemOf([&] { std::ignore = readCsvColumns(file, {"id"}); }),
                             test::problemOf([&] { std::ignore = readLogFile(file); }),
                             test::problemOf([&] { neural::streamVectors(file, needed, test::work().progress); })};
        for (const test::CleanFile& sample : test::samples()) {
            problems.push_back(firstProblemOf(sample.saved(bytes.toStdString())));
        }
        for (const Problem& problem : problems) {
            QVERIFY2(problem.cause.find(QTest::currentDataTag()) != std::string::npos, problem.located().c_str());
            QVERIFY(!problem.file.empty() && problem.line == 1);
        }
    }

    void refusesWhatIsNoText()
    {
        const std::string line = test::sampleOf("jsonl").text().section('\n', 0, 0).toStdString() + "\n";
        const auto told = [](const std::string& bytes) {
            const Problem problem = firstProblemOf(test::fileWith("a.jsonl", bytes));
            return fmt::format("{} {}", problem.line, problem.cause);
        };
        QCOMPARE(told(line + std::string(500, '\0')),
                 "2 This line has zero bytes, so the file is damaged or is not text.");
        QCOMPARE(told(std::string("# a\n#\0\n", 7) + line),
                 "2 This line has zero bytes, so the file is damaged or is not text.");
        QCOMPARE(told(line + "caf\xE9\n"), "2 This line is not valid UTF-8.");
        QCOMPARE(told(readFile(test::sourceFolder() / "tests/fixtures/vectors.zip")),
                 "1 This is not text, but a file of the type application/zip.");
        QCOMPARE(told(R"({\rtf1\ansi [Ada|Ada] ran.})"), "1 This is a document in RTF or PDF.");
        const std::string wide = test::encodedAs("UTF-16", QString::fromStdString(line) + "cut");
        QCOMPARE(told(wide.substr(0, wide.size() - 1)), "2 This line is not valid UTF-16LE.");
    }

    void namesTheRowOfATable()
    {
        const auto told = [](const std::string& bytes) {
            const Problem problem = test::problemOf([&] {
                std::ignore = readCsvColumns(test::fileWith("a.csv", bytes), {"id", "value"});
            });
            return fmt::format("{} {}", problem.line, problem.cause);
        };
        QCOMPARE(told("Title\nid,value,Value\na,b,c\n"), "2 Two columns are called \"value\".");
        QCOMPARE(told("id,value\na,\"tall\nb,short\nc,\"tall\n"), "2 A quotation mark is never closed.");
        QCOMPARE(told("id,value\r\n\r\na,0,5\r\n"), "3 The row has more cells than the header.");
    }

    void namesTheEntryOfALog()
    {
        const std::string log = readFile(test::sourceFolder() / "tests/fixtures/v1/log.jsonl");
        const auto told = [](const std::string& bytes) {
            const Problem problem =
                test::problemOf([&] { std::ignore = readLogFile(test::fileWith("log.jsonl", bytes)); });
            return QString::fromStdString(fmt::format("{} {}", problem.line, problem.cause));
        };
        QCOMPARE(told(log.substr(0, 200)), "2 This entry of the log is cut off or has been edited.");
        QVERIFY(told(replaced(log, "label", "lable")).endsWith("(unknown keyword \"lable\")."));
        QVERIFY(told(log + log.substr(log.find('\n') + 1)).startsWith("3 An earlier entry has the id"));
    }

    void noticesTruncatedVectors()
    {
        neural::NeededWords needed{{"the", {}}};
        const auto read = [&](const char* bytes) {
            return neural::streamVectors(test::fileWith("v.txt", bytes), needed, test::work().progress);
        };
        QCOMPARE(test::problemOf([&] { read("the 1 2\nother 3 4\nunused 5"); }).line, 3);
        const Workspace workspace = test::newProject(test::demo().corpus().location);
        const RunRequest request{.model = "c-rnn-glove",
                                 .settings = {{"epochs", "1"},
                                              {"size", "8"},
                                              {"vectors", test::fileWith("v.txt", "9 2\nthe 1 2\n").string()}}};
        QVERIFY(workspace.train(request, test::work())
                    .run.info.notices.at(0)
                    .ends_with("announces 9 words, and it has 1."));
    }

    void aRunSaysWhatItWentWithout_data()
    {
        QTest::addColumn<QString>("notice");
        QTest::newRow("a truncated file")
            << "only partly loaded: 1 of 15 files could not be read, first train/City.xml";
        QTest::newRow("a faulty text") << "only partly loaded: it lacks 1 faulty text";
        QTest::newRow("unknown labels") << "labels that cannot be read, first at train/City.xml:";
        QTest::newRow("other tags") << "references that no tag of a template stands for, first at train/City.xml:";
        QTest::newRow("a misnamed folder") << "texts outside train, dev and test, first at tets/City.xml:1";
        QTest::newRow("another format") << "leaves out 1 file in another format, first train/more.jsonl";
        QTest::newRow("a broken download") << "a download into its folder has not finished";
        QTest::newRow("a listed text") << "lacks 1 text that its lists of splits name, first \"3\"";
    }

    void aRunSaysWhatItWentWithout()
    {
        QFETCH(QString, notice);
        const std::string_view fault = QTest::currentDataTag();
        const Path corpus = test::copyOf(test::sourceFolder() /
                                         (fault == "a listed text" ? "tests/fixtures/corpora/grec" : "resources/demo"));
        const Path project = test::newProject(corpus).project().folder();
        const Path city = corpus / "train/City.xml";
        if (fault == "a truncated file") {
            std::filesystem::resize_file(city, 5000);
        } else if (fault == "a faulty text") {
            editFile(city, "</entries>",
                     "<entry eid='x'><lex lid='y'><text>" + std::string(30'000, 'a') +
                         "</text></lex></entry></entries>");
        } else if (fault == "unknown labels") {
            editFile(city, "\"pronoun\"", "\"pronuon\"");
        } else if (fault == "other tags") {
            editFile(city, "tag=\"AGENT", "tag=\"ACTOR");
        } else if (fault == "a misnamed folder") {
            movePath(corpus / "test", corpus / "tets");
        } else if (fault == "another format") {
            writeFile(corpus / "train/more.jsonl", test::sampleOf("jsonl").text().toStdString());
        } else if (fault == "a broken download") {
            createFolder(corpus / ".partial");
        } else {
            editFile(corpus / "split.tsv", "dev", "dev\n3\ttrain");
        }
        const test::Exit exit = test::runProgram("refscope-cli", {"train", project, "--model", "majority"});
        QCOMPARE(exit.status, 0);
        QVERIFY2(exit.err.contains(notice), qPrintable(exit.err));
        QVERIFY(joined(Project(project).runs().find("latest").notices, "\n").find(notice.toStdString()) !=
                std::string::npos);
    }
};

REFSCOPE_TEST(UnclearFilesTest)
#include "unclear_files_test.moc"
