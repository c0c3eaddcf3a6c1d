#include "core/annotation/change_list.h"
#include "core/annotation/export.h"
#include "core/base/random.h"
#include "core/corpus/webnlg/webnlg_format.h"
#include "core/storage/csv.h"
#include "tests/support/harness.h"

using namespace rfs;

namespace {

Path exported(const LabelledCorpus& data)
{
    Path folder = test::scratch("out");
    exportCorpus(data, WebNlgFormat(), folder, test::work().progress);
    return folder;
}

/// The file as another editor would save it.
std::string savedAs(const QString& style, QString xml)
{
    if (style == "CRLF and a byte-order mark") {
        return "\xEF\xBB\xBF" + xml.replace("\n", "\r\n").toStdString();
    }
    if (style == "UTF-16") {
        return QByteArray(QStringEncoder(QStringEncoder::Utf16BE,
                                         QStringEncoder::Flag::WriteBom)(xml.replace("UTF-8", "UTF-16")))
            .toStdString();
    }
    if (style == "Latin-1") {
        return xml.replace("UTF-8", "ISO-8859-1").toLatin1().toStdString();
    }
    if (style == "single quotes, spaces and a decoy") {
        return xml
            .replace(QRegularExpression(R"x( type="(\w+)")x"), " note='type=\"name\" >'\n subtype=\"x\" type = '\\1'")
            .toStdString();
    }
    return xml.normalized(QString::NormalizationForm_D).toStdString();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changesOnlyTheChangedValuesOfWebNlg()
    {
        REQUIRE_TEST_DATA();
        const LabelledCorpus& data = test::webnlg();
        QCOMPARE(test::load(exported(data)).corpus().checksum(), data.corpus().checksum());
        Random random(1);
        std::vector<int> forms = data.forms();
        std::generate(forms.begin(), forms.end(), [&] { return random.below(4); });
        const LabelledCorpus changed = test::load(exported(data.relabelled(forms)));
        QVERIFY(changed.forms() == forms);
        QCOMPARE(test::load(exported(changed.relabelled(data.forms()))).corpus().checksum(), data.corpus().checksum());
    }

    void keepsHowTheFileWasSaved_data()
    {
        QTest::addColumn<QString>("style");
        for (const char* style :
             {"CRLF and a byte-order mark", "UTF-16", "Latin-1", "single quotes, spaces and a decoy", "decomposed"}) {
            QTest::newRow(style) << style;
        }
    }

    void keepsHowTheFileWasSaved()
    {
        QFETCH(QString, style);
        const QString xml = QString::fromStdString(readFile(test::demo().corpus().folder / "test/City.xml"))
                                .replace("Vienna", "Viénna");
        const Path file = test::scratch("Cité.XML");
        writeFile(file, savedAs(style, xml));
        const LabelledCorpus data = test::load(file);
        QCOMPARE(data.corpus().mentions[0].expression, "Viénna");
        std::vector<int> forms = data.forms();
        std::replace(forms.begin(), forms.end(), 2, 3);
        const std::string expected =
            savedAs(style, QString(xml).replace(R"(type="pronoun")", R"(type="demonstrative")"));
        QVERIFY(readFile(exported(data.relabelled(forms)) / file.filename()) == expected);
    }

    void overwritesNothing()
    {
        const Path corpus = test::copyOf(test::demo().corpus().location);
        const LabelledCorpus data = test::load(corpus);
        const Path link = test::scratch("link");
        std::filesystem::create_directory_symlink(corpus, link);
        const auto refusal = [&](const Path& folder) {
            return test::problemOf([&] { exportCorpus(data, WebNlgFormat(), folder, test::work().progress); }).kind;
        };
        for (const Path& folder : {corpus, corpus / "new", corpus.parent_path(), link, corpus / "dev/.."}) {
            QCOMPARE(refusal(folder), "would-overwrite-source");
        }
        QCOMPARE(test::problemOf([&] { exportChanges(replay(data, {}), link / "dev/City.xml"); }).kind,
                 "would-overwrite-source");
        QCOMPARE(refusal(exported(data)), "not-empty");
        writeFile(corpus / "train/River.xml", "changed");
        const Path folder = test::scratch("out");
        QCOMPARE(refusal(folder), "source-changed");
        QVERIFY(isVacant(folder.parent_path()));
    }

    void listsChangesSafely()
    {
        CsvWriter csv({"a", "b"});
        csv.add({"=1+1", " @x"});
        csv.add({"say \"hi\", twice", "x;=2"});
        QCOMPARE(csv.text(), "\xEF\xBB\xBF"
                             "a,b\r\n'=1+1,' @x\r\n\"say \"\"hi\"\", twice\",\"x;=2\"\r\n");

        Workspace workspace = test::newProject(test::demo().corpus().location);
        workspace.decide({{0, Verdict::Label, 2}, {1, Verdict::Label, workspace.data().form(1)}, {2, Verdict::Flag}},
                         {"tester", "-2+3"});
        const Path file = test::scratch("changes.csv");
        QCOMPARE(exportChanges(workspace.log().state(), file), 2);
        const QStringList lines = QString::fromStdString(readFile(file)).split("\r\n");
        QVERIFY(lines[1].startsWith("changed,dev/City.xml#Id1/Id1/1,") && lines[1].contains(",name,pronoun,tester,") &&
                lines[1].contains(",'-2+3,"));
        QVERIFY(lines[2].startsWith("flagged,"));
    }
};

REFSCOPE_TEST(ExportTest)
#include "export_test.moc"
