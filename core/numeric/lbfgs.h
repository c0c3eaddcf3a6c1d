#pragma once

#include <deque>
#include <vector>

namespace rfs {

/// This is limited-memory BFGS for smooth convex functions, with the loop turned inside out: the caller evaluates
/// point() and reports back. That lets several problems share one pass over their data, which a callback cannot.
class Lbfgs {
public:
    /// Starts at zero, and stops when the gradient's length is below `tolerance`.
    Lbfgs(int size, double tolerance, int maxEvaluations);

    /// Where to evaluate next; once done, the best point.
    [[nodiscard]] const std::vector<double>& point() const { return m_trial; }
    void report(double value, const std::vector<double>& gradient);

    [[nodiscard]] bool isDone() const { return m_done; }
    /// False if it ran out of evaluations.
    [[nodiscard]] bool hasConverged() const { return m_done && m_evaluations < m_maxEvaluations; }

private:
    using Vector = std::vector<double>;
    struct Move {
        Vector step;
        Vector change; ///< Of the gradient.
        double curvature = 0;
    };

    void accept(double value, const Vector& gradient);
    void chooseDirection();

    double m_tolerance;
    int m_maxEvaluations;
    int m_evaluations = 0;
    bool m_done = false;
    Vector m_trial;
    Vector m_best;
    Vector m_gradient;
    Vector m_direction;
    double m_value = 0;
    double m_length = 1;
    std::deque<Move> m_history;
};

} // namespace rfs
