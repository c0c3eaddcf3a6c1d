#include "core/corpus/alignment.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <cstdlib>

namespace rfs {
namespace {

/// How far, in characters, agreement with the neighbours counts.
constexpr int kContextReach = 30;
/// Occurrences that are kept for each expression, the best first; bounds the work on very long texts.
constexpr int kMaxOccurrences = 8;

/// A text without what tokenising changes: no spaces, no capitals, one kind of double quote.
struct Squeezed {
    std::string key;
    std::vector<Span> source; ///< For each byte of the key, the bytes that it came from.

    explicit Squeezed(std::string_view text) : key(text.size(), ' '), source(text.size())
    {
        int kept = 0;
        for (int at = 0; at < sizeOf(text);) {
            const char c = text[at];
            const char next = at + 1 < sizeOf(text) ? text[at + 1] : ' ';
            const bool quotePair = c == next && (c == '`' || c == '\'');
            const bool hardSpace = c == '\xC2' && next == '\xA0';
            const int length = quotePair || hardSpace ? 2 : 1;
            key[kept] = quotePair ? '"' : asciiLower(c);
            source[kept] = {at, at + length};
            kept += hardSpace || isSpace(c) ? 0 : 1;
            at += length;
        }
        key.resize(kept);
        source.resize(kept);
    }

    /// The first position of the key that comes from `offset` or later.
    [[nodiscard]] int positionOf(int offset) const
    {
        const auto before = [](const Span& span, int value) { return span.begin < value; };
        return static_cast<int>(std::lower_bound(source.begin(), source.end(), offset, before) - source.begin());
    }
};

struct Occurrence {
    int expression = 0;
    Span span; ///< In the squeezed text.
    double score = 0;
};

bool isWordByte(char c)
{
    return isAsciiLetter(c) || isDigit(c);
}

/// How many characters agree, walking from the two positions in the direction of `step`.
/// Reaching the end of both texts at once is full agreement.
int agreement(const std::string& a, int i, const std::string& b, int j, int step)
{
    for (int count = 0; count < kContextReach; ++count, i += step, j += step) {
        const bool aEnded = i < 0 || i >= sizeOf(a);
        const bool bEnded = j < 0 || j >= sizeOf(b);
        if (aEnded || bEnded || a[i] != b[j]) {
            return aEnded && bEnded ? kContextReach : count;
        }
    }
    return kContextReach;
}

std::vector<Occurrence> findOccurrences(int expression, Span wanted, const Squeezed& filled, const Squeezed& surface,
                                        std::string_view text)
{
    std::vector<Occurrence> found;
    const std::string_view needle = std::string_view(filled.key).substr(wanted.begin, wanted.end - wanted.begin);
    if (needle.empty()) {
        return found;
    }
    for (auto at = surface.key.find(needle); at != std::string::npos; at = surface.key.find(needle, at + 1)) {
        const Span span{static_cast<int>(at), static_cast<int>(at + needle.size())};
        const int begin = surface.source[span.begin].begin;
        const int end = surface.source[span.end - 1].end;
        const int left = agreement(filled.key, wanted.begin - 1, surface.key, span.begin - 1, -1);
        const int right = agreement(filled.key, wanted.end, surface.key, span.end, 1);
        const bool cutsLeft = begin > 0 && isWordByte(text[begin - 1]) && isWordByte(text[begin]);
        const bool cutsRight = end < sizeOf(text) && isWordByte(text[end - 1]) && isWordByte(text[end]);
        // "it" inside "city" is no mention, but "1500" in "1500m" is, and there the template agrees.
        if ((cutsLeft || cutsRight) && needle.size() < 5 && left + right < 8) {
            continue;
        }
        const double drift = std::abs(static_cast<double>(span.begin) / sizeOf(surface.key) -
                                      static_cast<double>(wanted.begin) / sizeOf(filled.key));
        const double penalty = (cutsLeft ? 6 : 0) + (cutsRight ? 6 : 0) + drift;
        found.push_back({expression, span, 20 + left + right - penalty});
    }
    std::stable_sort(found.begin(), found.end(), [](const auto& a, const auto& b) { return a.score > b.score; });
    found.resize(std::min(sizeOf(found), kMaxOccurrences));
    return found;
}

/// The best-scoring chain that advances through both the template and the text.
std::vector<Occurrence> bestChain(const std::vector<Occurrence>& all)
{
    std::vector<double> total(all.size());
    std::vector<int> previous(all.size(), -1);
    for (int i = 0; i < sizeOf(all); ++i) {
        total[i] = all[i].score;
        for (int j = std::max(0, i - 32 * kMaxOccurrences); j < i; ++j) {
            if (all[j].expression < all[i].expression && all[j].span.end <= all[i].span.begin &&
                total[j] + all[i].score > total[i]) {
                total[i] = total[j] + all[i].score;
                previous[i] = j;
            }
        }
    }
    std::vector<Occurrence> chain;
    for (int i = all.empty() ? -1 : argMax(total); i >= 0; i = previous[i]) {
        chain.push_back(all[i]);
    }
    return chain;
}

} // namespace

std::vector<std::optional<Span>> alignExpressions(const FilledText& filled, std::string_view text)
{
    const Squeezed source(filled.text);
    const Squeezed surface(text);
    const bool identical = source.key == surface.key;
    std::vector<Occurrence> all;
    for (int i = 0; i < sizeOf(filled.spans); ++i) {
        const Span wanted{source.positionOf(filled.spans[i].begin), source.positionOf(filled.spans[i].end)};
        if (!identical) {
            const auto found = findOccurrences(i, wanted, source, surface, text);
            all.insert(all.end(), found.begin(), found.end());
        } else if (wanted.end > wanted.begin) {
            all.push_back({i, wanted, 1});
        }
    }

    std::vector<std::optional<Span>> spans(filled.spans.size());
    std::vector<bool> taken(surface.key.size());
    const auto place = [&](const Occurrence& occurrence) {
        const auto first = taken.begin() + occurrence.span.begin;
        const auto last = taken.begin() + occurrence.span.end;
        if (!spans[occurrence.expression] && std::find(first, last, true) == last) {
            std::fill(first, last, true);
            spans[occurrence.expression] =
                Span{surface.source[occurrence.span.begin].begin, surface.source[occurrence.span.end - 1].end};
        }
    };
    if (!identical) {
        const auto chain = bestChain(all);
        std::for_each(chain.begin(), chain.end(), place);
    }
    // What the chain left out may stand elsewhere, since some templates reorder their text.
    std::for_each(all.begin(), all.end(), place);
    return spans;
}

std::vector<std::optional<Span>> alignWords(const std::vector<std::string_view>& words, std::string_view text)
{
    const Squeezed surface(text);
    const int length = sizeOf(surface.key);
    std::vector<std::string> keys(words.size());
    std::ranges::transform(words, keys.begin(), [](std::string_view word) { return Squeezed(word).key; });
    const auto isEdge = [&](int at) {
        return at == 0 || at == length || surface.source[at - 1].end < surface.source[at].begin ||
               !isWordByte(surface.key[at - 1]) || !isWordByte(surface.key[at]);
    };
    // This is how many bytes can be found of the words from one on, in the text from a position on.
    std::vector<std::vector<int>> found(words.size() + 1, std::vector<int>(length + 1));
    const auto ifTaken = [&](int word, int at) {
        const int size = sizeOf(keys[word]);
        const bool fits = size > 0 && surface.key.compare(at, size, keys[word]) == 0 && isEdge(at) && isEdge(at + size);
        return fits ? size + found[word + 1][at + size] : -1;
    };
    for (int word = sizeOf(words) - 1; word >= 0; --word) {
        for (int at = length - 1; at >= 0; --at) {
            found[word][at] = std::max({ifTaken(word, at), found[word + 1][at], found[word][at + 1]});
        }
    }
    std::vector<std::optional<Span>> spans(words.size());
    for (int word = 0, at = 0; word < sizeOf(words) && at < length;) {
        if (found[word][at] == ifTaken(word, at)) {
            const int begin = surface.source[at].begin;
            at += sizeOf(keys[word]);
            spans[word++] = Span{begin, surface.source[at - 1].end};
        } else {
            ++(found[word][at] == found[word + 1][at] ? word : at);
        }
    }
    return spans;
}

} // namespace rfs
