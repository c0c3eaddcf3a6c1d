#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace rfs {

/// A TextSketch is what it takes to know a text again. A sentence is sketched likewise, without an id.
struct TextSketch {
    std::uint64_t fingerprint = 0;
    std::u16string_view words;
    std::string_view id;
    bool hasOwnId = false; ///< It is false if the id only counts the text's place in its file.
    bool isPresent = true; ///< It is false for an earlier text that was missing already when the corpus was last read.
    std::u16string_view entities; ///< These are the sorted hashes of its entities' names, if they have names.
};

/// TextMatches say for each later text which earlier one it is, or hold -1.
struct TextMatches {
    std::vector<int> sure;   ///< No earlier text occurs twice here. What users attach follows only these.
    std::vector<int> likely; ///< These add the best guesses, for where it is safer to take a text for known.
};

/// Returns the part of an id that names a file, with the "#" after it. It is empty if there is none.
[[nodiscard]] std::string_view fileInId(std::string_view id);

/// Finds the texts of an earlier version of a corpus in a later one. docs/changes.md gives the rules.
[[nodiscard]] TextMatches matchTexts(const std::vector<TextSketch>& before, const std::vector<TextSketch>& after);

} // namespace rfs
