#include "core/corpus/history/word_alignment.h"

#include "core/base/random.h"
#include "core/corpus/history/forced_pairs.h"
#include "core/corpus/history/text_matching.h"

#include <unordered_map>

namespace rfs {
namespace {

std::uint64_t hashOfStretch(std::u16string_view words)
{
    return stableHash({reinterpret_cast<const char*>(words.data()), 2 * words.size()});
}

std::vector<TextSketch> sketchSentences(std::u16string_view words)
{
    static const WordHashes stops = hashesOfWords(". ! ? 。 ！ ？ ؟ ।");
    std::vector<TextSketch> sentences;
    while (!words.empty()) {
        const std::u16string_view sentence =
            words.substr(0, words.find_first_not_of(stops, words.find_first_of(stops)));
        sentences.push_back({hashOfStretch(sentence), sentence});
        words.remove_prefix(sentence.size());
    }
    return sentences;
}

/// Returns whether this sentence also begins or ends a longer one.
bool hasRunTogether(const std::vector<TextSketch>& sentences, int own)
{
    const std::u16string_view words = sentences[own].words;
    return std::ranges::any_of(sentences, [&](const TextSketch& other) {
        return other.words.size() > words.size() && (other.words.ends_with(words) || other.words.starts_with(words));
    });
}

/// A stretch of so many words is known again without its sentence, if each version has it once.
constexpr int kStretchWords = 9;

/// Returns where each stretch begins, or -1 for one that recurs.
std::unordered_map<std::u16string_view, int> stretchesOf(std::u16string_view words)
{
    std::unordered_map<std::u16string_view, int> stretches;
    for (int at = 0; at + kStretchWords <= sizeOf(words); ++at) {
        if (const auto [stretch, isNew] = stretches.emplace(words.substr(at, kStretchWords), at); !isNew) {
            stretch->second = -1;
        }
    }
    return stretches;
}

/// Follows the words of sentences that were split or joined, or are too long to align. `isOpen` marks those words.
void followStretches(std::u16string_view before, std::u16string_view after, const std::vector<bool>& isOpen,
                     std::vector<int>& places)
{
    std::vector<bool> isTaken(after.size());
    for (const int place : places) {
        if (place >= 0) {
            isTaken[place] = true;
        }
    }
    const auto earlier = stretchesOf(before);
    const auto later = stretchesOf(after);
    for (int at = kStretchWords / 2; at + kStretchWords / 2 < sizeOf(before); ++at) {
        const std::u16string_view stretch = before.substr(at - kStretchWords / 2, kStretchWords);
        const auto found = later.find(stretch);
        if (isOpen[at] && places[at] < 0 && earlier.at(stretch) >= 0 && found != later.end() && found->second >= 0 &&
            !isTaken[found->second + kStretchWords / 2]) {
            places[at] = found->second + kStretchWords / 2;
        }
    }
}

} // namespace

WordAlignment::WordAlignment(std::u16string_view before, std::u16string_view after)
    : m_places(before.size(), -1), m_opensSentence(before.size() + 1)
{
    const std::vector<TextSketch> earlier = sketchSentences(before);
    const std::vector<TextSketch> later = sketchSentences(after);
    const std::vector<int> sources = matchTexts(earlier, later).sure;
    for (int now = 0; now < sizeOf(later); ++now) {
        // A sentence that seems to have moved may be a copy, whose original has run together with another sentence.
        const auto follows = [&](int at) {
            return at > 0 && at < sizeOf(later) && sources[at - 1] >= 0 && sources[at - 1] + 1 == sources[at];
        };
        if (sources[now] < 0 ||
            (!follows(now) && !follows(now + 1) && later[now].fingerprint == earlier[sources[now]].fingerprint &&
             hasRunTogether(later, now) && !hasRunTogether(earlier, sources[now]))) {
            continue;
        }
        const std::u16string_view from = earlier[sources[now]].words;
        const std::u16string_view to = later[now].words;
        const std::vector<int> pairs = forcedPairs({from.begin(), from.end()}, {to.begin(), to.end()});
        for (int at = 0; at < sizeOf(pairs); ++at) {
            m_places[from.data() - before.data() + at] =
                pairs[at] < 0 ? -1 : static_cast<int>(to.data() - after.data()) + pairs[at];
        }
    }
    std::unordered_map<std::uint64_t, int> copies;
    for (const TextSketch& sentence : earlier) {
        ++copies[sentence.fingerprint];
    }
    std::vector<bool> isOpen;
    for (const TextSketch& sentence : earlier) {
        m_opensSentence[isOpen.size()] = true;
        isOpen.resize(isOpen.size() + sentence.words.size(), copies[sentence.fingerprint] == 1);
    }
    m_opensSentence.back() = true;
    followStretches(before, after, isOpen, m_places);
}

std::optional<Span> WordAlignment::follow(Span words) const
{
    if (words.begin < 0 || words.begin > words.end || words.end > sizeOf(m_places)) {
        return std::nullopt;
    }
    // The end of the sentence before says nothing of a gap at the start of this one.
    const int previous = m_opensSentence[words.begin] ? -1 : m_places[words.begin - 1];
    const int next = words.end < sizeOf(m_places) ? m_places[words.end] : -1;
    if (words.begin == words.end) {
        const int place = next >= 0 ? next : previous + 1;
        return next >= 0 || previous >= 0 ? std::optional(Span{place, place}) : std::nullopt;
    }
    const Span place{m_places[words.begin], m_places[words.end - 1] + 1};
    const bool keepsNeighbour = m_opensSentence[words.begin] || (previous >= 0 && previous + 1 == place.begin) ||
                                m_opensSentence[words.end] || next == place.end;
    return place.begin >= 0 && place.begin < place.end && keepsNeighbour ? std::optional(place) : std::nullopt;
}

} // namespace rfs
