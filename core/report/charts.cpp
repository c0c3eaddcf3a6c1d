#include "core/report/charts.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/report/row_chart.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace rfs {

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
    return heatFigure(title, {"Label", scores.labels}, {"Predicted", scores.labels}, cells);
}

std::vector<std::pair<std::string, Scores>> baselinesOf(const Probe& probe)
{
    std::vector<std::pair<std::string, Scores>> baselines{
        {"Majority", probe.majority}, {"Random", probe.random}, {"Entity alone", probe.entityOnly.scores}};
    for (const auto& [name, graded] :
         {std::pair("Position alone", probe.positionOnly), std::pair("Output alone", probe.outputOnly),
          std::pair("Untrained", probe.controls ? probe.controls->untrained : std::nullopt)}) {
        if (graded) {
            baselines.emplace_back(name, graded->scores);
        }
    }
    return baselines;
}

Figure probeFigure(const ProbeReport& report, ProbeMetric metric)
{
    const bool isAccuracy = metric == ProbeMetric::Accuracy;
    std::vector<std::string> names(report.probes.size());
    std::ranges::transform(report.probes, names.begin(), [&](const Probe& probe) {
        return fmt::format("{} {:.1f}", probe.name, scoreBy(metric, probe.scores));
    });
    RowChart chart("Probes (bars, with 95% intervals) and baselines (marks)", names, 0, 100,
                   isAccuracy ? "Accuracy (%)" : "Macro-F1 (%)", 20, {}, 240);
    std::map<std::string, int> shapes;
    std::vector<std::pair<int, std::string>> legend;
    for (int row = 0; row < sizeOf(names); ++row) {
        const Probe& probe = report.probes[row];
        const double y = chart.y(row);
        chart.figure.boxes.push_back({chart.x(0), y - 8, chart.x(scoreBy(metric, probe.scores)) - chart.x(0), 8, 0.25});
        if (const Interval& interval = isAccuracy ? probe.accuracy : probe.macroF1; interval.isKnown()) {
            chart.addWhisker(y - 4, interval.low, interval.high);
        }
        for (const auto& [name, scores] : baselinesOf(probe)) {
            const auto [shape, isNew] = shapes.try_emplace(name, sizeOf(shapes));
            if (isNew) {
                legend.emplace_back(shape->second, name);
            }
            chart.figure.addMark(chart.x(scoreBy(metric, scores)), y + 4, shape->second, 4);
        }
    }
    chart.addLegend(legend);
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
