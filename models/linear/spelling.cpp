#include "models/linear/spelling.h"

#include "core/base/random.h"
#include "core/base/text.h"

namespace rfs::linear {
namespace {

/// "Aa_a_Aa_(a)" for "University_of_Texas_(campus)": a run of one kind of character counts once.
std::string shapeOfId(std::string_view id)
{
    std::string shape;
    for (const char c : id) {
        char kind = c;
        if (isDigit(c)) {
            kind = '0';
        } else if (isAsciiLetter(c) || static_cast<unsigned char>(c) >= 0x80) {
            kind = asciiLower(c) == c ? 'a' : 'A';
        }
        if (shape.empty() || shape.back() != kind) {
            shape += kind;
        }
    }
    return shape;
}

} // namespace

std::vector<std::uint64_t> spellingOf(std::string_view id)
{
    const std::size_t bracket = std::min(id.find("_("), id.size());
    const std::string_view name = id.substr(0, std::min(bracket, id.find(",_")));
    const std::vector<std::string_view> words = split(name, '_');
    const std::string_view last = words.empty() ? name : words.back();
    const auto ending = [&](std::size_t length) { return last.substr(last.size() - std::min(length, last.size())); };
    std::string smallWords;
    for (const std::string_view word : words) {
        smallWords += !word.empty() && word.size() <= 3 && word[0] >= 'a' && word[0] <= 'z' ? word : "";
    }
    return {stableHash(shapeOfId(id), 1), stableHash(shapeOfId(last), 2 + 16 * std::min<std::size_t>(words.size(), 4)),
            stableHash(ending(1), 3),     stableHash(ending(3), 4),
            stableHash(last, 5),          stableHash(id.substr(bracket), 6),
            stableHash(smallWords, 7)};
}

} // namespace rfs::linear
