#pragma once

#include "core/language/token.h"

#include <optional>
#include <string_view>

// Finds values in JSON that is known to be well-formed, so that they can be replaced in place.
namespace rfs {

/// The value of the last member of the object with this key, which the parser takes too.
[[nodiscard]] std::optional<Span> memberOf(std::string_view json, Span object, std::string_view key);
/// An array's elements, or an object's keys and values in turn.
[[nodiscard]] std::vector<Span> itemsOf(std::string_view json, Span container);

} // namespace rfs
