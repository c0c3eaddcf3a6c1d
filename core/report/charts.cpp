#include "core/report/charts.h"

#include "core/base/containers.h"

#include <fmt/format.h>

#include <cmath>

namespace rfs {
namespace {

using Anchor = Figure::Anchor;

constexpr double kPanelWidth = 230;
constexpr double kRowHeight = 14;

/// A panel with a title, named rows and a horizontal axis.
class RowChart {
public:
    RowChart(const std::string& title, const std::vector<std::string>& rows, double namesWidth, double low, double high,
             const std::string& axis)
        : m_left(namesWidth), m_low(low), m_high(std::max(high, low + 1e-3))
    {
        const double bottom = y(sizeOf(rows)) - kRowHeight / 2 + 2;
        figure = {kPanelWidth, bottom + 28};
        figure.labels.push_back({kPanelWidth / 2, 7, title});
        for (int row = 0; row < sizeOf(rows); ++row) {
            figure.labels.push_back({m_left - 5, y(row), rows[row], Anchor::End});
        }
        figure.lines.push_back({x(m_low), bottom, x(m_high), bottom});
        figure.lines.push_back({x(0), y(0) - kRowHeight / 2, x(0), bottom});
        const double power = std::pow(10, std::floor(std::log10((m_high - m_low) / 4)));
        const double ratio = (m_high - m_low) / 4 / power;
        const double step = power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
        for (int tick = static_cast<int>(std::ceil(m_low / step)); tick * step <= m_high; ++tick) {
            figure.lines.push_back({x(tick * step), bottom, x(tick * step), bottom + 3});
            figure.labels.push_back({x(tick * step), bottom + 9, fmt::format("{:g}", tick * step)});
        }
        figure.labels.push_back({(x(m_low) + x(m_high)) / 2, bottom + 21, axis});
    }

    [[nodiscard]] double x(double value) const
    {
        return m_left + (value - m_low) / (m_high - m_low) * (kPanelWidth - m_left - 10);
    }
    [[nodiscard]] static double y(int row) { return 24 + row * kRowHeight; }

    void addBox(int row, double from, double to)
    {
        figure.boxes.push_back({x(std::min(from, to)), y(row) - 4.5, std::abs(x(to) - x(from)), 9, 0.25});
    }

    Figure figure;

private:
    double m_left;
    double m_low;
    double m_high;
};

} // namespace

Figure confusionFigure(const std::string& title, const Scores& scores)
{
    constexpr double left = 66;
    constexpr double top = 28;
    constexpr double height = 28;
    const int classes = sizeOf(scores.labels);
    const double width = (kPanelWidth - left - 2) / classes;
    Figure figure{kPanelWidth, top + classes * height + 28};
    figure.labels = {{kPanelWidth / 2, 7, title},
                     {left - 4, top - 6, "Gold", Anchor::End},
                     {(left + kPanelWidth) / 2, top + classes * height + 21, "Predicted"}};
    for (int gold = 0; gold < classes; ++gold) {
        const std::string& name = scores.labels[gold];
        const double y = top + (gold + 0.5) * height;
        figure.labels.push_back({left - 4, y, name, Anchor::End});
        figure.labels.push_back({left + (gold + 0.5) * width, top + classes * height + 8,
                                 4.6 * sizeOf(name) > width ? name.substr(0, 5) + "." : name});
        for (int predicted = 0; predicted < classes; ++predicted) {
            const int count = scores.confusion[gold][predicted];
            const double share = static_cast<double>(count) / std::max(1, scores.goldCount(gold));
            const double x = left + (predicted + 0.5) * width;
            figure.boxes.push_back({x - width / 2, y - height / 2, width, height, 0.8 * share});
            figure.labels.push_back({x, y - 5, fmt::format("{:.1f}%", 100 * share), Anchor::Middle, share > 0.6});
            figure.labels.push_back({x, y + 5, fmt::format("({})", count), Anchor::Middle, share > 0.6});
        }
    }
    return figure;
}

Figure lossFigure(const std::string& title, const std::vector<PermutationLoss>& losses, double largest)
{
    std::vector<std::string> names(losses.size());
    std::ranges::transform(losses, names.begin(), &PermutationLoss::name);
    RowChart chart(title, names, 52, std::min(0.0, losses.back().loss), 1.1 * largest,
                   "Rise in cross-entropy when shuffled");
    for (int row = 0; row < sizeOf(losses); ++row) {
        const PermutationLoss& one = losses[row];
        chart.addBox(row, 0, one.loss);
        chart.figure.lines.push_back(
            {chart.x(one.loss - one.deviation), RowChart::y(row), chart.x(one.loss + one.deviation), RowChart::y(row)});
    }
    return chart.figure;
}

Figure treeFigure(const DecisionTree& tree, const std::vector<std::string>& labels, const std::vector<bool>& open,
                  const std::vector<int>& path)
{
    constexpr double width = 128;
    constexpr double height = 22;
    constexpr double gap = 14;
    Figure figure;
    const std::vector<PlacedNode> placed = layOutTree(tree, open);
    const auto middleOf = [](const PlacedNode& one) { return 2 + height / 2 + one.row * (height + 4); };
    for (const PlacedNode& one : placed) {
        const double x = 2 + one.depth * (width + gap);
        const double y = middleOf(one);
        const bool isFolded = !open[one.node] && !tree.nodes[one.node].children.empty();
        figure.boxes.push_back({x, y - height / 2, width, height,
                                contains(path, one.node)                ? 0.22
                                : tree.nodes[one.node].children.empty() ? 0.07
                                                                        : 0});
        figure.labels.push_back({x + 3, y - 5,
                                 one.parent < 0 ? "all" : tree.conditionOf(placed[one.parent].node, one.node, 30),
                                 Anchor::Start});
        figure.labels.push_back(
            {x + 3, y + 5, tree.summaryOf(one.node, labels) + (isFolded ? " ..." : ""), Anchor::Start});
        if (one.parent >= 0) {
            const double from = middleOf(placed[one.parent]);
            figure.lines.insert(
                figure.lines.end(),
                {{x - gap, from, x - gap / 2, from}, {x - gap / 2, from, x - gap / 2, y}, {x - gap / 2, y, x, y}});
        }
        figure.width = std::max(figure.width, x + width + 2);
        figure.height = std::max(figure.height, y + height / 2 + 2);
    }
    return figure;
}

Figure shapleyFigure(const Shapley& shapley)
{
    std::vector<Figure> panels;
    for (const Shapley::Class& one : shapley.classes) {
        std::vector<std::string> names;
        names.reserve(one.contributions.size());
        for (const Shapley::Contribution& part : one.contributions) {
            names.push_back(part.feature + ": " + part.value);
        }
        RowChart chart(fmt::format("{}: from {:.2f} to {:.2f}", one.label, one.baseline, one.probability), names, 104,
                       -shapley.reach(), shapley.reach(), "Change in probability");
        for (int row = 0; row < sizeOf(names); ++row) {
            const auto& [least, lower, median, upper, most] = one.contributions[row].box;
            const double y = RowChart::y(row);
            const double mean = chart.x(one.contributions[row].mean);
            chart.addBox(row, lower, upper);
            chart.figure.boxes.push_back({mean - 1.5, y - 1.5, 3, 3, 1});
            chart.figure.lines.insert(chart.figure.lines.end(), {{chart.x(least), y, chart.x(lower), y},
                                                                 {chart.x(upper), y, chart.x(most), y},
                                                                 {chart.x(median), y - 4.5, chart.x(median), y + 4.5}});
        }
        panels.push_back(chart.figure);
    }
    return inGrid(panels, 2);
}

} // namespace rfs
