#pragma once

#include "core/base/text.h"
#include "core/project/workspace.h"
#include "core/storage/json.h"

#include <QTest>
#include <QtCore>
#include <fmt/format.h>

namespace rfs::test {

bool registerTest(const char* file, QObject* (*create)()) noexcept;

/// $REFSCOPE_TEST_DATA, or ../shared/data beside the checkout.
[[nodiscard]] Path dataFolder();
[[nodiscard]] Path webnlgFolder();
/// Each is read once.
[[nodiscard]] const LabelledCorpus& webnlg();
[[nodiscard]] const LabelledCorpus& demo();

[[nodiscard]] Path sourceFolder();
/// A path that is still free, in a folder that is removed when the tests end.
[[nodiscard]] Path scratch(const std::string& name);
[[nodiscard]] Path copyOf(const Path& original);

[[nodiscard]] Work work(int threads = 2);
[[nodiscard]] LabelledCorpus load(const Path& location, int splitSeed = 1);
[[nodiscard]] Workspace newProject(const Path& corpus);
[[nodiscard]] Workspace reopen(const Workspace& workspace);

/// The problem of the InputError that `action` throws; its kind is "none" if there is none.
[[nodiscard]] Problem problemOf(const std::function<void()>& action);
[[nodiscard]] float largestDifference(const Matrix& a, const Matrix& b);

} // namespace rfs::test

template <>
inline char* QTest::toString(const std::string& t)
{
    return QTest::toString(t.c_str());
}

template <>
inline char* QTest::toString(const rfs::Json& t)
{
    return QTest::toString(rfs::toText(t));
}

/// In place of QTEST_MAIN: "refscope-tests FILE_STEM" runs the class.
#define REFSCOPE_TEST(Class)                                                                                           \
    const bool k##Class##Registered = rfs::test::registerTest(__FILE__, []() -> QObject* { return new (Class); });

/// Skips a test that needs the public corpora where they are missing. In CI that is a failure.
#define REQUIRE_TEST_DATA()                                                                                            \
    if (!std::filesystem::exists(rfs::test::webnlgFolder())) {                                                         \
        QVERIFY2(qEnvironmentVariableIsEmpty("CI"), "The public corpora are missing: set REFSCOPE_TEST_DATA.");        \
        QSKIP("The public corpora are missing: set REFSCOPE_TEST_DATA.");                                              \
    }

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1 is not %2").arg(actual).arg(expected)))
