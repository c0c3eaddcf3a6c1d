#pragma once

#include <array>
#include <string>
#include <variant>
#include <vector>

namespace rfs {

/// A drawing in shades of grey, in points from its top left corner. One description gives both SVG and TikZ.
struct Figure {
    enum class Anchor { Start, Middle, End };

    struct Box {
        double x = 0;
        double y = 0;
        double width = 0;
        double height = 0;
        double ink = 0; ///< From 0 for white to 1 for black.
    };
    struct Line {
        double x = 0;
        double y = 0;
        double toX = 0;
        double toY = 0;
    };
    struct Label {
        double x = 0;
        double y = 0; ///< Of the middle of its letters.
        std::string text;
        Anchor anchor = Anchor::Middle;
        bool isWhite = false;
    };

    static constexpr int kFontSize = 8;

    double width = 0;
    double height = 0;
    std::vector<Box> boxes;
    std::vector<Line> lines;
    std::vector<Label> labels;
};

/// Sets the figures out in rows of `perRow`.
[[nodiscard]] Figure inGrid(const std::vector<Figure>& figures, int perRow);

[[nodiscard]] std::string toSvg(const Figure& figure);
[[nodiscard]] std::string toTikz(const Figure& figure);

} // namespace rfs
