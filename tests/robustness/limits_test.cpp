#include "tests/robustness/confinement.h"
#include "tests/robustness/samples.h"
#include "tests/support/file_server.h"

#include <sys/stat.h>

using namespace rfs;

namespace {

const test::Confinement kSmallMachine{.memoryBytes = 1'000'000'000, .processorSeconds = 5};

std::string times(int count, const char* piece)
{
    return QByteArray(piece).repeated(count).toStdString();
}

std::string wordsInQuotes(int count)
{
    return fmt::format("{0}{1}{0}", '"', times(count, "word "));
}

test::Exit statsOnASmallMachine(const Path& file)
{
    return test::runConfined({"stats", file, "--threads", "1"}, kSmallMachine);
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refusesQuickly_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* tag, const char* name, const std::string& bytes, const char* message) {
            QTest::newRow(tag) << name << QByteArray::fromStdString(bytes) << message;
        };
        const std::string word = "1\tx\tx\tNOUN\t_\t_\t0\troot\t_\t";
        const std::string webnlg = test::sampleOf("webnlg").text().toStdString();
        row("deep XML", "a.xml", "<benchmark>\n" + times(15'000'000, "<a>"), ":2: Elements nest more than 256 deep");
        row("deep JSON", "a.jsonl", R"({"text": )" + times(10'000'000, "["),
            ":1: The line is not JSON (nested more than 64 deep");
        row("deep brackets", "a.txt", times(10'000'000, "["), ":1: Brackets nest more than 32 deep");
        row("deep spans", "a.jsonl",
            R"({"text": )" + wordsInQuotes(50'000) + R"(, "mentions": [)" +
                times(20'000, R"({"span": [0, 249999], "entity": "e"},)") + R"({"span": [0, 4], "entity": "e"}]})",
            ":1: Mentions nest more than 32 deep");
        row("deep coreference", "a.conllu", word + "Entity=" + times(1'000'000, "(e1") + "\n",
            ":1: Mentions nest more than 32 deep");
        row("long template", "a.xml", replaced(webnlg, "AGENT-1 bakes", times(10'000'000, "a ")),
            ":8: The text has over 1000 words");
        row("long GREC", "a.xml",
            "<TEXT ID='1'><PARAGRAPH><REF ID='1' SYNCAT='np-obj'><REFEX REG08-TYPE='name'/></REF>" +
                times(20'000'000, ".") + "</PARAGRAPH></TEXT>",
            ":1: There are over 100,000 words or 4 MB");
        row("long JSON Lines", "a.jsonl", R"({"mentions": [], "text": )" + wordsInQuotes(4'000'000) + "}",
            ":1: There are over 100,000 words or 4 MB");
        row("long brackets", "a.txt", "[a|b] " + times(20'000'000, "."), ":1: There are over 100,000 words or 4 MB");
        row("many words", "a.txt", "[a|b] " + times(100'000, "a "), ":1: There are over 100,000 words");
        row("long CoNLL-U", "a.conllu", times(100'001, (word + "Entity=(e1)\n\n").c_str()),
            ":1: There are over 100,000 words");
        std::string labels;
        for (int label = 0; label < 5'000; ++label) {
            labels += fmt::format("[a|b|{}] ", label);
        }
        row("many labels", "a.txt", labels, "There are over 1,000 different labels");
    }

    void refusesQuickly()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const Path file = test::fileWith(name.toStdString(), bytes.toStdString());
        const test::Exit exit = statsOnASmallMachine(file);
        std::filesystem::remove(file);
        QVERIFY2(exit.status == 1 && exit.err.contains(name) && exit.err.contains(message), qPrintable(exit.err));
    }

    void readsATextJustWithinTheLimits()
    {
        const std::string text = times(32, "[") + "a" + times(32, "|b|name]") +
                                 times(4'999, (" [it|b|pronoun]" + times(18, " ran") + ".").c_str());
        const test::Exit exit = statsOnASmallMachine(test::fileWith("a.txt", text));
        QVERIFY2(exit.out.find("5,031 mentions") != std::string::npos, qPrintable(exit.err));
    }

    void refusesAHugeFileOrAPipeUnread()
    {
        const Path file = test::fileWith("a.xml", "<benchmark>");
        std::filesystem::resize_file(file, kMaxFileBytes + 1);
        QVERIFY(statsOnASmallMachine(file).err.contains("larger than 1 GiB"));
        const Path pipe = test::scratch("a.xml");
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        QVERIFY(statsOnASmallMachine(pipe).err.contains("a pipe or a device"));
    }

    void expandsAndFetchesNoEntity()
    {
        const Path other = test::fileWith("other.txt", "Lund");
        const test::FileServer server(other.parent_path());
        std::string doubling = "<!ENTITY e0 'ha'>";
        for (int level = 1; level <= 40; ++level) {
            doubling += fmt::format("<!ENTITY e{0} '&e{1};&e{1};'>", level, level - 1);
        }
        doubling += "<!ATTLIST reference note CDATA '&e40;'>";
        for (const std::string& entities : {doubling, "<!ENTITY e40 SYSTEM 'file://" + other.string() + "'>",
                                            "<!ENTITY e40 SYSTEM '" + server.url() + "/other.txt'>"}) {
            const std::string type =
                fmt::format("<!DOCTYPE benchmark SYSTEM '{}/other.txt' [{}]><benchmark>", server.url(), entities);
            const std::string declared = replaced(test::sampleOf("webnlg").text().toStdString(), "<benchmark>", type);
            QCOMPARE(statsOnASmallMachine(test::fileWith("a.xml", declared)).status, 0);
            const test::Exit used =
                statsOnASmallMachine(test::fileWith("a.xml", replaced(declared, ">She<", ">&e40;<")));
            QVERIFY2(used.err.contains("a.xml:12: A bare \"&\", or an entity"), qPrintable(used.err));
            const test::Exit inAttribute =
                statsOnASmallMachine(test::fileWith("a.xml", replaced(declared, "\"pronoun\"", "'&e40;'")));
            QVERIFY2(inAttribute.err.contains("a.xml:12: A bare \"&\", or an entity"), qPrintable(inAttribute.err));
        }
        QCOMPARE(server.served, 0);
    }
};

REFSCOPE_TEST(LimitsTest)
#include "limits_test.moc"
