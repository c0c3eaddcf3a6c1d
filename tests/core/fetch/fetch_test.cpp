#include "core/base/identity.h"
#include "core/features/entity_table.h"
#include "core/fetch/resources.h"
#include "tests/support/file_server.h"
#include "tests/support/harness.h"

using namespace rfs;
using test::demoDownload;

class FetchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void getsWebNlgFromAMirror()
    {
        REQUIRE_TEST_DATA();
        const test::FileServer server(test::dataFolder() / "webnlg");
        const Path folder = fetch(webNlgDownload(), test::scratch("webnlg"), server.url(), test::work().progress);
        QCOMPARE(server.served, 185);
        QCOMPARE(test::load(folder).corpus().checksum(), test::webnlg().corpus().checksum());
    }

    void getsTheEntityTableWithIt()
    {
        REQUIRE_TEST_DATA();
        const test::FileServer server(test::dataFolder());
        const Fetched fetched =
            fetchWithExtras(webNlgDownload(), test::scratch("webnlg"), server.url(), test::work().progress);
        QCOMPARE(fetched.warning, "");
        QCOMPARE(EntityTable::find(test::load(fetched.folder).corpus(), "auto").of("Alan_Bean").gender, 1);
    }

    void resumesWithinAFile()
    {
        test::FileServer server(test::sourceFolder());
        server.tamper = [](std::string& body) { body.resize(1000); };
        const Path folder = test::scratch("demo");
        const auto download = [&] { std::ignore = fetch(demoDownload(), folder, server.url(), test::work().progress); };
        QCOMPARE(test::problemOf(download).kind, "download-failed");
        server.tamper = nullptr;
        download();
        QCOMPARE(server.skipped, 1000);
        QCOMPARE(test::load(folder).corpus().checksum(), test::demo().corpus().checksum());
    }

    void resumesAfterAnyInterruption_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("cancelled") << "cancelled";
        QTest::newRow("other bytes") << "wrong-checksum";
        QTest::newRow("cut off") << "download-failed";
    }

    void resumesAfterAnyInterruption()
    {
        QFETCH(QString, kind);
        test::FileServer server(test::sourceFolder());
        Progress progress;
        server.tamper = [&](std::string& body) {
            if (server.served > 5) {
                body[0] = 'x';
                body.resize(kind == "download-failed" ? 10 : body.size());
                if (kind == "cancelled") {
                    progress.cancel();
                }
            }
        };
        const Path folder = test::scratch("demo");
        try {
            const Problem problem =
                test::problemOf([&] { std::ignore = fetch(demoDownload(), folder, server.url(), progress); });
            QCOMPARE(problem.kind.c_str(), kind);
        } catch (const Cancelled&) {
            QCOMPARE(kind, "cancelled");
        }
        QVERIFY(!std::filesystem::exists(folder));

        server.tamper = nullptr;
        server.served = 0;
        QCOMPARE(fetch(demoDownload(), folder, server.url() + "/resources/demo/", test::work().progress), folder);
        QCOMPARE(server.served, kind == "download-failed" ? 11 : 10); // A part that proves wrong is fetched again.
        QCOMPARE(test::load(folder).corpus().checksum(), test::demo().corpus().checksum());
    }

    void goesOnToTheNextOriginAfterAMismatch()
    {
        test::FileServer first(test::sourceFolder());
        const test::FileServer second(test::sourceFolder());
        first.tamper = [&](std::string& body) { body[0] = first.served > 5 ? 'x' : body[0]; };
        Download download = demoDownload();
        download.origins = {first.url(), second.url()};
        const Path folder = fetch(download, test::scratch("demo"), "", test::work().progress);
        QCOMPARE(first.served, 6);
        QCOMPARE(second.served, 10);
        QCOMPARE(test::load(folder).corpus().checksum(), test::demo().corpus().checksum());
    }

    void takesThePinnedCopyOfEitherOrigin()
    {
        for (const std::string content : {"first", "the second", "neither"}) {
            const Path file = test::scratch("vectors.zip");
            writeFile(file, content);
            const test::FileServer server(file.parent_path());
            const Download download{.name = "vectors",
                                    .origins = {server.url()},
                                    .files = {{"vectors.zip", 5, sha256("first"), {{10, sha256("the second")}}}}};
            const Path folder = test::scratch("vectors");
            const auto get = [&] { std::ignore = fetch(download, folder, "", test::work().progress); };
            QCOMPARE(test::problemOf(get).kind, content == "neither" ? "wrong-checksum" : "none");
            if (content != "neither") {
                get();
                QCOMPARE(server.served, 1);
                QCOMPARE(readFile(folder / "vectors.zip"), content);
            }
        }
    }

    void overwritesNothing()
    {
        const test::FileServer server(test::sourceFolder());
        const Path note = test::scratch("note.txt");
        writeFile(note, "mine");
        const Path folder = fetch(demoDownload(), note.parent_path(), server.url(), test::work().progress);
        QCOMPARE(folder, note.parent_path() / "demo");
        writeFile(folder / "dev/City.xml", "edited");
        QCOMPARE(fetch(demoDownload(), folder, server.url(), test::work().progress), folder);
        QCOMPARE(server.served, 16);
        QCOMPARE(readFile(folder / "dev/City.xml.changed"), "edited");
        QCOMPARE(test::load(folder).corpus().checksum(), test::demo().corpus().checksum());
    }

    void namesTheFileThatAMirrorLacks()
    {
        const test::FileServer server(test::scratch("empty"));
        const Problem problem = test::problemOf(
            [&] { std::ignore = fetch(demoDownload(), test::scratch("demo"), server.url(), test::work().progress); });
        QCOMPARE(problem.file, server.url() + "/resources/demo/dev/City.xml");
    }
};

REFSCOPE_TEST(FetchTest)
#include "fetch_test.moc"
