#include "core/numeric/lbfgs.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rfs {
namespace {

constexpr int kRememberedMoves = 20;

double inner(const std::vector<double>& a, const std::vector<double>& b)
{
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

void accumulate(std::vector<double>& to, double scale, const std::vector<double>& from)
{
    std::transform(to.begin(), to.end(), from.begin(), to.begin(),
                   [scale](double a, double b) { return a + scale * b; });
}

} // namespace

Lbfgs::Lbfgs(int size, double tolerance, int maxEvaluations)
    : m_tolerance(tolerance), m_maxEvaluations(maxEvaluations), m_trial(size), m_best(size)
{
}

void Lbfgs::report(double value, const Vector& gradient)
{
    // The slope's sign also shows descent on a convex function, where rounding hides it in the value.
    const bool descended = ++m_evaluations == 1 || inner(gradient, m_direction) <= 0 ||
                           value <= m_value + 1e-4 * m_length * inner(m_gradient, m_direction);
    if (descended) {
        accept(value, gradient);
    } else {
        m_length *= 0.4;
    }
    m_trial = m_best;
    m_done =
        std::sqrt(inner(m_gradient, m_gradient)) < m_tolerance || m_length < 1e-8 || m_evaluations >= m_maxEvaluations;
    if (!m_done) {
        accumulate(m_trial, m_length, m_direction);
    }
}

void Lbfgs::accept(double value, const Vector& gradient)
{
    if (m_evaluations > 1) {
        Move move{m_trial, gradient};
        accumulate(move.step, -1, m_best);
        accumulate(move.change, -1, m_gradient);
        move.curvature = inner(move.step, move.change);
        if (move.curvature > 1e-16) {
            m_history.push_back(std::move(move));
        }
        if (std::ssize(m_history) > kRememberedMoves) {
            m_history.pop_front();
        }
    }
    m_best = m_trial;
    m_value = value;
    m_gradient = gradient;
    m_length = 1;
    chooseDirection();
}

/// The two-loop recursion (Nocedal 1980).
void Lbfgs::chooseDirection()
{
    Vector direction(m_gradient.size());
    accumulate(direction, -1, m_gradient);
    Vector shares(m_history.size());
    for (auto i = std::ssize(m_history) - 1; i >= 0; --i) {
        shares[i] = inner(m_history[i].step, direction) / m_history[i].curvature;
        accumulate(direction, -shares[i], m_history[i].change);
    }
    m_direction.assign(direction.size(), 0);
    const Move* last = m_history.empty() ? nullptr : &m_history.back();
    accumulate(m_direction, last == nullptr ? 1 : last->curvature / inner(last->change, last->change), direction);
    for (int i = 0; i < std::ssize(m_history); ++i) {
        const Move& move = m_history[i];
        accumulate(m_direction, shares[i] - inner(move.change, m_direction) / move.curvature, move.step);
    }
}

} // namespace rfs
