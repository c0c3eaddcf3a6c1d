#include "core/analysis/variation.h"

#include "core/base/random.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <numeric>

namespace rfs {
namespace {

double divergenceOfHalves(const std::vector<double>& counts, Random& random)
{
    constexpr int draws = 50;
    std::vector<int> people;
    for (int label = 0; label < sizeOf(counts); ++label) {
        people.insert(people.end(), static_cast<std::size_t>(counts[label]), label);
    }
    double sum = 0;
    for (int draw = 0; draw < draws; ++draw) {
        random.shuffle(people);
        std::array halves{std::vector<double>(counts.size()), std::vector<double>(counts.size())};
        for (int person = 0; person < sizeOf(people); ++person) {
            ++halves[person % 2][people[person]];
        }
        sum += jensenShannon(halves[0], halves[1]);
    }
    return sum / draws;
}

} // namespace

double jensenShannon(std::span<const double> a, std::span<const double> b)
{
    const double sumOfA = std::accumulate(a.begin(), a.end(), 0.0);
    const double sumOfB = std::accumulate(b.begin(), b.end(), 0.0);
    double divergence = 0;
    for (int i = 0; i < sizeOf(a); ++i) {
        const double mean = (a[i] / sumOfA + b[i] / sumOfB) / 2;
        for (const double share : {a[i] / sumOfA, b[i] / sumOfB}) {
            divergence += share > 0 ? share * std::log2(share / mean) / 2 : 0;
        }
    }
    return divergence;
}

std::vector<double> answersFor(const Mention& mention, const Task& task)
{
    std::vector<double> counts(mention.answers.empty() ? 0 : task.ways());
    for (int form = 0; form < sizeOf(mention.answers); ++form) {
        counts[task.classOf(form)] += mention.answers[form];
    }
    return counts;
}

std::string Variation::summary() const
{
    return fmt::format("On {} ({}), {}two people agree {:.1f}% of the time. The Jensen-Shannon divergence is {:.3f} "
                       "between random halves of them, and {:.3f} from their overall distribution.",
                       counted(slotCount, "slot"), scope,
                       divergence ? fmt::format("the run diverges from the people by {:.3f} bits; ", *divergence) : "",
                       agreement, halves, overall);
}

std::optional<Variation> measureVariation(const LabelledCorpus& data, const Run* run, int seed)
{
    const Task& task = run != nullptr ? run->task : data.corpus().scheme.tasks.front();
    const LabelledCorpus heldOut = run != nullptr ? run->heldOut(data) : data;
    const std::string_view split =
        run == nullptr || run->info.transfer ? "" : reportedSplit(heldOut, run->info.request.selection);
    Variation result{split.empty() ? "all splits" : std::string(split)};
    std::vector<std::vector<double>> asked;
    std::vector<double> overall(task.ways());
    double divergence = 0;
    Random random(seed);
    for (const int mention : heldOut.mentions(Selection::All, split)) {
        const std::vector<double> counts = answersFor(data.corpus().mentions[mention], task);
        const double people = std::accumulate(counts.begin(), counts.end(), 0.0);
        if (people < 2 || (run != nullptr && run->predicted[mention] == kNoLabel)) {
            continue;
        }
        for (int label = 0; label < task.ways(); ++label) {
            result.agreement += 100 * counts[label] * (counts[label] - 1) / (people * (people - 1));
            overall[label] += counts[label];
        }
        result.answers += static_cast<int>(people);
        result.halves += divergenceOfHalves(counts, random);
        if (run != nullptr) {
            divergence += jensenShannon(counts, std::vector<double>(run->probabilities.row(mention).begin(),
                                                                    run->probabilities.row(mention).end()));
        }
        asked.push_back(counts);
    }
    if (asked.empty()) {
        return std::nullopt;
    }
    for (const std::vector<double>& counts : asked) {
        result.overall += jensenShannon(counts, overall);
    }
    result.slotCount = sizeOf(asked);
    for (double* sum : {&result.agreement, &result.halves, &result.overall, &divergence}) {
        *sum /= result.slotCount;
    }
    result.divergence = run != nullptr ? std::optional(divergence) : std::nullopt;
    return result;
}

} // namespace rfs
