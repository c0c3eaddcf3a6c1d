#include "ui/probing/probe_chart.h"

#include "core/base/containers.h"
#include "core/report/figure_exhibits.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QSharedPointer>
#include <Qt>

namespace rfs::ui {
namespace {

constexpr double kBarWidth = 0.29;

/// Returns the feature's plain name in lines of this width, with the paper's name below it.
QString wrappedTitle(const std::string& feature, const QFontMetrics& metrics, int width)
{
    QStringList lines;
    for (const QString& word : bothNames(feature).split(' ')) {
        if (lines.isEmpty() || word.startsWith('(') ||
            metrics.horizontalAdvance(lines.last() + " " + word) > width - 6) {
            lines << word;
        } else {
            lines.last() += " " + word;
        }
    }
    return lines.join('\n');
}

} // namespace

ProbeChart::ProbeChart()
{
    putLegendOnTop();
}

QCPBars* ProbeChart::addBars(const QString& name, const QBrush& brush)
{
    auto* bars = new QCPBars(xAxis, yAxis);
    bars->setName(name);
    bars->setBrush(brush);
    bars->setPen(Qt::NoPen);
    bars->setWidth(kBarWidth * 0.94);
    return bars;
}

void ProbeChart::display(const ProbeReport& report, const QStringList& definitions, Metric metric,
                         const std::function<void(int probe, Part)>& onClick)
{
    clear();
    offerFigure([=] { return probeChartExhibit(report, metric); });
    QCPBars* remainders =
        addBars(metric == Metric::Accuracy ? tr("Probe's errors") : tr("Gap to 100"), tint(measureColour(), 0.14));
    QCPBars* probes = addBars(tr("Probe"), measureColour());
    QCPBars* controls = addBars(tr("Strongest control"), kGrey);
    QCPBars* majorities = addBars(tr("Majority baseline"), tint(kGrey, 0.4));
    auto* whiskers = new QCPErrorBars(xAxis, yAxis);
    whiskers->setName(tr("95% interval"));
    whiskers->setPen(textColour());
    whiskers->setDataPlottable(probes);
    whiskers->setSymbolGap(0);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    const double room = kBarWidth * (width() - 5 * fontMetrics().height()) / sizeOf(report.probes);
    const bool isNarrow = room < QFontMetrics(small).horizontalAdvance("88.8");
    m_redraw = [=, this] { display(report, definitions, metric, onClick); };
    QStringList names;
    QStringList titles;
    for (int i = 0; i < sizeOf(report.probes); ++i) {
        const Probe& probe = report.probes[i];
        names << qs(probe.name);
        titles << wrappedTitle(probe.name, fontMetrics(), qRound(room / kBarWidth));
        const Interval& interval = metric == Metric::Accuracy ? probe.accuracy : probe.macroF1;
        const auto addBar = [&](QCPBars* bars, int place, const Scores& scores, Part part, const QString& onClickText) {
            const double x = i + place * kBarWidth;
            const double value = scoreBy(metric, scores);
            bars->addData(x, value);
            QCPItemText* figure = addText({x, place < 0 && interval.isKnown() ? interval.high : value},
                                          scoreText(value, isNarrow ? 0 : 1), textColour());
            figure->setVisible(room > QFontMetrics(small).horizontalAdvance("88") || place < 0);
            figure->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
            figure->setFont(small);
            addLink({x - kBarWidth / 2, 0, kBarWidth, value},
                    tr("%1\n%2: accuracy %3, macro-F1 %4.\n%5")
                        .arg(definitions[i] + "\n" + qs(probe.verdict()), bars->name(), scoreText(scores.accuracy()),
                             scoreText(scores.macro().f1), onClickText),
                    [=] { onClick(i, part); });
        };
        addBar(probes, -1, probe.scores, Part::Right, tr("Click to list the mentions that it gets right."));
        const double top = probes->dataMainValue(i);
        interval.isKnown() ? whiskers->addData(top - interval.low, interval.high - top) : whiskers->addData(NAN, NAN);
        remainders->addData(i - kBarWidth, 100);
        addLink({i - 1.5 * kBarWidth, top, kBarWidth, 108 - top},
                tr("Click to list the mentions that the %1 probe gets wrong.").arg(names.last()),
                [=] { onClick(i, Part::Wrong); });
        addBar(majorities, 1, probe.majority, Part::Majority,
               tr("Click to list the mentions with the commonest value."));
        const auto baselines = baselinesOf(probe);
        QStringList lines;
        for (const auto& [name, scores] : baselines) {
            lines << tr("%1: %2").arg(qs(name), scoreText(scoreBy(metric, scores), 1));
        }
        const auto strongest =
            std::ranges::max_element(baselines, {}, [&](const auto& one) { return scoreBy(metric, one.second); });
        addBar(controls, 0, strongest->second, Part::All,
               lines.join(", ") + ".\n" + tr("Click to list all scored mentions."));
    }
    setCategories(xAxis, names.size() > 10 ? names : titles);
    xAxis->setTickLabelRotation(names.size() > 10 ? 30 : 0);
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setTickStep(25);
    yAxis->setTicker(ticker);
    yAxis->setRange(0, 108);
    yAxis->setLabel(metric == Metric::Accuracy ? tr("Accuracy (%)") : tr("Macro-F1 (%)"));
    axisRect()->setMinimumMargins({4, 4, 8, 4});
    replot();
}

void ProbeChart::resizeEvent(QResizeEvent* event)
{
    Plot::resizeEvent(event);
    if (const auto redraw = m_redraw; redraw && event->size().width() != event->oldSize().width()) {
        redraw();
    }
}

} // namespace rfs::ui
