#pragma once

#include <array>
#include <string>
#include <variant>
#include <vector>

namespace rfs {

/// A Figure is a drawing in shades of grey, in points from its top left corner. One description gives both SVG and
/// TikZ.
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
        bool isVertical = false; ///< Read from the bottom up.
    };

    static constexpr int kFontSize = 8;

    double width = 0;
    double height = 0;
    std::vector<Box> boxes;
    std::vector<Line> lines;
    std::vector<Label> labels;

    /// One of nine shapes that tell series apart without colour, `size` points across.
    void addMark(double x, double y, int shape, double size);
};

/// A generous estimate, in points, since the reader's program chooses the font.
[[nodiscard]] double textWidth(std::string_view text);
/// Round values from `low` to `high`, about `count` of them.
[[nodiscard]] std::vector<double> ticksBetween(double low, double high, int count);

/// Sets the figures out in rows of `perRow`.
[[nodiscard]] Figure inGrid(const std::vector<Figure>& figures, int perRow);

[[nodiscard]] std::string toSvg(const Figure& figure);
[[nodiscard]] std::string toTikz(const Figure& figure);

} // namespace rfs
