#pragma once

#include <string>
#include <vector>

namespace rfs {

/// One code point, with as much of its Unicode category as a tokeniser needs.
struct Character {
    enum class Kind { Word, Space, Punctuation, Symbol, Control };

    std::string_view bytes;
    char32_t code = 0;
    Kind kind = Kind::Word;
};

[[nodiscard]] std::vector<Character> charactersOf(std::string_view text);
/// Normal form D without its non-spacing marks.
[[nodiscard]] std::string withoutAccents(std::string_view text);

} // namespace rfs
