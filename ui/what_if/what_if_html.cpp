#include "ui/what_if/what_if_html.h"

#include "core/analysis/run_reading.h"
#include "ui/document/document_html.h"
#include "ui/document/prediction_html.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

namespace rfs::ui {

namespace {

QString formsHtml(const Task& task, const MarkedText& text, int target, const WhatIf& answer)
{
    constexpr int reach = 130;
    const Marking& own = text.markings[target];
    const std::string_view plain = text.plain;
    const auto from = own.words.begin <= reach ? std::string_view::npos : plain.rfind(' ', own.words.begin - reach);
    const int end = static_cast<int>(std::min(plain.size(), plain.find(' ', own.words.end + reach)));
    int done = from == std::string_view::npos ? 0 : static_cast<int>(from);
    QString html = done > 0 ? "…" : "";
    for (const auto& [index, label] : answer.predicted) {
        const Span words = text.markings[index].words;
        if (words.begin < done ||
            (index != target && (words.end > end || text.markings[index].source.covers(own.source)))) {
            continue;
        }
        const QString shown =
            words.begin == words.end ? kGap : escaped(plain.substr(words.begin, words.end - words.begin));
        html += escaped(plain.substr(done, words.begin - done)) +
                chipHtml(index == target ? "<b>" + shown + "</b>" : shown,
                         tint(classColour(task, label), index == target ? 1 : 0.25)) +
                QString("<sub style='color:%1'>&nbsp;→%2</sub>").arg(mutedColour().name(), escaped(task.labels[label]));
        done = words.end;
    }
    return "<p style='margin:0 0 4px 0'>" + html + escaped(plain.substr(done, end - done)) +
           (end < sizeOf(plain) ? " …" : "") + "</p>";
}

QString featuresHtml(const std::vector<Feature>& features, const WhatIf& answer, const WhatIf* other, bool changed)
{
    std::vector<FeatureRow> rows;
    for (int index = 0; index < sizeOf(features); ++index) {
        const bool differs = other != nullptr && other->values[index] != answer.values[index];
        if (answer.values[index] >= 0 && (changed ? differs : !differs && features[index].inPaper)) {
            rows.push_back({&features[index], answer.values[index], {}, differs});
        }
    }
    return rows.empty() ? QString()
                        : headingHtml(changed ? QObject::tr("Features that differ")
                                              : QObject::tr("Features that stay the same")) +
                              featureTableHtml(rows, 1);
}

} // namespace

QString whatIfHtml(const Session& session, const QString& title, const Reading& reading, int target,
                   const WhatIf& answer, const WhatIf* other)
{
    const Task& task = session.runs().selected()->task;
    return "<p style='margin:0 0 3px 0'><b>" + title.toHtmlEscaped() + "</b> " +
           QObject::tr("%1 predicts").arg(runName(session.runs().selected()->info).toHtmlEscaped()) + " " +
           predictedHtml(task, argMax(answer.probabilities)) + "</p>" + formsHtml(task, reading.text, target, answer) +
           probabilitiesHtml(task, answer.probabilities) +
           featuresHtml(session.project().data().features(), answer, other, true) +
           explanationHtml(asReadBy(session.runs().selected()->info, answer.input), answer.explanation,
                           *session.runs().model(), task, answer.unknown) +
           (session.project().isReadOnly() ? ""
                                           : featuresHtml(session.project().data().features(), answer, other, false));
}

} // namespace rfs::ui
