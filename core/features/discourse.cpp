#include "core/features/discourse.h"

#include "core/base/containers.h"

#include <array>

namespace rfs {
namespace {

bool isOld(const ModelInput& input)
{
    return antecedentOf(input).has_value();
}

bool isSubject(const ModelInput& input)
{
    return input.target().role == SyntacticRole::Subject;
}

/// 0 for a first mention, 1 in the antecedent's sentence, 2 in the next, and so on up to `last`.
int distanceClass(const ModelInput& mention, int last)
{
    const ModelInput input = mention.whole();
    const auto antecedent = antecedentOf(input);
    return antecedent ? std::min(last, 1 + input.tokenOf(input.slot).sentence - input.tokenOf(*antecedent).sentence)
                      : 0;
}

int sentenceStatus(const ModelInput& input)
{
    constexpr std::array byDistance{0, 2, 1};
    return byDistance[distanceClass(input, 2)];
}

int interveningReferent(const ModelInput& input)
{
    const auto antecedent = antecedentOf(input);
    if (!antecedent) {
        return 0;
    }
    return *antecedent == input.whole().slot - 1 ? 1 : 2;
}

int globalProminence(const ModelInput& mention)
{
    const ModelInput input = mention.whole();
    std::vector<int> counts(input.context->places.size() + 1);
    for (int slot = 0; slot < sizeOf(input.context->places); ++slot) {
        counts[input.context->places[slot].chain] += input.hides(slot) ? 0 : 1;
    }
    return counts[argMax(counts)] > counts[input.target().chain] ? 1 : 0;
}

int metaProminence(const ModelInput& input)
{
    constexpr std::array bounds{50, 150, 290};
    return static_cast<int>(std::upper_bound(bounds.begin(), bounds.end(), input.target().corpusFrequency) -
                            bounds.begin());
}

} // namespace

std::optional<int> antecedentOf(const ModelInput& input)
{
    const ModelInput whole = input.whole();
    for (int slot = whole.slot - 1; slot >= 0; --slot) {
        if (whole.context->places[slot].chain == whole.target().chain) {
            return slot;
        }
    }
    return std::nullopt;
}

std::vector<Feature> discourseFeatures()
{
    return {
        {"DisStat",
         "Whether the entity is new to the text or was mentioned before.",
         {"new", "old"},
         [](const ModelInput& input) { return isOld(input) ? 1 : 0; }},
        {"SenStat",
         "Whether a repeated entity is new to its sentence or already occurs in it.",
         {"first mention", "sentence-new", "sentence-old"},
         sentenceStatus},
        {"Syn",
         "Whether the mention is a subject (or a possessor) or not; where the corpus has no syntax, as guessed from "
         "the words.",
         {"subject", "object"},
         [](const ModelInput& input) { return isSubject(input) ? 0 : 1; }},
        {"DistAnt",
         "How many sentences back the entity was last mentioned.",
         {"first mention", "same sentence", "one away", "more"},
         [](const ModelInput& input) { return distanceClass(input, 3); }},
        {"IntRef",
         "Whether the mention just before this one refers to the same entity or to another.",
         {"first mention", "same entity", "another entity"},
         interveningReferent},
        {"LocPro",
         "Locally prominent if the entity is old or the mention is a subject.",
         {"prominent", "not prominent"},
         [](const ModelInput& input) { return isOld(input) || isSubject(input) ? 0 : 1; }},
        {"GloPro",
         "Globally prominent if no entity is mentioned more often in the text.",
         {"prominent", "not prominent"},
         globalProminence},
        {"MetaPro",
         "How often the entity is mentioned in the whole corpus.",
         {"[0,50)", "[50,150)", "[150,290)", "290 and up"},
         metaProminence},
        {"LocProStrict",
         "Locally prominent only if the entity is old and the mention is a subject.",
         {"prominent", "not prominent"},
         [](const ModelInput& input) { return isOld(input) && isSubject(input) ? 0 : 1; },
         false},
    };
}

} // namespace rfs
