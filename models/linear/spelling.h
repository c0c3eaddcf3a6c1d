#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace rfs::linear {

/// Hashes of what an entity's id looks like: its shape, its last letters, the small words in it. Many ids share each,
/// so they say something of an entity that training never met. Saved runs depend on them, as on every cue.
[[nodiscard]] std::vector<std::uint64_t> spellingOf(std::string_view id);

} // namespace rfs::linear
