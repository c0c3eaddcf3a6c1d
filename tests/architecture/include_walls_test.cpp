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
    }

    void noIncludeCrossesOne()
    {
        const QRegularExpression include("^ *# *include *[\"<]([^\">]+)", QRegularExpression::MultilineOption);
        int checked = 0;
        for (const char* layer : {"app", "core", "models", "ui"}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(test::sourceFolder() / layer)) {
                const std::string file = entry.path().lexically_relative(test::sourceFolder()).string();
                const QString text =
                    entry.is_regular_file() ? QString::fromStdString(readFile(entry.path())) : QString();
                for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                    QVERIFY2(mayInclude(file, match.captured(1).toStdString()),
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
