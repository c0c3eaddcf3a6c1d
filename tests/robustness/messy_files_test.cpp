#include "core/annotation/log_file.h"
#include "core/storage/csv.h"
#include "core/storage/encoding.h"
#include "models/neural/vector_file.h"
#include "tests/robustness/samples.h"

using namespace rfs;

namespace {

/// Another way to write the same data, in the formats whose names match.
struct Rewriting {
    const char* name;
    const char* formats;
    const char* pattern;
    const char* replacement;
};

constexpr const char* kXmlFormats = "webnlg|grec|vareg";
constexpr std::array kRewritings{
    Rewriting{"no indentation", "webnlg|vareg", R"(>\s+<)", "><"},
    Rewriting{"indented values", "webnlg", R"(>([^<\s][^<]*)<)", ">\n\t\\1\n<"},
    Rewriting{"deeper indentation", kXmlFormats, "\n", "\n\t  "},
    Rewriting{"attribute order", kXmlFormats, R"x((<\w+)( [\w-]+="[^"]*")([^>]+)>)x", R"(\1\3\2>)"},
    Rewriting{"single quotes", kXmlFormats, R"x(="([^"]*)")x", " = '\\1'"},
    Rewriting{"comments", kXmlFormats, "(Zoë|Mount|Grey) ", "\\1<!-- & <a> --> <!-- -->"},
    Rewriting{"space before the declaration", kXmlFormats, "^<", "\n <"},
    Rewriting{"a DTD", "webnlg", "<benchmark", "<!DOCTYPE benchmark [<!-- ]> --><!ENTITY a ']>'>] ><benchmark"},
    Rewriting{"CDATA", kXmlFormats, R"(>(Zoë|Mount|Grey) (\w|É))", "><![CDATA[\\1]]> <![CDATA[\\2]]>"},
    Rewriting{"inline markup", "webnlg", " bakes ", " <b>bakes</b> "},
    Rewriting{"character references", kXmlFormats, R"(name")", "n&#x61;m&#101;\""},
    Rewriting{"accents as references", "webnlg", "ë", "e&#x308;"},
    Rewriting{"labels in capitals", ".*", R"((["|])pronoun|(")PRO(?="))", "\\1\\2@"},
    Rewriting{"spaces around labels", ".*", R"((["|\t])(pronoun|name|PRO|PRON|nsubj)(["\]\t]))", R"(\1 \2 \3)"},
    Rewriting{"hard spaces around labels", "webnlg|grec|vareg|jsonl|brackets", R"((["|])(pronoun|PRO)(["\]]))",
              "\\1\u00A0\\2\u00A0\\3"},
    Rewriting{"hard spaces in the text", "grec|vareg|jsonl|brackets", "(Mount|Grey|met|the) ", "\\1\u00A0"},
    Rewriting{"hard spaces in a template", "webnlg", "-1 bakes in", "-1\u00A0bakes\u00A0in"},
    Rewriting{"tags in lower case", "conllu", R"(\tPRON\t(.*)\tnsubj)", "\tpron\t\\1\tNSUBJ"},
    Rewriting{"features in lower case", "conllu", "PronType=Dem", "prontype=dem"},
    Rewriting{"comments", "conllu", "(# sent_id)", "# checked\n\\1"},
    Rewriting{"joined files", "conllu", "# newpar", "\uFEFF# newpar"},
    Rewriting{"no last line end", ".*", R"(\s+$)", ""},
    Rewriting{"more empty lines", "conllu|brackets", "\n\n", "\n \n\n\n"},
    Rewriting{"comments and empty lines", "jsonl", "(^|\n)", "\\1\n# checked\n// twice\n"},
    Rewriting{"numbers of a data frame", "jsonl", R"((\d+)([,\]]))", "\\1.0\\2"},
    Rewriting{"numbers as text", "jsonl", R"((\d+)([,\]]))", R"("\1"\2)"},
    Rewriting{"escapes", "jsonl", "ë", "\\u00eb"},
    Rewriting{"wrapped lines", "brackets", " ", " \n  "},
};

std::vector<int> otherForms(const LabelledCorpus& data)
{
    std::vector<int> forms = data.forms();
    for (int& form : forms) {
        form = (form + 1) % sizeOf(data.corpus().scheme.forms);
    }
    return forms;
}

struct DecimalComma : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
};

} // namespace

class MessyFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Everything here runs under a decimal comma.
    void initTestCase()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        std::locale::global(std::locale(std::locale::classic(), new DecimalComma));
    }

    void readsAndKeepsEveryEncoding_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("style");
        for (const test::CleanFile& sample : test::samples()) {
            const bool isXml = Path(sample.file).extension() == ".xml";
            for (const QString& style : test::encodingStyles() + QStringList(isXml ? 1 : 0, "Latin-1")) {
                QTest::addRow("%s, %s", sample.format, qPrintable(style)) << sample.format << style;
            }
        }
    }

    void readsAndKeepsEveryEncoding()
    {
        QFETCH(QString, format);
        QFETCH(QString, style);
        const test::CleanFile& sample = test::sampleOf(format);
        const LabelledCorpus clean = test::load(sample.saved(sample.text().toStdString()));
        const LabelledCorpus data = test::load(sample.saved(test::encodedAs(style, sample.text())));
        QCOMPARE(data.size(), sample.mentions);
        QCOMPARE(data.corpus().mentions[0].expression, sample.first);
        QCOMPARE(test::digestOf(data.corpus()), test::digestOf(clean.corpus()));

        const auto expected = QString::fromStdString(readFile(test::exportedWith(clean, otherForms(clean))));
        QVERIFY(expected != sample.text());
        QVERIFY(readFile(test::exportedWith(data, otherForms(data))) == test::encodedAs(style, expected));
    }

    void readsEverySpelling_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("text");
        for (const test::CleanFile& sample : test::samples()) {
            for (const Rewriting& rewriting : kRewritings) {
                QString text = sample.text().replace(QRegularExpression(rewriting.pattern), rewriting.replacement);
                text.replace('@', QString(sample.format) == "jsonl" ? "Pro" : "PRONOUN");
                if (QString(sample.format).contains(QRegularExpression(rewriting.formats)) && text != sample.text()) {
                    QTest::addRow("%s, %s", sample.format, rewriting.name) << sample.format << text;
                }
            }
        }
    }

    void readsEverySpelling()
    {
        QFETCH(QString, format);
        QFETCH(QString, text);
        const test::CleanFile& sample = test::sampleOf(format);
        const LabelledCorpus data = test::load(sample.saved(text.toStdString()));
        QCOMPARE(test::digestOf(data.corpus()),
                 test::digestOf(test::load(sample.saved(sample.text().toStdString())).corpus()));
        QCOMPARE(test::load(test::exportedWith(data, otherForms(data))).forms(), otherForms(data));
    }

    void findsFilesUnderAnyNameAmongLitter()
    {
        for (const test::CleanFile& sample : test::samples()) {
            const std::string extension = QString(Path(sample.file).extension().c_str()).toUpper().toStdString();
            const Path folder =
                test::fileWith("Mes donne\u0301es/Zoë (1)" + extension, sample.text().toStdString()).parent_path();
            createFolder(folder / "__MACOSX");
            for (const std::string& name :
                 {".DS_Store" + std::string(), "._Zoë (1)" + extension, "__MACOSX/a" + extension}) {
                writeFile(folder / name, std::string("\0\5\26\7", 4));
            }
            const LabelledCorpus data = test::load(folder);
            QCOMPARE(sizeOf(data.corpus().files), 1);
            QCOMPARE(test::digestOf(data.corpus()),
                     test::digestOf(test::load(sample.saved(sample.text().toStdString())).corpus()));
        }
    }

    void recognisesAFormatBelowALongComment()
    {
        const test::CleanFile& sample = test::sampleOf("vareg");
        const QString text = sample.text().replace("<TEXT", "<!--" + QString(10'000, '*') + "-->\n<TEXT");
        QCOMPARE(test::load(sample.saved(text.toStdString())).corpus().format, "vareg");
    }

    void readsUnmarkedUtf16InAnyScript()
    {
        for (const QString name : {"Иван Петрович Сидоров", "李白"}) {
            const Path file = test::fileWith("a.txt", test::encodedAs("UTF-16 unmarked", "[" + name + "|a|name] ran."));
            QCOMPARE(test::load(file).corpus().mentions.at(0).expression, name.toStdString());
        }
    }

    /// Five of these bytes have no letter in Windows-1252.
    void keepsEveryByteOfWindows1252()
    {
        std::string bytes;
        for (int byte = 0x80; byte <= 0xFF; ++byte) {
            bytes += static_cast<char>(byte);
        }
        const DecodedText text = decodeText(bytes, "latin1");
        QVERIFY(text.utf8.starts_with("€"));
        QVERIFY(encodeText(text) == bytes);
    }

    void keepsSpansThatCountDecomposedText()
    {
        const Path file = test::fileWith(
            "a.jsonl", R"({"text": "Zoe\u0308 left. She ran.", "mentions": [{"span": [11, 14], "entity": "Z"}]})");
        QCOMPARE(test::load(file).corpus().mentions.at(0).expression, "She");
    }

    void readsEveryTable_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "text_id,split\nZoë,train\n\"a;b\",dev\n";
        for (const QString& style : test::encodingStyles()) {
            QTest::newRow(qPrintable(style)) << QByteArray::fromStdString(test::encodedAs(style, clean));
        }
        QTest::newRow("semicolons") << ("sep=;\n" + QString(clean).replace(',', ';')).toUtf8();
        QTest::newRow("tabs") << QString(clean).replace(',', '\t').toUtf8();
        QTest::newRow("title, empty rows")
            << ("My split, 2024,\n,,\n\n" + QString(clean).replace("\n", ",\n,,\n")).toUtf8();
        QTest::newRow("other columns") << QByteArray("Split,Note, Text ID\ntrain,\"two\r\nlines\",Zoë\ndev,,a;b");
        QTest::newRow("spaces") << QByteArray("text_id, split\n Zoë\u00A0, \"train\" \na;b,dev\u00A0");
        QTest::newRow("fenced") << ("```csv\n" + clean + "```\n").toUtf8();
        QTest::newRow("joined tables") << QByteArray("text_id,split\nZoë,train\n\uFEFFtext_id,split\na;b,dev\n");
    }

    void readsEveryTable()
    {
        QFETCH(QByteArray, bytes);
        const auto rows = readCsvColumns(test::fileWith("a.CSV", bytes.toStdString()), {"text_id", "split"});
        QCOMPARE(sizeOf(rows), 2);
        QCOMPARE(rows[0].cells, (std::vector<std::string>{"Zoë", "train"}));
        QCOMPARE(rows[1].cells, (std::vector<std::string>{"a;b", "dev"}));
    }

    void takesASplitFromADataFrame()
    {
        const Path folder = test::copyOf(test::sourceFolder() / "tests/fixtures/corpora/grec");
        std::filesystem::remove(folder / "split.tsv");
        writeFile(folder / "split.csv", ",text_id,split\n0,1.0,Test\n1,2.0,Train\n");
        const LabelledCorpus data = test::load(folder);
        QCOMPARE(data.corpus().documents.at(0).split + " " + data.corpus().documents.at(1).split, "test train");
    }

    void readsEveryFileOfVectors()
    {
        const auto clean = QString::fromStdString(readFile(test::sourceFolder() / "tests/fixtures/messy/vectors.txt"));
        std::vector<std::string> files{QString(clean).replace('.', ',').toStdString(),
                                       "# From my model\n" + clean.toStdString()};
        for (const QString& style : test::encodingStyles()) {
            files.push_back(test::encodedAs(style, clean));
        }
        for (const std::string& bytes : files) {
            neural::NeededWords needed{{"café", {}}, {"river", {}}};
            QCOMPARE(neural::streamVectors(test::fileWith("v.txt", bytes), needed, test::work().progress).words, 3);
            QCOMPARE(needed["café"].vector, (std::vector{2.5F, 0.01F}));
            QCOMPARE(needed["river"].vector, (std::vector{3.0F, 4.75F}));
        }
    }

    /// The halves of one character lie in two blocks of the stream.
    void readsLongUtf16Vectors()
    {
        for (const int shift : {0, 1}) {
            const QString text = QString((1 << 19) - 2 - shift, ' ') + "🙂 1 2\nriver 3 4";
            neural::NeededWords needed{{"🙂", {}}};
            neural::streamVectors(test::fileWith("v.txt", test::encodedAs("UTF-16", text)), needed,
                                  test::work().progress);
            QCOMPARE(needed["🙂"].vector, (std::vector{1.0F, 2.0F}));
        }
    }

    void readsEveryLog()
    {
        const QString clean = QString::fromStdString(readFile(test::sourceFolder() / "tests/fixtures/v1/log.jsonl"))
                                  .replace("Vienna", "Malmö")
                                  .replace("second", "Zoë");
        std::vector<std::string> files{
            QString(clean).replace("pronoun", " Pronoun ").replace("label", "LABEL ").toStdString(),
            QString(clean).replace("\n", "\n\n# checked\n").toStdString()};
        for (const QString& style : test::encodingStyles()) {
            files.push_back(test::encodedAs(style, clean));
        }
        for (const std::string& bytes : files) {
            const DecisionBatch batch = readLogFile(test::fileWith("log.jsonl", bytes)).at(0);
            QCOMPARE(batch.author, "Zoë");
            QCOMPARE(batch.summary(), "name → pronoun (“Malmö”, 1 mention)");
        }
    }
};

REFSCOPE_TEST(MessyFilesTest)
#include "messy_files_test.moc"
