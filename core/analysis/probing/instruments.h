#pragma once

#include "core/base/progress.h"
#include "core/numeric/matrix.h"

// Fits probes and their controls. It knows no corpus and no model, so that it can be proved on synthetic data.

namespace rfs {

enum class ProbeKind { Linear, Mlp };

/// One thing of a kind for the examples that probes are fitted on, and one for those that they are scored on.
template <typename Value>
struct Halves {
    Value train;
    Value scored;
};

/// What all features of one probing share.
struct ProbeBench {
    Halves<std::vector<int>> entries;
    Halves<std::vector<int>> entities; ///< Numbered from 0.
    ProbeKind kind = ProbeKind::Linear;
    int seed = 1;
};

struct ProbeTask {
    std::string name;
    std::vector<std::string> values;
    Halves<std::vector<int>> labels; ///< Negative for an example without a value.
};

/// Hewitt and Liang (2019): every entity gets one value, drawn from the feature's distribution in train.
[[nodiscard]] ProbeTask controlTaskFor(const ProbeBench& bench, const ProbeTask& task);
/// For each scored example, its entity's commonest value in train: all that a probe can make of the entity alone.
[[nodiscard]] std::vector<int> answersFromEntity(const ProbeBench& bench, const ProbeTask& task);
/// Whether no entity has two values. The feature is then a control task itself.
[[nodiscard]] bool entityDecides(const ProbeBench& bench, const ProbeTask& task);

/// Voita and Titov (2020): the training labels, sent block by block to someone who has the vectors.
struct CodeLength {
    double bits = 0;      ///< Each block coded by a probe that was fitted on those before.
    double priorBits = 0; ///< The same with their label frequencies in the probe's place.
};

/// What takes time to compute of one probe.
struct ProbeAnswers {
    std::vector<int> predicted;
    bool converged = true;
    std::vector<int> control;   ///< Empty without controls.
    std::vector<int> untrained; ///< Empty without an untrained encoder.
    CodeLength code;
};

/// `untrained` may be null, and counts only with controls.
[[nodiscard]] std::vector<ProbeAnswers> fitProbes(const ProbeBench& bench, const std::vector<ProbeTask>& tasks,
                                                  const Halves<Matrix>& vectors, bool withControls,
                                                  const Halves<Matrix>* untrained, const Work& work);

} // namespace rfs
