#include "core/base/containers.h"
#include "tests/support/harness.h"

using namespace rfs;

namespace {

/// Whether the file, named from the top of the checkout, may include the header.
bool mayInclude(const std::string& file, const std::string& header)
{
    const auto layerOf = [](const std::string& path) { return path.substr(0, path.find('/')); };
    const std::string from = layerOf(file);
    const std::string to = layerOf(header);
    if (header.find("..") != std::string::npos || to == "tests") {
        return false;
    }
    if (to == "sys" || to == "linux" ||
        contains(std::array{"dlfcn.h", "fcntl.h", "malloc.h", "poll.h", "pthread.h", "pwd.h", "sched.h", "signal.h",
                            "spawn.h", "termios.h", "unistd.h"},
                 header)) {
        return file == "core/base/system.cpp";
    }
    if (to == "torch" || to == "ATen" || to == "c10") {
        return file.starts_with("models/neural/torch/");
    }
    if (header.starts_with('Q') || header == "qcustomplot.h") {
        const bool draws =
            header.find("Widget") != std::string::npos || header == "qcustomplot.h" || header == "QApplication";
        return from == "ui" || from == "app" || (from == "core" && file.ends_with(".cpp") && !draws);
    }
    if (to == "ui" && file.starts_with("app/cli/")) {
        return false;
    }
    return !contains(std::array{"app", "ui", "models"}, to) || from == to || from == "app";
}

/// For each folder of core and ui, such as "core/base", the number of its floor.
using Floors = std::map<std::string, int>;

/// Reads the tables of the manual, whose rows begin like "| 1 | `core/base`, `core/numeric` |".
Floors floorsInManual()
{
    const QString page = QString::fromStdString(readFile(test::sourceFolder() / "docs/code.md"));
    Floors floors;
    for (const auto& row :
         QRegularExpression(R"(^\| (\d+) \|([^|]+))", QRegularExpression::MultilineOption).globalMatch(page)) {
        const QString folders = row.captured(2);
        for (const auto& folder : QRegularExpression("`(.+?)`").globalMatch(folders)) {
            floors[folder.captured(1).toStdString()] = row.captured(1).toInt();
        }
    }
    return floors;
}

/// "core/corpus" for "core/corpus/webnlg/template.h".
std::string folderOf(const std::string& path)
{
    return path.substr(0, path.find('/', path.find('/') + 1));
}

/// Within core, and within ui, a file may include its own folder and those on lower floors.
bool looksDown(const Floors& floors, const std::string& file, const std::string& header)
{
    const std::string layer = file.substr(0, file.find('/') + 1);
    if (!header.starts_with(layer) || (layer != "core/" && layer != "ui/")) {
        return true;
    }
    const auto from = floors.find(folderOf(file));
    const auto to = floors.find(folderOf(header));
    return from != floors.end() && to != floors.end() && (from == to || to->second < from->second);
}

} // namespace

class IncludeWallsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void knowsTheWalls()
    {
        QVERIFY(mayInclude("ui/a.cpp", "core/b.h"));
        QVERIFY(mayInclude("app/a.cpp", "models/b.h"));
        QVERIFY(!mayInclude("ui/a.cpp", "models/b.h"));
        QVERIFY(!mayInclude("core/a.cpp", "ui/b.h"));
        QVERIFY(!mayInclude("core/a.cpp", "../models/b.h"));
        QVERIFY(!mayInclude("core/a.cpp", "torch/types.h"));
        QVERIFY(!mayInclude("core/a.h", "QString"));
        QVERIFY(!mayInclude("models/a.cpp", "QString"));
        QVERIFY(!mayInclude("core/storage/a.cpp", "unistd.h"));
        QVERIFY(!mayInclude("app/a.cpp", "sys/mman.h"));
    }

    void knowsTheFloors()
    {
        const Floors floors = floorsInManual();
        QVERIFY(looksDown(floors, "core/features/a.cpp", "core/corpus/webnlg/b.h"));
        QVERIFY(looksDown(floors, "core/corpus/webnlg/a.cpp", "core/corpus/b.h"));
        QVERIFY(looksDown(floors, "ui/window/a.cpp", "ui/session/b.h"));
        QVERIFY(!looksDown(floors, "core/features/a.cpp", "core/review/b.h"));
        QVERIFY(!looksDown(floors, "core/review/a.cpp", "core/analysis/b.h"));
        QVERIFY(!looksDown(floors, "core/unlisted/a.cpp", "core/base/b.h"));
        QVERIFY(!looksDown(floors, "ui/session/a.cpp", "ui/window/b.h"));
    }

    void theManualListsExactlyTheFolders()
    {
        Floors unseen = floorsInManual();
        for (const char* layer : {"core", "ui"}) {
            for (const auto& entry : std::filesystem::directory_iterator(test::sourceFolder() / layer)) {
                const std::string folder = entry.path().lexically_relative(test::sourceFolder()).string();
                QVERIFY2(entry.path().filename() == "CMakeLists.txt" || unseen.erase(folder) == 1, folder.c_str());
            }
        }
        QVERIFY2(unseen.empty(), unseen.empty() ? "" : unseen.begin()->first.c_str());
    }

    void noIncludeCrossesOne()
    {
        const Floors floors = floorsInManual();
        const QRegularExpression include("^ *# *include *[\"<]([^\">]+)", QRegularExpression::MultilineOption);
        int checked = 0;
        for (const char* layer : {"app", "core", "models", "ui"}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(test::sourceFolder() / layer)) {
                const std::string file = entry.path().lexically_relative(test::sourceFolder()).string();
                const QString text =
                    entry.is_regular_file() ? QString::fromStdString(readFile(entry.path())) : QString();
                for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                    const std::string header = match.captured(1).toStdString();
                    QVERIFY2(mayInclude(file, header) && looksDown(floors, file, header),
                             qPrintable(file.c_str() + (": " + match.captured())));
                    ++checked;
                }
            }
        }
        QCOMPARE_GT(checked, 500);
    }
};

REFSCOPE_TEST(IncludeWallsTest)
#include "include_walls_test.moc"
