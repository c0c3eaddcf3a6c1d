#pragma once

#include "core/language/token.h"
#include "core/storage/encoding.h"

namespace rfs {

/// A Splice puts other text in place of some bytes. Those of one list must not overlap, and insertions at one place
/// keep their order.
struct Splice {
    Span old;
    std::string text;
};

/// Returns this range of a text with the splices made, which must lie within it.
[[nodiscard]] std::string spliced(std::string_view text, Span range, std::vector<Splice> splices);
/// Returns a file's bytes, in its own encoding, with only these different.
[[nodiscard]] std::string spliced(const DecodedText& text, std::vector<Splice> splices);

/// Returns where `part` lies in `whole`, of which it is a view.
[[nodiscard]] inline Span placeOf(std::string_view part, std::string_view whole)
{
    const auto begin = static_cast<int>(part.data() - whole.data());
    return {begin, begin + static_cast<int>(part.size())};
}

} // namespace rfs
