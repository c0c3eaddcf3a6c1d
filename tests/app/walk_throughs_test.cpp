#include "core/base/text.h"
#include "tests/support/programs.h"

#include <QProcess>

using namespace rfs;

class WalkThroughsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theirCommandsWork_data()
    {
        QTest::addColumn<QString>("page");
        for (const char* page : {"annotator", "researcher", "lecturer"}) {
            QTest::newRow(page) << page;
        }
    }

    /// Runs each block of commands in one folder. A block of text after one holds lines that it must print.
    void theirCommandsWork()
    {
        QFETCH(QString, page);
        const Path docs = test::sourceFolder() / "docs";
        const QString text = QString::fromStdString(readFile(docs / (page.toStdString() + ".md")));
        const Path folder = test::scratch(page.toStdString());
        createFolder(folder);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QCoreApplication::applicationDirPath() + ":" + environment.value("PATH"));
        QString printed;
        int checkedLines = 0;
        for (const auto& block :
             QRegularExpression("```(sh|text)\n(.*?)```", QRegularExpression::DotMatchesEverythingOption)
                 .globalMatch(text)) {
            if (block.captured(1) == "text") {
                for (const QString& line : block.captured(2).split('\n', Qt::SkipEmptyParts)) {
                    QVERIFY2(printed.simplified().contains(line.simplified()),
                             qPrintable(line + "\nis not in\n" + printed));
                    ++checkedLines;
                }
                continue;
            }
            QProcess shell;
            shell.setProcessEnvironment(environment);
            shell.setWorkingDirectory(folder.c_str());
            shell.setProcessChannelMode(QProcess::MergedChannels);
            shell.start("bash", {"-e", "-c", block.captured(2)});
            QVERIFY(shell.waitForFinished(600'000));
            printed = shell.readAll();
            QVERIFY2(shell.exitStatus() == QProcess::NormalExit && shell.exitCode() == 0,
                     qPrintable(block.captured(2) + printed));
        }
        QCOMPARE_GT(checkedLines, 0);
        int pictures = 0;
        for (const auto& picture : QRegularExpression(R"(\]\((images/[^)]+)\))").globalMatch(text)) {
            QVERIFY2(!isVacant(docs / picture.captured(1).toStdString()), qPrintable(picture.captured(1)));
            ++pictures;
        }
        QCOMPARE_GT(pictures, 1);
    }
};

REFSCOPE_TEST(WalkThroughsTest)
#include "walk_throughs_test.moc"
