#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What tells stored things apart: checksums, unique ids and times.
namespace rfs {

/// In lower-case hexadecimal.
[[nodiscard]] std::string sha256(std::string_view bytes);
/// A random UUID, without braces.
[[nodiscard]] std::string newUuid();
/// The present moment in ISO 8601, UTC, to the millisecond. Sorts as text.
[[nodiscard]] std::string timestamp();

/// Returns a hash as 16 hexadecimal digits.
[[nodiscard]] std::string hexOf(std::uint64_t hash);
[[nodiscard]] std::optional<std::uint64_t> parseHex(std::string_view digits);

} // namespace rfs
