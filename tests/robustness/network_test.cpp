#include "core/fetch/http.h"
#include "core/storage/file_lock.h"
#include "tests/robustness/confinement.h"
#include "tests/robustness/samples.h"
#include "tests/support/file_server.h"

#include <future>

using namespace rfs;

namespace {

Path fetchDemo(const Path& folder, const test::FileServer& server)
{
    return fetch(test::demoDownload(), folder, server.url(), test::work().progress);
}

bool holdsTheDemo(const Path& folder)
{
    return test::load(folder).corpus().checksum() == test::demo().corpus().checksum();
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsRedirectsAndResumesBeyondThem()
    {
        test::FileServer server(test::sourceFolder());
        test::FileServer oldPlace(test::scratch("empty"));
        oldPlace.movedTo = server.url();
        const Path folder = test::scratch("demo");
        server.tamper = [](std::string& body) { body.resize(700); };
        const Problem problem = test::problemOf([&] { fetchDemo(folder, oldPlace); });
        QVERIFY2(problem.cause.starts_with("The download failed"), problem.cause.c_str());
        server.tamper = nullptr;
        QVERIFY(holdsTheDemo(fetchDemo(folder, oldPlace)));
        QCOMPARE(server.skipped, 700);
    }

    void startsAgainWhereTheServerCannotResume()
    {
        test::FileServer server(test::sourceFolder());
        server.resumes = false;
        server.tamper = [](std::string& body) { body.resize(700); };
        const Path folder = test::scratch("demo");
        QCOMPARE(test::problemOf([&] { fetchDemo(folder, server); }).kind, "download-failed");
        server.tamper = nullptr;
        server.served = 0;
        QVERIFY(holdsTheDemo(fetchDemo(folder, server)));
        QCOMPARE(server.served, 15);
    }

    void givesUpOnALoopOfRedirects()
    {
        test::FileServer server(test::sourceFolder());
        server.movedTo = server.url();
        QVERIFY(test::problemOf([&] { fetchDemo(test::scratch("demo"), server); }).cause.find("redirects") !=
                std::string::npos);
    }

    void timesOutAndKeepsWhatCame()
    {
        test::FileServer server(test::sourceFolder());
        server.stalls = true;
        server.tamper = [](std::string& body) { body.resize(100); };
        const Path part = test::scratch("part");
        HttpClient client(std::chrono::milliseconds(700));
        const Problem problem = test::problemOf(
            [&] { std::ignore = client.download(server.url() + "/LICENSE", part, 1'000'000, [](std::int64_t) {}); });
        QCOMPARE(problem.cause, "The download failed: the server stopped answering.");
        QCOMPARE(readFile(part), readFile(test::sourceFolder() / "LICENSE").substr(0, 100));
    }

    /// Qt never asks a proxy for 127.0.0.1. 0.0.0.0 leads to this machine too, and has no such exception.
    void obeysTheProxySettings()
    {
        const Path root = test::fileWith("config.json", "Not the pinned file.").parent_path();
        const test::FileServer mirror(root);
        const test::FileServer proxy(root);
        const auto fetchWith = [&](const QString& exceptions) {
            const QString address = QString::fromStdString(proxy.url());
            return test::runConfined({"fetch", "bert", "--to", test::scratch("bert"), "--mirror",
                                      replaced(mirror.url(), "127.0.0.1", "0.0.0.0")},
                                     {.environment = {"http_proxy=" + address, "HTTP_PROXY=" + address,
                                                      "no_proxy=" + exceptions, "NO_PROXY=" + exceptions}});
        };
        QVERIFY(fetchWith("").err.contains("its checksum differs"));
        // After the mismatch, the mirror's other possible layout is asked for too.
        QCOMPARE((std::vector{proxy.askedAsProxy, proxy.served, mirror.served}), (std::vector{2, 1, 0}));
        QVERIFY(fetchWith("0.0.0.0").err.contains("its checksum differs"));
        QCOMPARE((std::vector{proxy.served, mirror.served}), (std::vector{1, 1}));
    }

    void tellsAFullDiskFromAMissingFile()
    {
        const test::FileServer server(test::fileWith("config.json", std::string(570, ' ')).parent_path());
        const test::Exit exit = test::runConfined(
            {"fetch", "bert", "--to", test::scratch("bert"), "--mirror", server.url()}, {.fileBytes = 100});
        QVERIFY2(exit.status == 1 && exit.err.contains("Check the free space"), qPrintable(exit.err));
    }

    void twoDownloadsTakeTurns()
    {
        const test::FileServer server(test::sourceFolder());
        const Path folder = test::scratch("demo");
        const Download download = test::demoDownload();
        const auto job = [&download, &folder, url = server.url()] {
            Progress progress;
            return fetch(download, folder, url, progress);
        };
        std::array jobs{std::async(std::launch::async, job), std::async(std::launch::async, job)};
        for (auto& one : jobs) {
            while (one.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
                QTest::qWait(1);
            }
        }
        QVERIFY(holdsTheDemo(jobs[0].get()) && holdsTheDemo(jobs[1].get()));
        QCOMPARE(server.served, 15);
    }

    void aLockThatWasLeftBehindHoldsNobody()
    {
        const Path file = test::fileWith(".lock", "");
        Progress impatient([&](const ProgressState&) { impatient.cancel(); });
        const FileLock first(file, impatient);
        QVERIFY(!impatient.isCancelled());
        QVERIFY_THROWS_EXCEPTION(Cancelled, const FileLock second(file, impatient));
    }
};

REFSCOPE_TEST(NetworkTest)
#include "network_test.moc"
