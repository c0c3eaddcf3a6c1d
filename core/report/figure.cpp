#include "core/report/figure.h"

#include "core/base/containers.h"
#include "core/base/unicode.h"
#include "core/report/escaping.h"

#include <fmt/format.h>

#include <cmath>

namespace rfs {

void Figure::addMark(double x, double y, int shape, double size)
{
    using Strokes = std::vector<std::array<double, 4>>;
    static const std::array<Strokes, 6> drawn{{{{-1, -1, 1, 1}, {-1, 1, 1, -1}},
                                               {{-1, 1, 1, 1}, {1, 1, 0, -1}, {0, -1, -1, 1}},
                                               {{-1, 0, 1, 0}, {0, -1, 0, 1}},
                                               {{-1, 0, 0, 1}, {0, 1, 1, 0}, {1, 0, 0, -1}, {0, -1, -1, 0}},
                                               {{-1, -1, 1, -1}, {1, -1, 0, 1}, {0, 1, -1, -1}},
                                               {{0, -1, 0, 1}}}};
    const double half = size / 2;
    const int kind = shape % 9;
    if (kind < 2 || kind == 8) {
        boxes.push_back({x - half, y - half, size, size, kind == 8 ? 0.45 : kind});
        return;
    }
    for (const auto& stroke : drawn[kind - 2]) {
        lines.push_back({x + half * stroke[0], y + half * stroke[1], x + half * stroke[2], y + half * stroke[3]});
    }
}

double textWidth(std::string_view text)
{
    double ems = 0;
    for (const Character& character : charactersOf(text)) {
        const auto isAmong = [&](std::u32string_view codes) {
            return codes.find(character.code) != std::u32string_view::npos;
        };
        const bool isCapital = character.code >= 'A' && character.code <= 'Z';
        ems += isAmong(U" .,:;'ijlIJ|!")                        ? 0.32
               : isAmong(U"frt()[]-/")                          ? 0.42
               : isAmong(U"mwMW%@") || character.code >= 0x2E80 ? 1
               : isCapital                                      ? 0.74
                                                                : 0.64;
    }
    return ems * Figure::kFontSize;
}

std::vector<double> ticksBetween(double low, double high, int count)
{
    const double power = std::pow(10, std::floor(std::log10((high - low) / count)));
    const double ratio = (high - low) / count / power;
    const double step = power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
    std::vector<double> ticks;
    for (int tick = static_cast<int>(std::ceil(low / step)); tick * step <= high + step / 1000; ++tick) {
        ticks.push_back(tick * step);
    }
    return ticks;
}

Figure inGrid(const std::vector<Figure>& figures, int perRow)
{
    constexpr double gap = 10;
    Figure result;
    double left = 0;
    double top = 0;
    for (int i = 0; i < sizeOf(figures); ++i) {
        if (i > 0 && i % perRow == 0) {
            left = 0;
            top = result.height + gap;
        }
        for (const Figure::Box& box : figures[i].boxes) {
            result.boxes.push_back({box.x + left, box.y + top, box.width, box.height, box.ink});
        }
        for (const Figure::Line& line : figures[i].lines) {
            result.lines.push_back({line.x + left, line.y + top, line.toX + left, line.toY + top});
        }
        for (const Figure::Label& label : figures[i].labels) {
            result.labels.push_back(
                {label.x + left, label.y + top, label.text, label.anchor, label.isWhite, label.isVertical});
        }
        result.width = std::max(result.width, left + figures[i].width);
        result.height = std::max(result.height, top + figures[i].height);
        left += figures[i].width + gap;
    }
    return result;
}

std::string toSvg(const Figure& figure)
{
    constexpr double zoom = 1.4;
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{:.0f}pt" height="{:.0f}pt" viewBox="0 0 {:.0f} {:.0f}" )"
        R"(font-family="sans-serif" font-size="{}"><rect width="100%" height="100%" fill="white"/>)",
        zoom * figure.width, zoom * figure.height, figure.width, figure.height, Figure::kFontSize);
    for (const Figure::Box& box : figure.boxes) {
        svg += fmt::format(
            "\n"
            R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="#{:06x}" stroke="black" stroke-width="0.4"/>)",
            box.x, box.y, box.width, box.height, static_cast<int>(255 * (1 - box.ink)) * 0x010101);
    }
    for (const Figure::Line& line : figure.lines) {
        svg +=
            fmt::format("\n"
                        R"(<line x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}" stroke="black" stroke-width="0.5"/>)",
                        line.x, line.y, line.toX, line.toY);
    }
    for (const Figure::Label& label : figure.labels) {
        svg += fmt::format(
            "\n"
            R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}"{}>{}</text>)",
            label.x, label.y + 0.35 * Figure::kFontSize,
            std::array{"start", "middle", "end"}[static_cast<int>(label.anchor)], label.isWhite ? "white" : "black",
            label.isVertical ? fmt::format(R"x( transform="rotate(-90 {:.1f} {:.1f})")x", label.x, label.y) : "",
            forHtml(label.text));
    }
    return svg + "\n</svg>\n";
}

std::string toTikz(const Figure& figure)
{
    std::string tikz = fmt::format(
        "\\begin{{tikzpicture}}[x=1pt, y=-1pt, inner sep=0pt, font=\\sffamily\\fontsize{{{0}}}{{{0}}}\\selectfont]\n",
        Figure::kFontSize);
    for (const Figure::Box& box : figure.boxes) {
        tikz += fmt::format("\\draw[fill=black!{:.0f}] ({:.1f},{:.1f}) rectangle +({:.1f},{:.1f});\n", 100 * box.ink,
                            box.x, box.y, box.width, box.height);
    }
    for (const Figure::Line& line : figure.lines) {
        tikz += fmt::format("\\draw ({:.1f},{:.1f}) -- ({:.1f},{:.1f});\n", line.x, line.y, line.toX, line.toY);
    }
    for (const Figure::Label& label : figure.labels) {
        tikz += fmt::format("\\node[anchor={}, text={}{}] at ({:.1f},{:.1f}) {{{}}};\n",
                            std::array{"mid west", "mid", "mid east"}[static_cast<int>(label.anchor)],
                            label.isWhite ? "white" : "black", label.isVertical ? ", rotate=90" : "", label.x, label.y,
                            forLatex(label.text));
    }
    return tikz + "\\end{tikzpicture}";
}

} // namespace rfs
