#include "core/learning/bootstrap.h"

#include "core/base/random.h"
#include "core/numeric/statistics.h"

#include <array>
#include <map>

namespace rfs {

Interval Interval::of(std::vector<double> values)
{
    std::sort(values.begin(), values.end());
    return {quantile(values, 0.025), quantile(values, 0.975)};
}

std::vector<std::vector<Scores>> bootstrapByEntry(const std::vector<int>& entries, const std::vector<int>& gold,
                                                  const std::vector<std::vector<int>>& systems, int classes, int draws,
                                                  int seed)
{
    std::map<int, int> numbers;
    std::vector<int> numberOfExample;
    numberOfExample.reserve(entries.size());
    for (const int entry : entries) {
        numberOfExample.push_back(numbers.try_emplace(entry, sizeOf(numbers)).first->second);
    }
    // Most of an entry's examples fall into a few cells of the confusion matrix, and are counted together.
    std::vector<std::vector<std::array<int, 4>>> cells(systems.size());
    std::vector<Scores> blanks(systems.size(), Scores::of(std::vector<std::string>(classes), {}, {}));
    for (int system = 0; system < sizeOf(systems); ++system) {
        // Otherwise a draw that lacks a rare class would reward a system for never answering it.
        blanks[system].averaged = Scores::of(blanks[system].labels, gold, systems[system]).presentClasses();
        std::map<std::array<int, 3>, int> counts;
        for (int i = 0; i < sizeOf(gold); ++i) {
            if (gold[i] >= 0 && systems[system][i] >= 0) {
                ++counts[{numberOfExample[i], gold[i], systems[system][i]}];
            }
        }
        for (const auto& [cell, count] : counts) {
            cells[system].push_back({cell[0], cell[1], cell[2], count});
        }
    }
    Random random(seed);
    std::vector<std::vector<Scores>> result(systems.size());
    for (int draw = 0; draw < draws; ++draw) {
        std::vector<int> times(numbers.size());
        for (int i = 0; i < sizeOf(times); ++i) {
            ++times[random.below(sizeOf(times))];
        }
        for (int system = 0; system < sizeOf(systems); ++system) {
            Scores& scores = result[system].emplace_back(blanks[system]);
            for (const auto& [entry, row, column, count] : cells[system]) {
                scores.confusion[row][column] += times[entry] * count;
            }
        }
    }
    return result;
}

} // namespace rfs
