#include "models/ensemble/pooling.h"

#include "core/base/containers.h"
#include "core/numeric/lbfgs.h"

#include <cmath>

namespace rfs::ensemble {
namespace {

float safeLog(float probability)
{
    return std::log(probability + 1e-7F);
}

double expectedMacroF1(const Matrix& probabilities, const std::vector<float>& offsets)
{
    const int classes = probabilities.columns();
    std::vector<float> factors(classes);
    std::ranges::transform(offsets, factors.begin(), [](float offset) { return std::exp(offset); });
    std::vector<double> hits(classes);
    std::vector<double> counts(classes); ///< Gold and predicted together.
    std::vector<float> odds(classes);
    for (int row = 0; row < probabilities.rows(); ++row) {
        for (int c = 0; c < classes; ++c) {
            odds[c] = probabilities[row][c] * factors[c];
            counts[c] += probabilities[row][c];
        }
        const int answer = argMax(odds);
        hits[answer] += probabilities[row][answer];
        ++counts[answer];
    }
    double sum = 0;
    for (int c = 0; c < classes; ++c) {
        sum += 2 * hits[c] / (counts[c] + 1e-9);
    }
    return sum / classes;
}

} // namespace

Matrix Pooling::apply(const std::vector<Matrix>& members) const
{
    Matrix result(members.front().rows(), sizeOf(offsets));
    for (int row = 0; row < result.rows(); ++row) {
        for (int c = 0; c < result.columns(); ++c) {
            result[row][c] = offsets[c];
            for (int member = 0; member < sizeOf(members); ++member) {
                result[row][c] += weights[member] * safeLog(members[member][row][c]);
            }
        }
        softmax({result[row], offsets.size()});
    }
    return result;
}

Pooling fitPooling(const std::vector<Matrix>& members, const std::vector<int>& labels)
{
    constexpr double penalty = 10;
    const int count = sizeOf(members);
    const int classes = members.front().columns();
    const auto poolingAt = [&](const std::vector<double>& point) {
        Pooling pooling{{point.begin(), point.begin() + count}, {point.begin() + count, point.end()}};
        for (float& weight : pooling.weights) {
            weight += 1 / static_cast<float>(count);
        }
        return pooling;
    };
    Lbfgs search(count + classes, 1e-2, 100);
    while (!search.isDone()) {
        const Matrix probabilities = poolingAt(search.point()).apply(members);
        double loss = 0;
        std::vector<double> gradient;
        for (const double value : search.point()) {
            loss += penalty * value * value / 2;
            gradient.push_back(penalty * value);
        }
        for (int row = 0; row < probabilities.rows(); ++row) {
            loss -= std::log(probabilities[row][labels[row]] + 1e-30);
            for (int c = 0; c < classes; ++c) {
                const double error = probabilities[row][c] - (c == labels[row] ? 1.0 : 0.0);
                gradient[count + c] += error;
                for (int member = 0; member < count; ++member) {
                    gradient[member] += error * safeLog(members[member][row][c]);
                }
            }
        }
        search.report(loss, gradient);
    }
    return poolingAt(search.point());
}

std::vector<float> offsetsForMacroF1(const Matrix& probabilities)
{
    constexpr int sweeps = 2;
    std::vector<float> offsets(probabilities.columns());
    double best = expectedMacroF1(probabilities, offsets);
    for (int turn = 0; turn < sweeps * sizeOf(offsets); ++turn) {
        std::vector<float> trial = offsets;
        for (int tenths = 0; tenths <= 30; ++tenths) {
            trial[turn % offsets.size()] = static_cast<float>(tenths) / 10;
            if (const double score = expectedMacroF1(probabilities, trial); score > best) {
                best = score;
                offsets = trial;
            }
        }
    }
    return offsets;
}

} // namespace rfs::ensemble
