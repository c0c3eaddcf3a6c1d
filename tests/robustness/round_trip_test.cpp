#include "core/base/random.h"
#include "tests/robustness/parser_checks.h"
#include "tests/robustness/samples.h"

using namespace rfs;

namespace {

/// What editing by hand does: a line is repeated, dropped or moved, or something is typed into it.
QString editedAtRandom(const QString& text, Random& random)
{
    static const QStringList typed{" ", "é", "_", "'", "\"", "&amp;", "<!-- -->", "|", "\\", "[x_y]", "1", "~2", "\n"};
    QStringList lines = text.split('\n');
    for (int edits = random.below(4); edits > 0; --edits) {
        const int at = random.below(sizeOf(lines));
        const int action = random.below(6);
        if (action == 0) {
            lines.insert(at, QString(lines[at]));
        } else if (action == 1) {
            lines[at].clear();
        } else if (action == 2) {
            lines.move(at, random.below(sizeOf(lines)));
        } else {
            const int column = random.below(sizeOf(lines[at]) + 1);
            lines[at].insert(column, typed[random.below(sizeOf(typed))]);
        }
    }
    return lines.join('\n');
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsReadCanBeRelabelledExportedAndReadAgain()
    {
        constexpr int seeds = 200;
        const Path folder = test::scratch("input").parent_path();
        const QStringList styles = test::encodingStyles() << "UTF-8";
        for (const test::CleanFile& sample : test::samples()) {
            int read = 0;
            for (int seed = 1; seed <= seeds; ++seed) {
                Random random(seed);
                const QString text = editedAtRandom(sample.text(), random);
                try {
                    read += test::checkParser(sample.format,
                                              test::encodedAs(styles[random.below(sizeOf(styles))], text), folder)
                                ? 1
                                : 0;
                } catch (const std::exception& error) {
                    QFAIL(fmt::format("{}, seed {}: {}\n{}", sample.format, seed, error.what(), text.toStdString())
                              .c_str());
                }
            }
            QCOMPARE_GT(read, seeds / 3);
        }
    }

    void anExportKeepsTheWordsOfABareEntity()
    {
        const LabelledCorpus data = test::load(test::fileWith("a.txt", "[Alan_Bean] flew [it|Apollo_12|pronoun]."));
        QCOMPARE(readFile(test::exportedWith(data, {0, 2})), "[Alan Bean|Alan_Bean|name] flew [it|Apollo_12|pronoun].");
    }

    /// Each folder has the name of a parser, and the inputs on which the fuzzer once made it fail.
    void whatTheFuzzerFoundStaysMended()
    {
        int replayed = 0;
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(test::sourceFolder() / "tests/fixtures/fuzz")) {
            if (entry.is_regular_file()) {
                try {
                    test::checkParser(entry.path().parent_path().filename(), readFile(entry.path()),
                                      test::scratch("input").parent_path());
                } catch (const std::exception& error) {
                    QFAIL(fmt::format("{}: {}", entry.path().string(), error.what()).c_str());
                }
                ++replayed;
            }
        }
        QCOMPARE_GT(replayed, 0);
    }
};

REFSCOPE_TEST(RoundTripTest)
#include "round_trip_test.moc"
