#include "ui/document/prediction_html.h"

#include "core/base/containers.h"
#include "ui/document/document_html.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QApplication>

#include <numeric>

namespace rfs::ui {
namespace {

QString barHtml(double share, const QColor& colour, int width)
{
    const int filled = qRound(share * width);
    const auto part = [](int length, const QColor& ground) {
        return length == 0 ? QString()
                           : QString("<td width='%1' bgcolor='%2' style='font-size:%3px'></td>")
                                 .arg(length)
                                 .arg(ground.name())
                                 .arg(QFontMetrics(QApplication::font()).height() / 2);
    };
    return "<table cellspacing='0' cellpadding='0' style='margin-top:3px'><tr>" + part(filled, colour) +
           part(width - filled, tint(kGrey, 0.18)) + "</tr></table>";
}

/// Tokens `begin` to `end`, shaded against `strongest`.
QString tokensHtml(const Tokens& tokens, const std::vector<std::string>& unknown, const Explanation& explanation,
                   int begin, int end, float strongest, bool isCut = false)
{
    QStringList words;
    // A long window would push the target out of sight, so its far end is left out while nothing there counts.
    constexpr int near = 20;
    while (isCut && end - begin > near && explanation.weights[begin] < strongest / 10) {
        words = {"…"};
        ++begin;
    }
    for (int at = begin; at < end; ++at) {
        const float weight = explanation.weights[at];
        const float value = explanation.changes.empty() ? weight : explanation.changes[at];
        const QColor ground = tint(value < 0 ? kGrey : measureColour(), weight / strongest);
        const QString number =
            explanation.changes.empty() ? scoreText(100 * value, 0) + "%" : (value < 0 ? "−" : "+") + scoreText(weight);
        const QString figure = weight >= std::max(0.005F, strongest / 4) ? "<sub>&nbsp;" + number + "</sub>" : "";
        words << QString("<span title='%1'>%2</span>")
                     .arg(scoreText(value, 3),
                          chipHtml(
                              "&nbsp;" +
                                  QString(contains(unknown, tokens[at].text) ? "<u><i>%1</i></u>" : "%1")
                                      .arg(escaped(tokens[at].text)
                                               .replace('_', tokens[at].isEntity && tokens[at].text != "___" ? "&nbsp;"
                                                                                                             : "_")) +
                                  figure + "&nbsp;",
                              ground));
    }
    return words.join(' ');
}

float strongestOf(const std::vector<float>& weights, int begin, int end, float floor)
{
    return std::accumulate(weights.begin() + begin, weights.begin() + end, floor,
                           [](float a, float b) { return std::max(a, b); });
}

} // namespace

QString predictedHtml(const Task& task, int label)
{
    return chipHtml("<b>&nbsp;" + escaped(task.labels[label]) + "&nbsp;</b>", classColour(task, label));
}

QString probabilitiesHtml(const Task& task, std::span<const float> probabilities, const std::vector<double>& answers)
{
    const double people = std::accumulate(answers.begin(), answers.end(), 0.0);
    const int width = QFontMetrics(QApplication::font()).height() * (people > 0 ? 3 : 6);
    QString html = "<table cellspacing='0'>";
    if (people > 0) {
        html += QString("<tr style='color:%1'><td></td><td colspan='2'>%2</td><td colspan='2'>%3</td></tr>")
                    .arg(mutedColour().name(), QObject::tr("Model"), QObject::tr("%1 people").arg(people));
    }
    for (int label = 0; label < task.ways(); ++label) {
        const auto cells = [&](double share, const QColor& colour, int decimals) {
            return QString("<td valign='middle'>%1</td><td align='right' style='padding:0 8px 0 4px'>%2%</td>")
                .arg(barHtml(share, colour, width), scoreText(100 * share, decimals));
        };
        html += "<tr><td style='padding-right:8px;white-space:nowrap'>" + escaped(task.labels[label]) + "</td>" +
                cells(probabilities[label], classColour(task, label), people > 0 ? 0 : 1) +
                (people > 0 ? cells(answers[label] / people, kGrey, 0) : "") + "</tr>";
    }
    return html + "</table>";
}

QString explanationHtml(const ModelInput& input, const Explanation& explanation, const Model& model, const Task& task,
                        const std::vector<std::string>& unknown)
{
    if (explanation.method == Explanation::Method::Path) {
        QString html = headingHtml(QObject::tr("Path through the tree"));
        for (const TreeStep& step : explanation.path) {
            html += QString("<p style='margin:0'><b>%1</b> <span style='color:%2;font-size:small'>%3</span></p>")
                        .arg(step.value.empty()
                                 ? QObject::tr("%1 has no value that training met; the largest branch is: %2")
                                       .arg(escaped(step.feature), escaped(step.condition))
                                 : inPlainWords(step.condition).toHtmlEscaped(),
                             mutedColour().name(), escaped(step.definition));
        }
        return html + "<p style='margin:4px 0 0 0'>" +
               inPlainWords(model.tree()->structure().tell(explanation.path, task.labels)).toHtmlEscaped() + "</p>";
    }
    const Tokens& tokens = input.tokens();
    const int target = input.target().token;
    const int end = sizeOf(tokens);
    const auto paragraph = [](const QString& html) { return "<p style='margin:0;line-height:120%'>" + html + "</p>"; };
    const auto wholeText = [&](float floor) {
        const float strongest = strongestOf(explanation.weights, 0, end, floor);
        return paragraph(tokensHtml(tokens, unknown, explanation, 0, target, strongest, true) + " <b>[" +
                         tokensHtml(tokens, unknown, explanation, target, target + 1, strongest) + "]</b> " +
                         tokensHtml(tokens, unknown, explanation, target + 1, end, strongest));
    };
    if (explanation.head) {
        const double onTokens = std::accumulate(explanation.weights.begin(), explanation.weights.end(), 0.0);
        return headingHtml(QObject::tr("Attention from the mention (%1% goes to the model's markers)")
                               .arg(scoreText(std::abs(100 - 100 * onTokens), 0))) +
               wholeText(1e-6F);
    }
    if (explanation.method == Explanation::Method::Attention) {
        const auto side = [&](const QString& title, int from, int to) {
            return headingHtml(title) +
                   paragraph(from == to ? "<i>" + QObject::tr("empty") + "</i>"
                                        : tokensHtml(tokens, unknown, explanation, from, to,
                                                     strongestOf(explanation.weights, from, to, 1e-6F), to == target));
        };
        return side(QObject::tr("Attention before the mention (100% in all)"), 0, target) +
               side(QObject::tr("Attention after the mention (100% in all)"), target + 1, end);
    }
    // The floor keeps changes of no consequence pale.
    return headingHtml(QObject::tr("How much the probability falls when a word is hidden (occlusion)")) +
           wholeText(0.05F) + "<p style='font-size:small;margin:4px 0 0 0'>" +
           chipHtml(QObject::tr("&nbsp;supports (+)&nbsp;"), tint(measureColour(), 0.7)) + " " +
           chipHtml(QObject::tr("&nbsp;opposes (−)&nbsp;"), tint(kGrey, 0.7)) + " " + QObject::tr("the prediction") +
           "</p>";
}

} // namespace rfs::ui
