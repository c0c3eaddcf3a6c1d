#include "core/base/random.h"
#include "core/learning/scores.h"
#include "models/ensemble/pooling.h"
#include "tests/support/harness.h"

using namespace rfs;
using namespace rfs::ensemble;

namespace {

/// Two classes, the second rare, with labels drawn from `truth`.
struct Coins {
    static constexpr int kCount = 20'000;

    Coins()
    {
        Random random(3);
        for (int row = 0; row < kCount; ++row) {
            const auto logit = static_cast<float>(1.5 * random.normal() - 3);
            truth[row][1] = logit;
            overconfident[row][1] = 2 * logit;
            noise[row][1] = static_cast<float>(random.normal());
            for (Matrix* matrix : {&truth, &overconfident, &noise}) {
                softmax({(*matrix)[row], 2});
            }
            labels.push_back(random.uniform() < truth[row][1] ? 1 : 0);
        }
    }

    Matrix truth{kCount, 2};
    Matrix overconfident{kCount, 2};
    Matrix noise{kCount, 2};
    std::vector<int> labels;
};

} // namespace

class PoolingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheTrueWeights()
    {
        const Coins coins;
        const Pooling pooling = fitPooling({coins.overconfident, coins.noise}, coins.labels);
        COMPARE_NEAR(pooling.weights[0], 0.5, 0.03);
        COMPARE_NEAR(pooling.weights[1], 0.0, 0.06);
    }

    void offsetsRaiseTheRealMacroF1()
    {
        const Coins coins;
        const auto macroF1 = [&](const Matrix& probabilities) {
            return Scores::of({"", ""}, coins.labels, argMaxOfRows(probabilities)).macro().f1;
        };
        QCOMPARE_GT(macroF1(Pooling{{1}, offsetsForMacroF1(coins.truth)}.apply({coins.truth})),
                    macroF1(coins.truth) + 2);
    }
};

REFSCOPE_TEST(PoolingTest)
#include "pooling_test.moc"
