#pragma once

#include "core/report/figure.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

// Figures with two numeric axes.

namespace rfs {

/// A Series is a set of points that are drawn alike.
struct Series {
    std::string name; ///< For the legend, unless it is empty.
    std::vector<std::array<double, 2>> points;
};

/// A PlotAxis gives the title and range of one axis.
struct PlotAxis {
    std::string title;
    std::optional<std::array<double, 2>> range; ///< By default, what the points need.
    bool isWhole = false;                       ///< Ticks stand at whole numbers only.
};

/// A plot joins its points into curves, or leaves them as a cloud.
enum class PlotStyle { Curves, Cloud };

/// Each series has a shape of its own. One without a name is a plain line.
[[nodiscard]] Figure plotFigure(const std::string& title, const PlotAxis& across, const PlotAxis& up,
                                const std::vector<Series>& series, PlotStyle style);

} // namespace rfs
