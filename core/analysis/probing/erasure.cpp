#include "core/analysis/probing/erasure.h"

#include "core/analysis/probing/eraser.h"
#include "core/analysis/probing/logistic_regression.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace rfs {
namespace {

constexpr int kExamplesPerDimension = 2;
constexpr double kLeastShift = 0.1;       ///< In points. Below it, nothing that matters has moved.
constexpr double kLeadOverPlacebos = 1.2; ///< A placebo beats all others now and then, but hardly by so much.

/// An eraser and the rows of test that it is for.
struct PartEraser {
    Eraser eraser;
    std::vector<int> rows;
    std::vector<int> trainRows; ///< An eraser within a form was fitted on these.
};

std::vector<int> rowsWhere(const std::vector<int>& values, const std::function<bool(int)>& passes)
{
    std::vector<int> rows;
    for (int row = 0; row < sizeOf(values); ++row) {
        if (passes(values[row])) {
            rows.push_back(row);
        }
    }
    return rows;
}

Erasure::Effect effectOf(const ErasureProblem& problem, const Matrix& before, const std::vector<PartEraser>& parts)
{
    Matrix vectors = problem.test.vectors;
    for (const PartEraser& part : parts) {
        const Matrix erased = part.eraser.apply(gatherRows(vectors, part.rows));
        for (int i = 0; i < erased.rows(); ++i) {
            std::ranges::copy(erased.row(i), vectors[part.rows[i]]);
        }
    }
    const Matrix after = problem.readout(vectors);
    Erasure::Effect effect{.predicted = argMaxOfRows(after)};
    effect.task = Scores::of(problem.classes, problem.test.gold, effect.predicted);
    for (int row = 0; row < after.rows(); ++row) {
        if (effect.predicted[row] != argMax(before.row(row))) {
            effect.flipped.push_back(row);
        }
        for (int c = 0; c < after.columns(); ++c) {
            effect.shift += 50.0 * std::abs(after[row][c] - before[row][c]) / after.rows();
        }
    }
    return effect;
}

Erasure::Effect effectBesideRandom(const ErasureProblem& problem, const Matrix& before,
                                   const std::vector<PartEraser>& parts, Progress& progress)
{
    Erasure::Effect effect = effectOf(problem, before, parts);
    std::vector<int> allGold;
    std::vector<int> allPredicted;
    Random random(problem.seed);
    for (int draw = 0; draw < Erasure::kRandomDraws; ++draw) {
        progress.advance(static_cast<double>(draw) / Erasure::kRandomDraws);
        std::vector<PartEraser> blind = parts;
        for (PartEraser& part : blind) {
            part.eraser = part.eraser.randomOfSameRank(random);
        }
        const Erasure::Effect one = effectOf(problem, before, blind);
        allGold.insert(allGold.end(), problem.test.gold.begin(), problem.test.gold.end());
        allPredicted.insert(allPredicted.end(), one.predicted.begin(), one.predicted.end());
        effect.randomFlips += static_cast<double>(one.flipped.size()) / Erasure::kRandomDraws;
        effect.randomShift += one.shift / Erasure::kRandomDraws;
        effect.largestRandomShift = std::max(effect.largestRandomShift, one.shift);
    }
    effect.randomTask = Scores::of(problem.classes, allGold, allPredicted);
    return effect;
}

/// A placebo deals out the feature's values by a hash of a neighbouring word or of the entity. Unlike a random
/// direction, it follows something that the model has learnt to tell apart, so erasing it moves more.
std::vector<double> shiftsOfPlacebos(const ErasureProblem& problem, const Matrix& before,
                                     const std::vector<PartEraser>& parts, Progress& progress)
{
    std::vector<Matrix> vectors(parts.size());
    std::ranges::transform(parts, vectors.begin(),
                           [&](const PartEraser& part) { return gatherRows(problem.train.vectors, part.trainRows); });
    std::vector<double> shifts;
    Random salts(problem.seed);
    for (int draw = 0; draw < Erasure::kPlacebos && !problem.placeboKeys.empty(); ++draw) {
        progress.advance(static_cast<double>(draw) / Erasure::kPlacebos);
        const std::uint64_t salt = salts.next();
        std::vector<PartEraser> placebos = parts;
        for (int at = 0; at < sizeOf(parts); ++at) {
            std::vector<int> values = gather(problem.train.values, parts[at].trainRows);
            std::vector<int> pool = values;
            std::ranges::sort(pool);
            std::ranges::transform(parts[at].trainRows, values.begin(), [&](int row) {
                return pool[Random(problem.placeboKeys[row].at(draw % 3) ^ salt).below(sizeOf(pool))];
            });
            placebos[at].eraser = parts[at].eraser.forOtherLabels(vectors[at], values, sizeOf(problem.values));
        }
        shifts.push_back(effectOf(problem, before, placebos).shift);
    }
    return shifts;
}

/// A unit that fires a few times in train and never in dev holds a faint trace of what was erased, and nothing else.
/// Standardising would blow that up to full size.
Scores probeFromDev(const ErasureProblem& problem, const Matrix& dev, const Matrix& test, const Work& work)
{
    const auto probes =
        fitLogisticRegressions(dev, {{problem.dev.values, sizeOf(problem.values)}}, work, Scaling::Common);
    return Scores::of(problem.values, problem.test.values, argMaxOfRows(probes.front().probabilities(test)));
}

/// Whether the answers agree with the truth by four standard errors more than they would if shuffled.
bool beatsChance(const Scores& scores)
{
    const double total = scores.total();
    double chance = 0;
    double skew = 0;
    for (int value = 0; value < sizeOf(scores.labels); ++value) {
        const double gold = scores.goldCount(value) / total;
        const double given = scores.predictedCount(value) / total;
        chance += gold * given;
        skew += gold * given * (gold + given);
    }
    return scores.accuracy() / 100 - chance > 4 * std::sqrt(std::max(1e-12, chance + chance * chance - skew) / total);
}

} // namespace

double Erasure::largestPlaceboShift() const
{
    return placeboShifts.empty() ? 0 : std::ranges::max(placeboShifts);
}

Erasure::Finding Erasure::finding() const
{
    if (texts < kFewestTexts) {
        return Finding::TooFewTexts;
    }
    if (!beatsChance(probeBefore)) {
        return Finding::Unreadable;
    }
    if (rankWithinForms == 0) {
        return Finding::Untestable;
    }
    const Effect& within = withinForms;
    if (within.shift > std::max({within.largestRandomShift, 2 * within.randomShift, kLeastShift,
                                 kLeadOverPlacebos * largestPlaceboShift()})) {
        return Finding::Used;
    }
    return within.shift > std::max({kLeastShift, largestPlaceboShift(),
                                    std::min(within.largestRandomShift, 1.5 * within.randomShift)})
               ? Finding::Inconclusive
               : Finding::NoEvidence;
}

bool Erasure::isComplete() const
{
    return probeAfter.accuracy() - majority.accuracy() <=
           std::max(1.0, (probeBefore.accuracy() - majority.accuracy()) / 4);
}

std::string Erasure::verdict() const
{
    std::vector<std::string> tested = taskBefore.labels;
    std::erase_if(tested, [&](const std::string& label) { return contains(skippedClasses, label); });
    const std::string figures = fmt::format(
        "erasing it within {} moves {:.1f}% of the probability, against at most {:.1f}% for random directions{}",
        skippedClasses.empty() ? "each labelled form"
                               : "the labelled forms that are common enough (" + joined(tested, ", ") + ")",
        withinForms.shift, withinForms.largestRandomShift,
        placeboShifts.empty() ? "" : fmt::format(" and {:.1f}% for placebos", largestPlaceboShift()));
    switch (finding()) {
    case Finding::TooFewTexts:
        return fmt::format("There is no verdict on {} from {}. It takes {}.", feature, counted(texts, "text"),
                           kFewestTexts);
    case Finding::Unreadable:
        return fmt::format("A probe cannot read {} off R in the first place, so erasure says nothing of its use.",
                           feature);
    case Finding::Untestable:
        return fmt::format(
            "The use of {} cannot be tested: it varies within no form that has enough training mentions.", feature);
    case Finding::Inconclusive:
        return fmt::format("It is unclear whether the model uses {}: {}.", feature, figures);
    case Finding::Used:
        return fmt::format("The model uses {}, or a stand-in that goes with it within a form: {}. Only an intervention "
                           "can tell which.",
                           feature, figures);
    case Finding::NoEvidence:
        break;
    }
    const bool plainHarms = plain.task.macro().f1 < plain.randomTask.macro().f1 - 1;
    return fmt::format("There is no evidence that the model uses {}: {}{}.", feature, figures,
                       plainHarms ? ", so the harm of plain erasure may only mean that it goes with the label" : "");
}

Erasure measureErasure(const ErasureProblem& problem, const Work& work)
{
    const int values = sizeOf(problem.values);
    const Matrix before = problem.readout(problem.test.vectors);
    work.progress.begin("Erasing " + problem.feature);
    const Eraser eraser(problem.train.vectors, problem.train.values, values);
    Erasure result{problem.feature, eraser.rank(),
                   largestCovariance(eraser.apply(problem.train.vectors), problem.train.values, values)};
    result.predictedBefore = argMaxOfRows(before);
    result.taskBefore = Scores::of(problem.classes, problem.test.gold, result.predictedBefore);
    result.plain = effectBesideRandom(
        problem, before, {{eraser, rowsWhere(problem.test.gold, [](int) { return true; })}}, work.progress);

    work.progress.begin("Erasing it within each labelled form");
    std::vector<PartEraser> parts;
    for (int label = 0; label < sizeOf(problem.classes); ++label) {
        const auto isOfClass = [label](int gold) { return gold == label; };
        std::vector<int> rows = rowsWhere(problem.train.gold, isOfClass);
        std::erase_if(rows, [&](int row) { return problem.train.values[row] < 0; });
        if (sizeOf(rows) < kExamplesPerDimension * problem.train.vectors.columns()) {
            result.skippedClasses.push_back(problem.classes[label]);
        } else {
            parts.push_back(
                {Eraser(gatherRows(problem.train.vectors, rows), gather(problem.train.values, rows), values),
                 rowsWhere(problem.test.gold, isOfClass), rows});
            result.rankWithinForms = std::max(result.rankWithinForms, parts.back().eraser.rank());
        }
    }
    result.withinForms = effectBesideRandom(problem, before, parts, work.progress);
    work.progress.begin("Erasing placebos");
    result.placeboShifts = shiftsOfPlacebos(problem, before, parts, work.progress);
    result.texts = problem.texts;

    work.progress.begin("Fitting fresh probes");
    result.probeBefore = probeFromDev(problem, problem.dev.vectors, problem.test.vectors, work);
    result.probeAfter =
        probeFromDev(problem, eraser.apply(problem.dev.vectors), eraser.apply(problem.test.vectors), work);
    result.majority = result.probeBefore.always(argMax(countClasses(problem.test.values, values)));
    return result;
}

} // namespace rfs
