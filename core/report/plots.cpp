#include "core/report/plots.h"

#include "core/base/containers.h"

#include <fmt/format.h>

namespace rfs {

namespace {

std::array<double, 2> rangeOf(const PlotAxis& axis, const std::vector<Series>& series, int dimension)
{
    std::vector<double> values;
    for (const Series& one : series) {
        for (const auto& point : one.points) {
            values.push_back(point[dimension]);
        }
    }
    if (axis.range || values.empty()) {
        return axis.range.value_or(std::array{0.0, 1.0});
    }
    const auto [low, high] = std::ranges::minmax(values);
    const double margin = high - low > 1e-6 ? 0.05 * (high - low) : 0.5;
    return {low - margin, high + margin};
}

/// Returns where the plot may begin below it.
double addLegend(Figure& figure, const std::vector<Series>& series, double left, double top)
{
    double x = figure.width;
    for (int shape = 0; shape < sizeOf(series); ++shape) {
        if (const std::string& name = series[shape].name; !name.empty()) {
            if (x + textWidth(name) + 8 > figure.width) {
                x = left;
                top += 11;
            }
            figure.addMark(x + 2, top - 6, shape, 4);
            figure.labels.push_back({x + 8, top - 6, name, Figure::Anchor::Start});
            x += textWidth(name) + 16;
        }
    }
    return top + 3;
}

} // namespace

Figure plotFigure(const std::string& title, const PlotAxis& across, const PlotAxis& up,
                  const std::vector<Series>& series, PlotStyle style)
{
    constexpr double left = 42;
    const bool isCloud = style == PlotStyle::Cloud;
    Figure figure{std::max(isCloud ? 340.0 : 230.0, textWidth(title) + 4)};
    const double top = addLegend(figure, series, left, 15);
    const double bottom = top + (isCloud ? 250 : 130);
    const double right = figure.width - 10;
    figure.height = bottom + 28;
    const std::array ranges{rangeOf(across, series, 0), rangeOf(up, series, 1)};
    const auto x = [&](double value) {
        return left + (value - ranges[0][0]) / (ranges[0][1] - ranges[0][0]) * (right - left);
    };
    const auto y = [&](double value) {
        return bottom - (value - ranges[1][0]) / (ranges[1][1] - ranges[1][0]) * (bottom - top);
    };

    figure.labels.insert(figure.labels.end(),
                         {{figure.width / 2, 7, title},
                          {(left + right) / 2, bottom + 21, across.title},
                          {.x = 6, .y = (top + bottom) / 2, .text = up.title, .isVertical = true}});
    figure.lines.insert(figure.lines.end(), {{left, top, left, bottom}, {left, bottom, right, bottom}});
    for (const double tick : ticksBetween(ranges[0][0], ranges[0][1], 6)) {
        if (!across.isWhole || std::abs(tick - std::round(tick)) < 1e-9) {
            figure.lines.push_back({x(tick), bottom, x(tick), bottom + 3});
            figure.labels.push_back({x(tick), bottom + 9, fmt::format("{:g}", tick)});
        }
    }
    for (const double tick : ticksBetween(ranges[1][0], ranges[1][1], 6)) {
        figure.lines.push_back({left - 3, y(tick), left, y(tick)});
        figure.labels.push_back({left - 5, y(tick), fmt::format("{:g}", tick), Figure::Anchor::End});
    }
    for (int shape = 0; shape < sizeOf(series); ++shape) {
        const auto& points = series[shape].points;
        for (int at = 0; at < sizeOf(points); ++at) {
            if (at > 0 && !isCloud) {
                figure.lines.push_back(
                    {x(points[at - 1][0]), y(points[at - 1][1]), x(points[at][0]), y(points[at][1])});
            }
            if (!series[shape].name.empty()) {
                figure.addMark(x(points[at][0]), y(points[at][1]), shape, isCloud ? 2.6 : 4);
            }
        }
    }
    return figure;
}

} // namespace rfs
