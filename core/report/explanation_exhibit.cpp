#include "core/report/explanation_exhibit.h"

#include "core/base/containers.h"

#include <fmt/format.h>

namespace rfs {

Exhibit explanationExhibit(const ModelInput& input, const Explanation& explanation, const std::string& predicted)
{
    const bool isOcclusion = explanation.method == Explanation::Method::Occlusion;
    const std::string legend =
        isOcclusion ? fmt::format("Fall in the probability of “{}” when the token is hidden (points)", predicted)
        : explanation.head
            ? fmt::format("Attention from the target (%), layer {}, {}", explanation.head->layer,
                          explanation.head->head == 0 ? "all heads" : fmt::format("head {}", explanation.head->head))
            : "Attention (%); the weights on each side of the target sum to 100";
    Exhibit exhibit{.name = isOcclusion ? "occlusion" : "attention",
                    .title = fmt::format("{} for {}, predicted as {}", isOcclusion ? "Occlusion" : "Attention",
                                         input.entity(), predicted)};
    Figure& figure =
        exhibit.figure.emplace(Figure{std::max({400.0, textWidth(exhibit.title) + 4, textWidth(legend) + 4})});
    figure.labels.push_back({2, 7, exhibit.title, Figure::Anchor::Start});
    const float strongest = std::max(isOcclusion ? 0.05F : 1e-6F, std::ranges::max(explanation.weights));
    double x = 2;
    double y = 18;
    for (int at = 0; at < sizeOf(input.tokens()); ++at) {
        const int side = at - input.target().token;
        const std::string& word = input.tokens()[at].text;
        const double value = (isOcclusion ? explanation.changes : explanation.weights)[at];
        exhibit.rows.push_back({{"position", at + 1},
                                {"part", side == 0  ? "target"
                                         : side < 0 ? "pre"
                                                    : "post"},
                                {"token", word},
                                {isOcclusion ? "change" : "weight", value}});
        const std::string text = side == 0 ? "[" + word + "]" : word;
        const double width = std::max(17.0, textWidth(text) + 5);
        if (x > 2 && x + width > figure.width) {
            x = 2;
            y += 28;
        }
        const double heat = explanation.weights[at] / strongest;
        figure.boxes.push_back({x, y, width, 14, 0.8 * heat});
        figure.labels.push_back({x + width / 2, y + 7, text, Figure::Anchor::Middle, heat > 0.65});
        if (std::abs(value) >= 0.005) {
            figure.labels.push_back({x + width / 2, y + 20, fmt::format("{:.0f}", 100 * value)});
        }
        x += width + 2;
        figure.width = std::max(figure.width, x);
    }
    figure.labels.push_back({2, y + 34, legend, Figure::Anchor::Start});
    figure.height = y + 42;
    return exhibit;
}

} // namespace rfs
