#include "core/analysis/probing/instruments.h"

#include "core/analysis/probing/perceptron.h"
#include "core/base/random.h"
#include "core/base/thread_team.h"
#include "core/learning/scores.h"

#include <fmt/format.h>

#include <map>

#include <numeric>

namespace rfs {
namespace {

/// Where the blocks end, as shares of the training entries.
constexpr std::array kBlockEnds{0.001, 0.002, 0.004, 0.008, 0.016, 0.032, 0.0625, 0.125, 0.25, 0.5, 1.0};

struct Fitted {
    Matrix probabilities;
    bool converged = true;
};

std::vector<Fitted> fitAndAnswer(const ProbeSetup& setup, const Matrix& vectors,
                                 const std::vector<ProbeTarget>& targets, const Matrix& queries, const Work& work)
{
    std::vector<Fitted> result(targets.size());
    if (setup.kind == ProbeKind::Mlp) {
        ThreadTeam(work.threads).run(sizeOf(targets), [&](int i) {
            work.progress.advance(static_cast<double>(i) / sizeOf(targets));
            result[i] = {Perceptron(vectors, targets[i], setup.seed, work.progress).probabilities(queries)};
        });
    } else {
        std::ranges::transform(fitLogisticRegressions(vectors, targets, work), result.begin(),
                               [&](const LinearClassifier& one) {
                                   return Fitted{one.probabilities(queries), one.converged};
                               });
    }
    return result;
}

std::vector<ProbeTarget> targetsOf(const std::vector<ProbeTask>& tasks)
{
    std::vector<ProbeTarget> targets(tasks.size());
    std::ranges::transform(tasks, targets.begin(), [](const ProbeTask& task) {
        return ProbeTarget{task.labels.train, sizeOf(task.values)};
    });
    return targets;
}

/// The training examples of each block. Paraphrases stay together, or a probe would be paid for remembering them.
std::vector<std::vector<int>> blocksOf(const ProbeSetup& setup)
{
    std::map<int, std::vector<int>> byEntry;
    for (int row = 0; row < sizeOf(setup.entries.train); ++row) {
        byEntry[setup.entries.train[row]].push_back(row);
    }
    std::vector<std::vector<int>> entries(byEntry.size());
    std::ranges::transform(byEntry, entries.begin(), [](const auto& entry) { return entry.second; });
    Random(setup.seed).shuffle(entries);
    std::vector<std::vector<int>> blocks;
    int next = 0;
    for (const double end : kBlockEnds) {
        std::vector<int> block;
        for (; next < std::ceil(end * sizeOf(entries)); ++next) {
            block.insert(block.end(), entries[next].begin(), entries[next].end());
        }
        if (!block.empty()) {
            blocks.push_back(std::move(block));
        }
    }
    return blocks;
}

/// Both codes add one to every value's count, so a value that has not occurred yet costs a finite amount.
std::vector<CodeLength> codeLengths(const ProbeSetup& setup, const std::vector<ProbeTask>& tasks, const Matrix& vectors,
                                    const Work& work)
{
    std::vector<CodeLength> codes(tasks.size());
    std::vector<int> sent;
    const std::vector<std::vector<int>> blocks = blocksOf(setup);
    for (const std::vector<int>& block : blocks) {
        work.progress.begin(
            fmt::format("Description length, block {} of {}", &block - blocks.data() + 1, blocks.size()));
        std::vector<ProbeTarget> targets = targetsOf(tasks);
        for (ProbeTarget& target : targets) {
            target.labels = gather(target.labels, sent);
        }
        const std::vector<Fitted> fits =
            sent.empty() ? std::vector<Fitted>()
                         : fitAndAnswer(setup, gatherRows(vectors, sent), targets, gatherRows(vectors, block), work);
        for (int i = 0; i < sizeOf(tasks); ++i) {
            const std::vector<int> counts = countClasses(targets[i].labels, targets[i].classes);
            const double seen = std::accumulate(counts.begin(), counts.end(), 0.0);
            for (int row = 0; row < sizeOf(block); ++row) {
                if (const int label = tasks[i].labels.train[block[row]]; label >= 0) {
                    const double guess = seen == 0 ? 0 : fits[i].probabilities[row][label];
                    codes[i].bits -= std::log2((seen * guess + 1) / (seen + targets[i].classes));
                    codes[i].priorBits -= std::log2((counts[label] + 1) / (seen + targets[i].classes));
                }
            }
        }
        sent.insert(sent.end(), block.begin(), block.end());
    }
    return codes;
}

} // namespace

ProbeTask controlTaskFor(const ProbeSetup& setup, const ProbeTask& task)
{
    std::vector<int> pool = task.labels.train;
    std::erase_if(pool, [](int label) { return label < 0; });
    const auto relabel = [&](const std::vector<int>& labels, const std::vector<int>& entities) {
        std::vector<int> result(labels.size(), -1);
        for (int row = 0; row < sizeOf(labels) && !pool.empty(); ++row) {
            Random random(Random(stableHash(task.name, setup.seed) + entities[row]).next());
            result[row] = labels[row] < 0 ? -1 : pool[random.below(sizeOf(pool))];
        }
        return result;
    };
    return {task.name,
            task.values,
            {relabel(task.labels.train, setup.entities.train), relabel(task.labels.scored, setup.entities.scored)}};
}

std::vector<int> answersFromEntity(const ProbeSetup& setup, const ProbeTask& task)
{
    std::map<int, std::vector<int>> seen;
    for (int row = 0; row < sizeOf(task.labels.train); ++row) {
        if (task.labels.train[row] >= 0) {
            seen[setup.entities.train[row]].push_back(task.labels.train[row]);
        }
    }
    std::map<int, int> commonest;
    for (const auto& [entity, labels] : seen) {
        commonest[entity] = argMax(countClasses(labels, sizeOf(task.values)));
    }
    const int fallback = argMax(countClasses(task.labels.train, sizeOf(task.values)));
    std::vector<int> answers(setup.entities.scored.size());
    std::ranges::transform(setup.entities.scored, answers.begin(),
                           [&](int entity) { return commonest.try_emplace(entity, fallback).first->second; });
    return answers;
}

bool entityDecides(const ProbeSetup& setup, const ProbeTask& task)
{
    std::map<int, int> valueOf;
    for (const auto half : {&TrainAndScored<std::vector<int>>::train, &TrainAndScored<std::vector<int>>::scored}) {
        for (int row = 0; row < sizeOf(task.labels.*half); ++row) {
            const int label = (task.labels.*half)[row];
            if (label >= 0 && valueOf.try_emplace((setup.entities.*half)[row], label).first->second != label) {
                return false;
            }
        }
    }
    return true;
}

std::vector<ProbeAnswers> fitProbes(const ProbeSetup& setup, const std::vector<ProbeTask>& tasks,
                                    const TrainAndScored<Matrix>& vectors, bool withControls,
                                    const TrainAndScored<Matrix>* untrained, const Work& work)
{
    std::vector<ProbeAnswers> answers(tasks.size());
    const auto fill = [&](const char* stage, std::vector<int> ProbeAnswers::*field, const std::vector<ProbeTask>& asked,
                          const TrainAndScored<Matrix>& on) {
        work.progress.begin(stage);
        const std::vector<Fitted> fits = fitAndAnswer(setup, on.train, targetsOf(asked), on.scored, work);
        for (int i = 0; i < sizeOf(fits); ++i) {
            answers[i].*field = argMaxOfRows(fits[i].probabilities);
            answers[i].converged = answers[i].converged && fits[i].converged;
        }
    };
    fill("Fitting probes", &ProbeAnswers::predicted, tasks, vectors);
    if (!withControls) {
        return answers;
    }
    std::vector<ProbeTask> controls(tasks.size());
    std::ranges::transform(tasks, controls.begin(), std::bind_front(controlTaskFor, std::cref(setup)));
    fill("Fitting the control tasks", &ProbeAnswers::control, controls, vectors);
    if (untrained != nullptr) {
        fill("Probing the untrained encoder", &ProbeAnswers::untrained, tasks, *untrained);
    }
    const std::vector<CodeLength> codes = codeLengths(setup, tasks, vectors.train, work);
    for (int i = 0; i < sizeOf(codes); ++i) {
        answers[i].code = codes[i];
    }
    return answers;
}

} // namespace rfs
