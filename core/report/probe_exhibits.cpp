#include "core/report/probe_exhibits.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/numeric/statistics.h"
#include "core/report/row_chart.h"

#include <fmt/format.h>

namespace rfs {
namespace {

std::string oneDecimal(double value)
{
    return fmt::format("{:.1f}", value);
}

std::string withInterval(double value, const Interval& interval)
{
    return fmt::format("{:.1f} ({})", value, interval.text());
}

std::string baselineText(const std::optional<ScoresWithBaselines>& graded, ProbeMetric metric)
{
    return graded ? oneDecimal(scoreBy(metric, graded->scores)) : "n/a";
}

std::string selectivityText(const Probe::Controls& controls)
{
    return controls.selectivity ? withInterval(*controls.selectivity, controls.selectivityInterval) : "n/a";
}

std::string codeText(const Probe::Controls& controls)
{
    return fmt::format("{:.2f} / {:.2f}", controls.code.bits / 1000, controls.code.priorBits / 1000);
}

Json flatRow(const Probe& probe)
{
    Json row{{"feature", probe.name}};
    const auto add = [&](const std::string& prefix, const ScoresWithBaselines* graded) {
        const auto cell = [&](const char* key, const auto& read) {
            row[prefix + key] = graded != nullptr ? Json(read(*graded)) : Json();
        };
        cell("accuracy", [](const ScoresWithBaselines& one) { return one.scores.accuracy(); });
        cell("accuracy_low", [](const ScoresWithBaselines& one) { return one.accuracy.low; });
        cell("accuracy_high", [](const ScoresWithBaselines& one) { return one.accuracy.high; });
        cell("macro_f1", [](const ScoresWithBaselines& one) { return one.scores.macro().f1; });
        cell("macro_f1_low", [](const ScoresWithBaselines& one) { return one.macroF1.low; });
        cell("macro_f1_high", [](const ScoresWithBaselines& one) { return one.macroF1.high; });
    };
    add("", &probe);
    row.update({{"majority_accuracy", probe.majority.accuracy()},
                {"majority_macro_f1", probe.majority.macro().f1},
                {"random_accuracy", probe.random.accuracy()},
                {"random_macro_f1", probe.random.macro().f1}});
    if (const auto& controls = probe.controls) {
        add("control_", &controls->control);
        add("untrained_", controls->untrained ? &*controls->untrained : nullptr);
        add("entity_only_", &probe.entityOnly);
        const auto ifApplicable = [&](double value) { return controls->selectivity ? Json(value) : Json(); };
        row.update({{"selectivity", ifApplicable(controls->selectivity.value_or(0))},
                    {"selectivity_low", ifApplicable(controls->selectivityInterval.low)},
                    {"selectivity_high", ifApplicable(controls->selectivityInterval.high)},
                    {"bits", controls->code.bits},
                    {"prior_bits", controls->code.priorBits}});
    }
    row["verdict"] = probe.verdict();
    add("entity_only_", &probe.entityOnly);
    add("position_only_", probe.positionOnly ? &*probe.positionOnly : nullptr);
    add("output_only_", probe.outputOnly ? &*probe.outputOnly : nullptr);
    row["texts"] = probe.macroF1.texts;
    return row;
}

} // namespace

Exhibit probesExhibit(const ProbeReport& report)
{
    Exhibit exhibit{.name = "probes",
                    .title = "Probes",
                    .notes = {report.method + " Brackets hold 95% intervals from a bootstrap over whole texts."},
                    .table = {{"Feature", "Macro-F1", "Entity F1", "Position F1", "Output F1", "Majority F1",
                               "Random F1", "Accuracy", "Majority", "Texts"}}};
    if (report.probes.front().controls) {
        exhibit.table = {{"Feature", "Macro-F1", "Untrained F1", "Entity F1", "Position F1", "Output F1", "Majority F1",
                          "Selectivity (acc.)", "kbit / prior", "Accuracy", "Control", "Majority", "Texts"}};
    }
    for (const Probe& probe : report.probes) {
        exhibit.rows.push_back(flatRow(probe));
        exhibit.notes.push_back(probe.verdict());
        const auto f1Of = [](const std::optional<ScoresWithBaselines>& graded) {
            return baselineText(graded, ProbeMetric::MacroF1);
        };
        const std::string accuracy = withInterval(probe.scores.accuracy(), probe.accuracy);
        std::vector<std::string>& texts = exhibit.table.emplace_back(
            std::vector{probe.name, withInterval(probe.scores.macro().f1, probe.macroF1), f1Of(probe.entityOnly),
                        f1Of(probe.positionOnly), f1Of(probe.outputOnly), oneDecimal(probe.majority.macro().f1)});
        if (const auto& controls = probe.controls) {
            texts.insert(texts.begin() + 2, f1Of(controls->untrained));
            texts.insert(texts.end(), {selectivityText(*controls), codeText(*controls), accuracy,
                                       oneDecimal(controls->control.scores.accuracy())});
        } else {
            texts.insert(texts.end(), {oneDecimal(probe.random.macro().f1), accuracy});
        }
        texts.insert(texts.end(), {oneDecimal(probe.majority.accuracy()), std::to_string(probe.macroF1.texts)});
    }
    return exhibit;
}

Exhibit controlsExhibit(const ProbeReport& report, ProbeMetric metric)
{
    const bool isAccuracy = metric == ProbeMetric::Accuracy;
    Exhibit exhibit{.table = {{"Feature", isAccuracy ? "Accuracy" : "Macro-F1", "Untrained", "Entity", "Position",
                               "Output", "Majority"}}};
    if (isAccuracy) {
        exhibit.table.front().insert(exhibit.table.front().end(), {"Control", "Selectivity"});
    }
    exhibit.table.front().emplace_back("kbit / prior");
    for (const Probe& probe : report.probes) {
        const Probe::Controls& controls = probe.controls.value();
        std::vector<std::string>& texts = exhibit.table.emplace_back(std::vector{
            probe.name, withInterval(scoreBy(metric, probe.scores), isAccuracy ? probe.accuracy : probe.macroF1),
            baselineText(controls.untrained, metric), baselineText(probe.entityOnly, metric),
            baselineText(probe.positionOnly, metric), baselineText(probe.outputOnly, metric),
            oneDecimal(scoreBy(metric, probe.majority))});
        if (isAccuracy) {
            texts.insert(texts.end(), {oneDecimal(controls.control.scores.accuracy()), selectivityText(controls)});
        }
        texts.push_back(codeText(controls));
    }
    return exhibit;
}

Exhibit probeConfusionsExhibit(const ProbeReport& report)
{
    Exhibit exhibit{.name = "probe-confusions",
                    .title = "What the probes answer",
                    .notes = {report.method},
                    .table = {{"Feature", "Value", "The probe's answer", "Mentions"}},
                    .textColumns = 3};
    for (const Probe& probe : report.probes) {
        const std::vector<std::string>& values = probe.scores.labels;
        for (int gold = 0; gold < sizeOf(values); ++gold) {
            for (int answer = 0; answer < sizeOf(values); ++answer) {
                const int count = probe.scores.confusion[gold][answer];
                exhibit.rows.push_back(
                    {{"feature", probe.name}, {"value", values[gold]}, {"answer", values[answer]}, {"count", count}});
                exhibit.table.push_back({gold + answer == 0 ? probe.name : "", answer == 0 ? values[gold] : "",
                                         values[answer], std::to_string(count)});
            }
        }
    }
    return exhibit;
}

Exhibit seriesExhibit(const ProbeSeries& series)
{
    Exhibit exhibit{.name = fmt::format("probes-by-{}", series.across),
                    .title = fmt::format("Probes by {}, as accuracy (macro-F1)", series.across),
                    .notes = {std::string(trimmed(series.reports.back().method + " " + series.remark))},
                    .table = {{series.across}}};
    if (series.across == "layer") {
        exhibit.notes.front() = replaced(exhibit.notes.front(), " of " + series.names.back() + ",", " of each layer,");
    }
    if (series.reports.front().probes.front().controls) {
        exhibit.notes.emplace_back("The controls are in the CSV file and in the JSON.");
    }
    const auto cellFor = [](const Scores& scores) {
        return fmt::format("{:.1f} ({:.1f})", scores.accuracy(), scores.macro().f1);
    };
    std::vector<std::string> majority{"majority"};
    for (const Probe& probe : series.reports.front().probes) {
        exhibit.table.front().push_back(probe.name);
        majority.push_back(cellFor(probe.majority));
    }
    for (int i = 0; i < sizeOf(series.names); ++i) {
        std::vector<std::string>& texts = exhibit.table.emplace_back(1, series.names[i]);
        for (const Probe& probe : series.reports[i].probes) {
            texts.push_back(cellFor(probe.scores));
            Json& row = exhibit.rows.emplace_back(Json{{series.across, series.names[i]}});
            row.update(flatRow(probe));
        }
    }
    exhibit.table.push_back(majority);
    return exhibit;
}

Exhibit erasureExhibit(const Erasure& erasure)
{
    std::string fileName = erasure.feature;
    std::ranges::replace_if(
        fileName, [](char c) { return !isAsciiLetter(c) && !isDigit(c); }, '-');
    Exhibit exhibit{.name = "erasure-" + fileName,
                    .title = fmt::format("The model's scores with {} erased from R", erasure.feature),
                    .table = {{"Erased", "Accuracy", "Macro-F1", "Flips", "Probability moved (%)"}}};
    const auto add = [&](const char* name, const Scores& scores, double flips, double shift) {
        exhibit.rows.push_back({{"feature", erasure.feature},
                                {"erased", name},
                                {"accuracy", scores.accuracy()},
                                {"macro_f1", scores.macro().f1},
                                {"flips", flips},
                                {"shift", shift},
                                {"probe_before", erasure.probeBefore.accuracy()},
                                {"probe_after", erasure.probeAfter.accuracy()},
                                {"probe_majority", erasure.majority.accuracy()},
                                {"verdict", erasure.verdict()}});
        exhibit.table.push_back({name, fmt::format("{:.2f}", scores.accuracy()),
                                 fmt::format("{:.2f}", scores.macro().f1), fmt::format("{:.0f}", flips),
                                 fmt::format("{:.2f}", shift)});
    };
    add("nothing", erasure.taskBefore, 0, 0);
    add("the feature", erasure.plain.task, sizeOf(erasure.plain.flipped), erasure.plain.shift);
    add("random directions", erasure.plain.randomTask, erasure.plain.randomFlips, erasure.plain.randomShift);
    const Erasure::Effect& within = erasure.withinForms;
    add("the feature, within each form", within.task, sizeOf(within.flipped), within.shift);
    add("random directions, within each form", within.randomTask, within.randomFlips, within.randomShift);
    for (Json& row : exhibit.rows) {
        row.update({{"largest_placebo_shift", erasure.largestPlaceboShift()}, {"texts", erasure.texts}});
    }
    if (!erasure.placeboShifts.empty()) {
        exhibit.table.push_back({"the strongest placebo, within each form", "", "", "",
                                 fmt::format("{:.2f}", erasure.largestPlaceboShift())});
    }
    exhibit.notes = {
        erasure.verdict(),
        fmt::format(
            "LEACE removes {}. A probe fitted on dev has {:.2f}% accuracy before and {:.2f}% after (majority {:.2f}%). "
            "Erasure within forms knows each mention's label, so its scores may rise; read what it moves. It is scored "
            "on {}.",
            counted(erasure.rank, "direction"), erasure.probeBefore.accuracy(), erasure.probeAfter.accuracy(),
            erasure.majority.accuracy(), counted(erasure.texts, "text"))};
    if (!erasure.isComplete()) {
        exhibit.notes.front() +=
            " Take this with care: what erases the feature on train leaves it readable on new mentions.";
    }
    return exhibit;
}

Exhibit erasureChartExhibit(const Erasure& erasure)
{
    const Exhibit table = erasureExhibit(erasure);
    Exhibit exhibit{table.name + "-chart",
                    fmt::format("Erasing {} beside what it is compared with", erasure.feature),
                    {"The bar is the feature's or the mean of the others. A mark is one placebo, or the strongest "
                     "random direction."}};
    const Erasure::Effect& within = erasure.withinForms;
    const double placebo = erasure.placeboShifts.empty() ? 0 : meanOf(erasure.placeboShifts);
    const std::vector<std::string> names{erasure.feature, "Placebos", "Random directions"};
    const std::array means{within.shift, placebo, within.randomShift};
    const std::array largest{within.shift, erasure.largestPlaceboShift(), within.largestRandomShift};
    RowChart chart("Erasure within each form", names, 0, 1.1 * std::ranges::max(largest), "Probability moved (%)", 16,
                   {}, 180);
    for (int row = 0; row < sizeOf(names); ++row) {
        chart.addBox(row, 0, means.at(row));
        exhibit.rows.push_back({{"erased", names[row]}, {"shift", means.at(row)}, {"largest_shift", largest.at(row)}});
    }
    for (const double shift : erasure.placeboShifts) {
        chart.figure.addMark(chart.x(shift), chart.y(1), 0, 2);
    }
    chart.figure.addMark(chart.x(within.largestRandomShift), chart.y(2), 0, 2);
    exhibit.figure = chart.figure;
    return exhibit;
}

} // namespace rfs
