#include "core/analysis/probing/judgement.h"

#include "core/base/random.h"

#include <fmt/format.h>

namespace rfs {
namespace {

constexpr int kProbeDraws = 500;

/// A system's scores in each draw. All use the same draws, so any two are paired.
struct Draws {
    std::vector<double> accuracy;
    std::vector<double> macroF1;
};

Draws drawsOf(const ProbeSetup& setup, const ProbeTask& task, const std::vector<int>& answers)
{
    Draws draws;
    const auto all = bootstrapByEntry(setup.entries.scored, task.labels.scored, {answers}, sizeOf(task.values),
                                      kProbeDraws, setup.seed);
    for (const Scores& scores : all.front()) {
        draws.accuracy.push_back(scores.accuracy());
        draws.macroF1.push_back(scores.macro().f1);
    }
    return draws;
}

Interval gainOver(std::vector<double> ours, const std::vector<double>& theirs)
{
    std::ranges::transform(ours, theirs, ours.begin(), std::minus());
    return Interval::of(ours);
}

std::vector<int> commonestGuesses(const ProbeTask& task)
{
    std::vector<int> guesses(task.labels.scored.size(), argMax(countClasses(task.labels.scored, sizeOf(task.values))));
    return guesses;
}

std::vector<int> randomGuesses(const ProbeSetup& setup, const ProbeTask& task)
{
    Random random(stableHash(task.name, setup.seed));
    std::vector<int> guesses(task.labels.scored.size());
    std::ranges::generate(guesses, [&] { return random.below(sizeOf(task.values)); });
    return guesses;
}

ScoresWithBaselines grade(const ProbeSetup& setup, const ProbeTask& task, const std::vector<int>& answers,
                          const Draws& draws)
{
    const auto score = [&](const std::vector<int>& given) {
        return Scores::of(task.values, task.labels.scored, given);
    };
    return {score(answers), score(commonestGuesses(task)), score(randomGuesses(setup, task)),
            Interval::of(draws.accuracy), Interval::of(draws.macroF1)};
}

} // namespace

Probe judgeProbe(const ProbeSetup& setup, const ProbeTask& task, const ProbeAnswers& answers)
{
    using Finding = Probe::Finding;
    const Draws own = drawsOf(setup, task, answers.predicted);

    Probe probe{grade(setup, task, answers.predicted, own), task.name, task.labels.scored, answers.predicted,
                answers.converged};
    probe.finding = Finding::Readable;
    // The later a contest comes, the more basic it is, so the last one lost decides.
    const auto contest = [&](const char* name, const std::vector<int>& theirs, const Draws& draws, Finding ifLost) {
        if (const Interval gain = gainOver(own.macroF1, draws.macroF1); gain.low <= 0) {
            probe.finding = ifLost;
            probe.rival = {name, Scores::of(task.values, task.labels.scored, theirs).macro().f1, gain};
        }
    };
    if (!answers.control.empty()) {
        const ProbeTask control = controlTaskFor(setup, task);
        const Draws controlDraws = drawsOf(setup, control, answers.control);
        const std::vector<int> fromEntity = answersFromEntity(setup, task);
        const Draws entityDraws = drawsOf(setup, task, fromEntity);
        Probe::Controls& controls =
            probe.controls.emplace(Probe::Controls{.control = grade(setup, control, answers.control, controlDraws),
                                                   .entityOnly = grade(setup, task, fromEntity, entityDraws),
                                                   .code = answers.code});
        if (!entityDecides(setup, task)) {
            controls.selectivity = probe.scores.accuracy() - controls.control.scores.accuracy();
            controls.selectivityInterval = gainOver(own.accuracy, controlDraws.accuracy);
        }
        probe.finding = Finding::Encoded;
        if (!answers.untrained.empty()) {
            const Draws untrainedDraws = drawsOf(setup, task, answers.untrained);
            controls.untrained = grade(setup, task, answers.untrained, untrainedDraws);
            contest("an untrained encoder", answers.untrained, untrainedDraws, Finding::AsUntrained);
        }
        contest("the entity alone", fromEntity, entityDraws, Finding::AsFromEntity);
    }

    // A blind probe that answers in the values' proportions beats both baselines in macro-F1, but not its own shuffle.
    std::vector<int> shuffled = answers.predicted;
    Random(setup.seed).shuffle(shuffled);
    for (const auto& [name, guesses] : {std::pair("its own answers, shuffled", shuffled),
                                        std::pair("the random baseline", randomGuesses(setup, task)),
                                        std::pair("the majority baseline", commonestGuesses(task))}) {
        contest(name, guesses, drawsOf(setup, task, guesses), Finding::Absent);
    }
    if (probe.majority.accuracy() == 100) {
        probe.finding = Finding::Constant;
    }
    return probe;
}

std::string Probe::verdict() const
{
    const auto against = [&](const Scores& other) {
        return fmt::format("macro-F1 {:.1f} against {:.1f}", scores.macro().f1, other.macro().f1);
    };
    const auto lost = [&] {
        return fmt::format("macro-F1 {:.1f} against {:.1f}, a gain of {:.1f} to {:.1f}", scores.macro().f1,
                           rival->macroF1, rival->gain.low, rival->gain.high);
    };
    const Scores& baseline = majority.macro().f1 > random.macro().f1 ? majority : random;
    switch (finding) {
    case Finding::Constant:
        return fmt::format("{} does not vary among the scored mentions, so there is nothing to probe.", name);
    case Finding::Absent:
        return fmt::format("{} cannot be read off reliably: the probe does not surely beat {} ({}).", name, rival->name,
                           lost());
    case Finding::Readable:
        return fmt::format("{} can be read off better than by guessing ({}).", name, against(baseline));
    case Finding::AsFromEntity:
    case Finding::AsUntrained:
        return fmt::format("{} can be read off, but {} than from {} ({}).", name,
                           rival->gain.high < 0 ? "less well" : "not surely better", rival->name, lost());
    case Finding::Encoded:
        break;
    }
    const bool isUnselective = controls->selectivity && controls->selectivityInterval.low <= 0;
    return fmt::format(
        "{} is encoded: the probe beats {}the entity alone ({}){}.", name,
        controls->untrained ? fmt::format("an untrained encoder ({}) and ", against(controls->untrained->scores)) : "",
        against(controls->entityOnly.scores), isUnselective ? ", though it learns a control task as well" : "");
}

} // namespace rfs
