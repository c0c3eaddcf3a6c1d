#include "core/corpus/history/fingerprint.h"

#include "core/base/random.h"
#include "core/base/text.h"

namespace rfs {
namespace {

template <typename Take>
void forEachPlainWord(std::string_view text, const Take& take)
{
    const auto byteAt = [&](int at) { return at < sizeOf(text) ? static_cast<unsigned char>(text[at]) : 0U; };
    const auto isTrailing = [&](int at) { return (byteAt(at) & 0xC0U) == 0x80; };
    const auto joins = [&](int at) {
        const auto c = static_cast<char>(byteAt(at));
        return isAsciiLetter(c) || isDigit(c) || (byteAt(at) > 0xC2 && byteAt(at) < 0xE0);
    };
    for (int at = 0; at < sizeOf(text);) {
        const int begin = at;
        const bool isRun = joins(at);
        do {
            ++at;
        } while (isTrailing(at) || (isRun && joins(at)));
        if (const std::string_view word = text.substr(begin, at - begin); !isSpace(word.front()) && word != "\u00A0") {
            take(word, begin);
        }
    }
}

} // namespace

std::vector<Span> plainWordsOf(std::string_view text)
{
    std::vector<Span> words;
    forEachPlainWord(text, [&](std::string_view word, int begin) { words.push_back({begin, begin + sizeOf(word)}); });
    return words;
}

WordHashes hashesOfWords(std::string_view text)
{
    WordHashes hashes;
    forEachPlainWord(text,
                     [&](std::string_view word, int /*begin*/) { hashes += static_cast<char16_t>(stableHash(word)); });
    return hashes;
}

std::uint64_t fingerprintOf(std::string_view text)
{
    std::uint64_t hash = 0;
    forEachPlainWord(text, [&](std::string_view word, int /*begin*/) { hash = stableHash(word, hash); });
    return hash;
}

} // namespace rfs
