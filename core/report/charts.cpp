#include "core/report/charts.h"

#include "core/base/containers.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include <cmath>
#include <numeric>

namespace rfs {
namespace {

constexpr double kPanelWidth = 230;

double widest(const std::vector<std::string>& texts)
{
    return std::accumulate(texts.begin(), texts.end(), 0.0,
                           [](double width, const std::string& text) { return std::max(width, textWidth(text)); });
}

/// A panel with a title, named rows and a horizontal axis.
class RowChart {
public:
    RowChart(const std::string& title, const std::vector<std::string>& rows, double low, double high,
             const std::string& axis, double rowHeight = 14)
        : m_left(widest(rows) + 8), m_rowHeight(rowHeight), m_low(low), m_high(std::max(high, low + 1e-3))
    {
        const double bottom = y(sizeOf(rows)) - rowHeight / 2 + 2;
        figure = {std::max({kPanelWidth, m_left + textWidth(axis) + 12, m_left + 120, textWidth(title) + 4}),
                  bottom + 28};
        figure.labels.push_back({figure.width / 2, 7, title});
        for (int row = 0; row < sizeOf(rows); ++row) {
            figure.labels.push_back({m_left - 5, y(row), rows[row], Figure::Anchor::End});
        }
        figure.lines.push_back({x(m_low), bottom, x(m_high), bottom});
        figure.lines.push_back({x(0), y(0) - rowHeight / 2, x(0), bottom});
        for (const double tick : ticksBetween(m_low, m_high, 4)) {
            figure.lines.push_back({x(tick), bottom, x(tick), bottom + 3});
            figure.labels.push_back({x(tick), bottom + 9, fmt::format("{:g}", tick)});
        }
        figure.labels.push_back({(x(m_low) + x(m_high)) / 2, bottom + 21, axis});
    }

    [[nodiscard]] double x(double value) const
    {
        return m_left + (value - m_low) / (m_high - m_low) * (figure.width - m_left - 12);
    }
    [[nodiscard]] double y(int row) const { return 17 + (row + 0.5) * m_rowHeight; }

    void addBox(int row, double from, double to)
    {
        figure.boxes.push_back({x(std::min(from, to)), y(row) - 4.5, std::abs(x(to) - x(from)), 9, 0.25});
    }

    Figure figure;

private:
    double m_left;
    double m_rowHeight;
    double m_low;
    double m_high;
};

} // namespace

Figure heatFigure(const std::string& title, const HeatAxis& rows, const HeatAxis& columns,
                  const std::vector<HeatCell>& cells)
{
    constexpr double top = 18;
    double width = 26;
    double height = 0;
    for (const HeatCell& cell : cells) {
        const std::vector<std::string_view> lines = split(cell.text, '\n');
        width = std::max(width, widest({lines.begin(), lines.end()}) + 6);
        height = std::max(height, 6 + 10.0 * sizeOf(lines));
    }
    const bool isTurned = widest(columns.names) > std::max(width, 300.0 / sizeOf(columns.names));
    width = isTurned ? width : std::max(width, widest(columns.names) + 3);
    const double left = widest(rows.names) + 20;
    const double right = left + width * sizeOf(columns.names);
    const double bottom = top + height * sizeOf(rows.names);
    Figure figure{std::max(right + 2, textWidth(title) + 4), bottom + 22 + (isTurned ? widest(columns.names) : 8)};
    figure.labels = {{figure.width / 2, 7, title},
                     {(left + right) / 2, figure.height - 8, columns.title},
                     {.x = 6, .y = (top + bottom) / 2, .text = rows.title, .isVertical = true}};
    for (int column = 0; column < sizeOf(columns.names); ++column) {
        figure.labels.push_back({left + (column + 0.5) * width, bottom + (isTurned ? 4 : 8), columns.names[column],
                                 isTurned ? Figure::Anchor::End : Figure::Anchor::Middle, false, isTurned});
    }
    for (int row = 0; row < sizeOf(rows.names); ++row) {
        figure.labels.push_back({left - 4, top + (row + 0.5) * height, rows.names[row], Figure::Anchor::End});
        for (int column = 0; column < sizeOf(columns.names); ++column) {
            const HeatCell& cell = cells[row * sizeOf(columns.names) + column];
            figure.boxes.push_back({left + column * width, top + row * height, width, height, 0.8 * cell.heat});
            double y = top + row * height - 2;
            for (const std::string_view line : split(cell.text, '\n')) {
                figure.labels.push_back({left + (column + 0.5) * width, y += 10, std::string(line),
                                         Figure::Anchor::Middle, cell.heat > 0.65});
            }
        }
    }
    return figure;
}

Figure confusionFigure(const std::string& title, const Scores& scores)
{
    std::vector<HeatCell> cells;
    for (int gold = 0; gold < sizeOf(scores.labels); ++gold) {
        for (const int count : scores.confusion[gold]) {
            const double share = static_cast<double>(count) / std::max(1, scores.goldCount(gold));
            cells.push_back({fmt::format("{:.1f}%\n({})", 100 * share, count), share});
        }
    }
    return heatFigure(title, {"Gold", scores.labels}, {"Predicted", scores.labels}, cells);
}

Figure probeFigure(const ProbeReport& report, ProbeMetric metric)
{
    constexpr std::array inks{0.75, 0.3, 0.0};
    std::vector<std::string> names(report.probes.size());
    std::ranges::transform(report.probes, names.begin(), &Probe::name);
    RowChart chart("", names, 0, 112, metric == ProbeMetric::Accuracy ? "Accuracy (%)" : "Macro-F1 (%)", 25);
    for (int row = 0; row < sizeOf(names); ++row) {
        const Probe& probe = report.probes[row];
        const std::array values{scoreBy(metric, probe.scores), scoreBy(metric, probe.majority),
                                scoreBy(metric, probe.random)};
        for (int bar = 0; bar < sizeOf(values); ++bar) {
            chart.figure.boxes.push_back(
                {chart.x(0), chart.y(row) - 10.5 + 7 * bar, chart.x(values[bar]) - chart.x(0), 7, inks[bar]});
        }
        chart.figure.labels.push_back(
            {chart.x(values[0]) + 3, chart.y(row) - 7.5, fmt::format("{:.1f}", values[0]), Figure::Anchor::Start});
    }
    double x = 4;
    for (int bar = 0; const char* name : {"Probe", "Majority baseline", "Random baseline"}) {
        chart.figure.boxes.push_back({x, 3.5, 10, 7, inks[bar++]});
        chart.figure.labels.push_back({x + 13, 7, name, Figure::Anchor::Start});
        x += textWidth(name) + 19;
    }
    chart.figure.width += 8;
    return chart.figure;
}

Figure lossFigure(const std::string& title, const std::vector<PermutationLoss>& losses, double largest)
{
    std::vector<std::string> names(losses.size());
    std::ranges::transform(losses, names.begin(), &PermutationLoss::name);
    RowChart chart(title, names, std::min(0.0, losses.back().loss), 1.1 * largest,
                   "Rise in cross-entropy when shuffled");
    for (int row = 0; row < sizeOf(losses); ++row) {
        const PermutationLoss& one = losses[row];
        chart.addBox(row, 0, one.loss);
        chart.figure.lines.push_back(
            {chart.x(one.loss - one.deviation), chart.y(row), chart.x(one.loss + one.deviation), chart.y(row)});
    }
    return chart.figure;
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
        RowChart chart(fmt::format("{}: from {:.2f} to {:.2f}", one.label, one.baseline, one.probability), names,
                       -shapley.reach(), shapley.reach(), "Change in probability");
        for (int row = 0; row < sizeOf(names); ++row) {
            const auto& [least, lower, median, upper, most] = one.contributions[row].box;
            const double y = chart.y(row);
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
