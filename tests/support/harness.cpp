#include "tests/support/harness.h"

#include "app/catalog.h"
#include "ui/shared/style.h"
#include "ui/shared/theme.h"

#include <QApplication>
#include <QTemporaryDir>

#include <clocale>
#include <iostream>

namespace rfs::test {
namespace {

std::map<std::string, QObject* (*)()>& registry()
{
    static std::map<std::string, QObject* (*)()> classes;
    return classes;
}

} // namespace

bool registerTest(const char* file, QObject* (*create)()) noexcept
{
    return registry().emplace(Path(file).stem().string(), create).second;
}

Path sourceFolder()
{
    return REFSCOPE_SOURCE_DIR;
}

Path dataFolder()
{
    const std::string given = qEnvironmentVariable("REFSCOPE_TEST_DATA", "../shared/data").toStdString();
    return resolved(sourceFolder() / given);
}

Path webnlgFolder()
{
    return dataFolder() / "webnlg/v1.5/en";
}

const LabelledCorpus& webnlg()
{
    static const LabelledCorpus data = load(webnlgFolder());
    return data;
}

const LabelledCorpus& demo()
{
    static const LabelledCorpus data = load(sourceFolder() / "resources/demo");
    return data;
}

Path scratch(const std::string& name)
{
    static const QTemporaryDir root;
    static int count = 0;
    const Path folder = resolved(root.path().toStdString()) / std::to_string(++count);
    createFolder(folder);
    return folder / name;
}

Path copyOf(const Path& original)
{
    Path copy = scratch(original.filename().string());
    std::filesystem::copy(original, copy, std::filesystem::copy_options::recursive);
    return copy;
}

Work work(int threads)
{
    static Progress unwatched;
    return {unwatched, threads};
}

LabelledCorpus load(const Path& location, int splitSeed)
{
    return loadCorpus(standardCatalog(), location, {splitSeed}, work());
}

Workspace newProject(const Path& corpus)
{
    return Workspace::create(standardCatalog(), scratch("a projéct?#%"), corpus, {}, work());
}

Workspace reopen(const Workspace& workspace)
{
    return {standardCatalog(), Project(workspace.project().folder()), work()};
}

Problem problemOf(const std::function<void()>& action)
{
    try {
        action();
        return {.kind = "none"};
    } catch (const InputError& error) {
        return error.problem();
    }
}

float largestDifference(const Matrix& a, const Matrix& b)
{
    constexpr float unlike = std::numeric_limits<float>::infinity();
    float largest = a.rows() == b.rows() && a.columns() == b.columns() ? 0 : unlike;
    for (std::size_t i = 0; i < a.size() && largest < unlike; ++i) {
        const float difference = std::abs(a.values()[i] - b.values()[i]);
        largest = std::isnan(difference) ? unlike : std::max(largest, difference);
    }
    return largest;
}

} // namespace rfs::test

int main(int argc, char** argv)
{
    using namespace rfs::test;
    const auto found = registry().find(argc > 1 ? argv[1] : "");
    if (found == registry().end()) {
        std::cerr << "Usage: refscope-tests FILE_STEM [Qt Test's arguments]\n";
        return 2;
    }
    // The user's own settings and projects are out of reach, for the programs that tests start too.
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        const rfs::Path folder = scratch("home").parent_path();
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
        qputenv(variable, folder.c_str());
    }
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("REFSCOPE_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("REFSCOPE_AUTHOR", "tester");
    qputenv("no_proxy", "127.0.0.1");
    const QApplication application(argc, argv);
    static_cast<void>(std::setlocale(LC_NUMERIC, "C"));
    QApplication::setOrganizationName("refscope");
    rfs::ui::applyStyle();
    rfs::ui::applyTheme(rfs::ui::Theme::Light);
    const std::unique_ptr<QObject> test(found->second());
    return QTest::qExec(test.get(), argc - 1, argv + 1);
}
