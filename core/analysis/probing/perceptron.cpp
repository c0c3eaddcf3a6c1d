#include "core/analysis/probing/perceptron.h"

#include "core/base/random.h"
#include "core/numeric/products.h"
#include "core/numeric/vectors.h"

#include <numeric>

namespace rfs {
namespace {

constexpr int kPerceptronBatch = 128;
constexpr int kPerceptronEpochs = 8;
constexpr int kFewestSteps = 200;
constexpr double kPerceptronRate = 0.005;

struct Moments {
    explicit Moments(const Matrix& weights)
        : gradient(weights.rows(), weights.columns()), mean(gradient), square(gradient)
    {
    }
    void apply(const AdamStep& step, Matrix& weights)
    {
        applyAdam(step, gradient[0], mean[0], square[0], weights[0], sizeOf(weights));
    }

    Matrix gradient;
    Matrix mean;
    Matrix square;
};

} // namespace

void Perceptron::standardise(const Matrix& vectors)
{
    std::vector<double> sums(vectors.columns());
    std::vector<double> squares(vectors.columns());
    for (int row = 0; row < vectors.rows(); ++row) {
        for (int column = 0; column < vectors.columns(); ++column) {
            const double value = vectors[row][column];
            sums[column] += value / vectors.rows();
            squares[column] += value * value / vectors.rows();
        }
    }
    for (int column = 0; column < vectors.columns(); ++column) {
        const double variance = squares[column] - sums[column] * sums[column];
        m_means.push_back(static_cast<float>(sums[column]));
        m_scales.push_back(variance > 1e-10 ? static_cast<float>(1 / std::sqrt(variance)) : 0);
    }
}

void Perceptron::forward(const Matrix& vectors, std::span<const int> rows, Pass& pass) const
{
    const int width = vectors.columns();
    pass.inputs.resize(sizeOf(rows), width + 1);
    pass.hidden.resize(sizeOf(rows), kHidden);
    pass.outputs.resize(sizeOf(rows), m_second.columns());
    for (int i = 0; i < sizeOf(rows); ++i) {
        for (int column = 0; column < width; ++column) {
            pass.inputs[i][column] = (vectors[rows[i]][column] - m_means[column]) * m_scales[column];
        }
        pass.inputs[i][width] = 1;
    }
    multiply(pass.inputs, m_first, pass.hidden);
    for (int i = 0; i < sizeOf(rows); ++i) {
        std::transform(pass.hidden[i], pass.hidden[i] + kHidden, pass.hidden[i],
                       [](float x) { return std::max(x, 0.0F); });
        pass.hidden[i][0] = 1;
    }
    multiply(pass.hidden, m_second, pass.outputs);
    for (int i = 0; i < sizeOf(rows); ++i) {
        softmax({pass.outputs[i], static_cast<std::size_t>(m_classes)});
    }
}

Perceptron::Perceptron(const Matrix& vectors, const ProbeTarget& target, std::uint64_t seed, const Progress& progress)
    : m_classes(target.classes), m_first(vectors.columns() + 1, kHidden),
      m_second(kHidden, paddedToLanes(target.classes))
{
    standardise(vectors);
    Random random(seed);
    std::ranges::generate(m_first.values(), [&] { return random.normal() / std::sqrt(m_first.rows()); });
    std::vector<int> order;
    for (int row = 0; row < vectors.rows(); ++row) {
        if (target.labels[row] >= 0) {
            order.push_back(row);
        }
    }
    const int perEpoch = (sizeOf(order) + kPerceptronBatch - 1) / kPerceptronBatch;
    const int steps = order.empty() ? 0 : std::max(kFewestSteps, kPerceptronEpochs * perEpoch);
    Moments first(m_first);
    Moments second(m_second);
    Pass pass;
    Matrix flipped(m_second.columns(), kHidden);
    Matrix dHidden;
    for (int step = 0; step < steps; ++step) {
        if (step % perEpoch == 0) {
            progress.check();
            random.shuffle(order);
        }
        const int begin = step % perEpoch * kPerceptronBatch;
        const auto rows = std::span(order).subspan(begin, std::min(kPerceptronBatch, sizeOf(order) - begin));
        forward(vectors, rows, pass);
        for (int i = 0; i < sizeOf(rows); ++i) {
            pass.outputs[i][target.labels[rows[i]]] -= 1; // From here on, the summed loss's gradient.
        }
        multiplyTransposed(pass.hidden, pass.outputs, second.gradient);
        transpose(m_second, flipped);
        dHidden.resize(sizeOf(rows), kHidden);
        multiply(pass.outputs, flipped, dHidden);
        std::ranges::transform(dHidden.values(), pass.hidden.values(), dHidden[0],
                               [](float d, float unit) { return unit > 0 ? d : 0; });
        multiplyTransposed(pass.inputs, dHidden, first.gradient);
        const AdamStep adam(kPerceptronRate * (steps - step) / steps, step + 1);
        first.apply(adam, m_first);
        second.apply(adam, m_second);
    }
}

Matrix Perceptron::probabilities(const Matrix& vectors) const
{
    std::vector<int> rows(vectors.rows());
    std::iota(rows.begin(), rows.end(), 0);
    Pass pass;
    forward(vectors, rows, pass);
    Matrix result(vectors.rows(), m_classes);
    copy(pass.outputs.view().columnBlock(0, m_classes), result);
    return result;
}

} // namespace rfs
