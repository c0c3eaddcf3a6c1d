#pragma once

#include "core/features/model_input.h"

#include <cstdint>

// A cue is a binary feature of the lexical model, such as "the entity is Aarhus and the word before it is 'in'".
//
// A saved run holds only the cues' keys and weights, and must load in every later release. So what each cue means and
// how it is hashed are part of the file format: never change or renumber a cue. A new kind under a new number is
// safe, because older runs have no weight for it.
namespace rfs::linear {

/// A CueSet says which cues a lexical model reads.
enum class CueSet {
    Plain,
    Spelt,     ///< Also the spelling of the entity's id, and more of the text around it.
    Anonymous, ///< Like Spelt, but blind to which entity it is.
};

/// Replaces `keys` with those of the cues that hold for `input`, each once.
void findCues(const ModelInput& input, CueSet set, std::vector<std::uint64_t>& keys);

/// The key of the cue that always holds.
[[nodiscard]] std::uint64_t constantCue();

/// The key of the cue that holds when `token` is the target, if it is an entity, or else near the target.
[[nodiscard]] std::uint64_t cueOf(const Token& token);

} // namespace rfs::linear
