#pragma once

#include "core/report/figure.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

// Figures with two numeric axes.

namespace rfs {

struct Series {
    std::string name; ///< For the legend, unless it is empty.
    std::vector<std::array<double, 2>> points;
};

struct PlotAxis {
    std::string title;
    std::optional<std::array<double, 2>> range; ///< By default, what the points need.
    bool isWhole = false;                       ///< Ticks stand at whole numbers only.
};

enum class PlotStyle { Curves, Cloud };

/// Each series has a shape of its own. One without a name is a plain line.
[[nodiscard]] Figure plotFigure(const std::string& title, const PlotAxis& across, const PlotAxis& up,
                                const std::vector<Series>& series, PlotStyle style);

} // namespace rfs
