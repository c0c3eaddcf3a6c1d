#include "core/analysis/probing/logistic_regression.h"
#include "core/base/random.h"
#include "core/base/thread_team.h"
#include "core/learning/scores.h"
#include "core/numeric/products.h"
#include "core/storage/tensor_file.h"
#include "tests/support/harness.h"

#include <hwy/targets.h>

using namespace rfs;

namespace {

Matrix randomMatrix(int rows, int columns, Random& random)
{
    Matrix matrix(rows, columns);
    for (float& value : matrix.values()) {
        value = static_cast<float>(random.normal());
    }
    return matrix;
}

/// The problem that scikit-learn 1.9 was given, with StandardScaler and LogisticRegression(tol=1e-10).
std::pair<Matrix, std::vector<ProbeTarget>> referenceProblem()
{
    Matrix vectors(300, 4);
    std::vector<ProbeTarget> targets{{.classes = 2}, {.classes = 3}};
    for (int i = 0; i < vectors.rows(); ++i) {
        for (int j = 0; j < 4; ++j) {
            vectors[i][j] = static_cast<float>(std::sin(i * (j + 1) * 0.7) * (j + 1) + j);
        }
        for (ProbeTarget& target : targets) {
            target.labels.push_back((i % 5 == 0 ? i : (vectors[i][0] > 0 ? 1 : 0) + (vectors[i][1] > 1.5 ? 1 : 0)) %
                                    target.classes);
        }
    }
    return {vectors, targets};
}

} // namespace

class NumericTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void multipliesOnEveryInstructionSet()
    {
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Random random(7);
            for (int trial = 0; trial < 40; ++trial) {
                const Matrix a = randomMatrix(1 + random.below(20), trial == 0 ? 0 : random.below(300), random);
                const Matrix b = randomMatrix(a.columns(), kLanes * (1 + random.below(9)), random);
                const Matrix start = randomMatrix(a.rows(), b.columns(), random);
                const Into into = trial % 2 == 0 ? Into::Replace : Into::Add;
                Matrix expected = into == Into::Add ? start : Matrix(a.rows(), b.columns());
                Matrix turned(a.columns(), a.rows());
                for (int i = 0; i < a.rows(); ++i) {
                    for (int k = 0; k < a.columns(); ++k) {
                        turned[k][i] = a[i][k];
                        for (int j = 0; j < b.columns(); ++j) {
                            expected[i][j] += a[i][k] * b[k][j];
                        }
                    }
                }
                Matrix plain = start;
                Matrix transposed = start;
                multiply(a, b, plain, into);
                multiplyTransposed(turned, b, transposed, into);
                QCOMPARE_LT(test::largestDifference(plain, expected), 1e-4F);
                QVERIFY(plain == transposed);
            }
        }
    }

    void fitsLikeScikitLearn()
    {
        const auto [vectors, targets] = referenceProblem();
        const auto fits = fitLogisticRegressions(vectors, targets, test::work());
        const std::vector<std::vector<float>> expected{
            {0.49036F, 0.50964F, 0.50725F, 0.49275F, 0.3762F, 0.6238F},
            {0.20432F, 0.65626F, 0.13942F, 0.00524F, 0.22358F, 0.77118F, 0.01195F, 0.46122F, 0.52684F}};
        for (int fit = 0; fit < 2; ++fit) {
            QVERIFY(fits[fit].converged);
            const Matrix probabilities = fits[fit].probabilities(vectors);
            for (int i = 0; i < sizeOf(expected[fit]); ++i) {
                COMPARE_NEAR(probabilities.values()[i], expected[fit][i], 1e-3);
            }
        }
        QVERIFY(fitLogisticRegressions(vectors, {targets[1]}, test::work(1))[0].weights == fits[1].weights);
    }

    void fitsWithAbsentClassesAndDeadUnits()
    {
        Matrix vectors(40, 3);
        ProbeTarget gappy{.classes = 4};
        for (int i = 0; i < 40; ++i) {
            vectors[i][0] = vectors[i][1] = static_cast<float>(i % 2);
            gappy.labels.push_back(i % 2 == 0 ? 1 : 3);
        }
        const ProbeTarget constant{std::vector(40, 2), 3};
        const auto fits = fitLogisticRegressions(vectors, {gappy, constant}, test::work());
        QCOMPARE(argMaxOfRows(fits[0].probabilities(vectors)), gappy.labels);
        QCOMPARE(argMaxOfRows(fits[1].probabilities(vectors)), constant.labels);
    }

    /// The expected values are scikit-learn's. Class 3 is only predicted, and class 4 does not occur.
    void scoresLikeScikitLearn()
    {
        const Scores scores = Scores::of({"a", "b", "c", "d", "e"}, std::array{0, 0, 0, 0, 0, 1, 1, 1, 2, 2, kNoLabel},
                                         std::array{0, 0, 0, 1, 3, 1, 1, 0, 2, 0, 0});
        QCOMPARE(scores.accuracy(), 60.0);
        COMPARE_NEAR(scores.macro().precision, 56.66667, 1e-4);
        COMPARE_NEAR(scores.macro().recall, 44.16667, 1e-4);
        COMPARE_NEAR(scores.macro().f1, 48.33333, 1e-4);
        QCOMPARE(scores.always(0).accuracy(), 50.0);
    }

    void tensorFileSurvivesOrRefuses()
    {
        Random random(3);
        const Matrix matrix = randomMatrix(3, 5, random);
        const Path path = test::scratch("t.safetensors");
        TensorFile file;
        file.add("m", matrix);
        file.write(path);
        QVERIFY(TensorFile(path).matrix("m", 3, 5) == matrix);
        QCOMPARE(test::problemOf([&] { std::ignore = TensorFile(path).matrix("m", 1'000'000, 1'000'000); }).kind,
                 "damaged-file");
        const std::string bytes = readFile(path);
        for (std::size_t length = 0; length < bytes.size(); length += 7) {
            writeFile(path, bytes.substr(0, length));
            QCOMPARE(test::problemOf([&] { const TensorFile cut(path); }).kind, "damaged-file");
        }
    }

    void teamRunsEachTaskOnceAndRethrows()
    {
        ThreadTeam team(4);
        std::vector<int> calls(9);
        for (int round = 0; round < 2000; ++round) {
            team.run(round % 10, [&](int task) { ++calls[task]; });
        }
        QCOMPARE(calls, (std::vector{1800, 1600, 1400, 1200, 1000, 800, 600, 400, 200}));
        QVERIFY_THROWS_EXCEPTION(Cancelled, team.run(5, [](int /*task*/) { throw Cancelled(); }));
    }
};

REFSCOPE_TEST(NumericTest)
#include "numeric_test.moc"
