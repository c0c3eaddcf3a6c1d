#include "core/corpus/history/text_matching.h"

#include "core/base/random.h"
#include "core/corpus/history/forced_pairs.h"
#include "core/corpus/history/overlaps.h"

#include <numeric>
#include <set>

namespace rfs {
namespace {

/// An edited text must share this many times as much with its earlier version as either does with any other text.
constexpr double kLeadOverRivals = 1.25;
/// Two texts that share wording of this weight are too alike for chance, whatever their ids and entities say.
constexpr double kWeightBeyondChance = 40;

class TextMatcher {
public:
    TextMatcher(const std::vector<TextSketch>& before, const std::vector<TextSketch>& after)
        : m_before(before), m_after(after), m_newOf(before.size(), -1), m_oldOf(after.size(), -1), m_guesses(m_oldOf)
    {
    }

    TextMatches match()
    {
        pairOnlyCopies(earlierTexts(false));
        learnIds();
        pairCopiesById();
        pairCopies();
        if (!m_before.empty() && contains(m_oldOf, -1)) {
            const Overlaps overlaps(wordsOfAll(m_before), wordsOfAll(m_after));
            pairEditedById(overlaps);
            // Each pair narrows the gaps, and so may tell where an edited neighbour or a copy stands.
            for (int round = 0; round < 4 && pairEdited(overlaps); ++round) {
                pairCopies();
            }
            pairCopies();
            guessSources(overlaps);
        }
        std::unordered_map<std::uint64_t, int> copies;
        for (int old = 0; old < sizeOf(m_before); ++old) {
            copies.emplace(m_before[old].fingerprint, old);
        }
        for (int now = 0; now < sizeOf(m_after); ++now) {
            const auto copy = copies.find(m_after[now].fingerprint);
            m_guesses[now] = m_oldOf[now] >= 0 ? m_oldOf[now] : copy != copies.end() ? copy->second : m_guesses[now];
        }
        return {m_oldOf, m_guesses};
    }

private:
    /// A Gap is named by what stands before and after a run of unpaired texts: a paired text, or an end of a file.
    using Gap = std::pair<std::uint64_t, std::uint64_t>;
    using Gaps = std::map<Gap, std::vector<int>>;

    void pair(int old, int now)
    {
        m_newOf[old] = now;
        m_oldOf[now] = old;
    }

    /// Returns the texts of the last reading. For texts that come back, it returns the missing and the paired ones.
    [[nodiscard]] std::vector<int> earlierTexts(bool forReturns) const
    {
        std::vector<int> texts;
        for (int old = 0; old < sizeOf(m_before); ++old) {
            if (m_newOf[old] >= 0 || m_before[old].isPresent != forReturns) {
                texts.push_back(old);
            }
        }
        return texts;
    }

    /// Pairs the texts that have the same words where no other choice is left, and no copy has come or gone.
    void pairOnlyCopies(const std::vector<int>& earlier)
    {
        struct Copies {
            int surplus = 0;
            int unpaired = 0;
            int old = -1;
            int now = -1;
        };
        std::unordered_map<std::uint64_t, Copies> byWords;
        for (const int old : earlier) {
            Copies& copies = byWords[m_before[old].fingerprint];
            --copies.surplus;
            copies.unpaired += m_newOf[old] < 0 ? 1 : 0;
            copies.old = m_newOf[old] < 0 ? old : copies.old;
        }
        for (int now = 0; now < sizeOf(m_after); ++now) {
            Copies& copies = byWords[m_after[now].fingerprint];
            ++copies.surplus;
            copies.unpaired += m_oldOf[now] < 0 ? 1 : 0;
            copies.now = m_oldOf[now] < 0 ? now : copies.now;
        }
        for (const auto& [fingerprint, copies] : byWords) {
            if (copies.surplus == 0 && copies.unpaired == 2 && copies.old >= 0 && copies.now >= 0) {
                pair(copies.old, copies.now);
            }
        }
    }

    /// The pairs so far show which files were renamed, and which have had their texts numbered anew.
    void learnIds()
    {
        std::unordered_map<std::string_view, int> holders;
        std::set<std::string_view> files;
        for (int now = 0; now < sizeOf(m_after); ++now) {
            holders.emplace(m_after[now].id, now);
            files.insert(fileInId(m_after[now].id));
        }
        for (int old = 0; old < sizeOf(m_before); ++old) {
            if (m_newOf[old] >= 0 && !files.contains(fileInId(m_before[old].id))) {
                m_renamed.emplace(fileInId(m_before[old].id), fileInId(m_after[m_newOf[old]].id));
            }
        }
        std::set<std::string_view> renumbered;
        std::set<std::string_view> steadyFiles;
        for (int old = 0; old < sizeOf(m_before); ++old) {
            const std::string_view id = m_before[old].id;
            const auto holder = holders.find(std::string(fileNow(old)).append(id.substr(fileInId(id).size())));
            const int now = m_before[old].hasOwnId && holder != holders.end() && m_after[holder->second].hasOwnId
                                ? holder->second
                                : -1;
            m_namesakes.push_back(now);
            if (now >= 0) {
                steadyFiles.insert(fileInId(id));
            }
            if (now >= 0 && m_before[old].isPresent && m_newOf[old] != now &&
                (m_newOf[old] >= 0 || m_oldOf[now] >= 0)) {
                renumbered.insert(fileInId(id));
            }
        }
        for (int old = 0; old < sizeOf(m_before); ++old) {
            const bool isRenumbered = renumbered.contains(fileInId(m_before[old].id));
            m_namesakes[old] = isRenumbered ? -1 : m_namesakes[old];
            m_keepsId.push_back(m_before[old].hasOwnId && !isRenumbered &&
                                steadyFiles.contains(fileInId(m_before[old].id)));
        }
    }

    [[nodiscard]] std::string_view fileNow(int old) const
    {
        const auto renamed = m_renamed.find(fileInId(m_before[old].id));
        return renamed == m_renamed.end() ? fileInId(m_before[old].id) : renamed->second;
    }

    void pairCopiesById()
    {
        for (const bool forReturns : {false, true}) {
            for (const int old : earlierTexts(forReturns)) {
                const int now = m_namesakes[old];
                if (now >= 0 && m_newOf[old] < 0 && m_oldOf[now] < 0 &&
                    m_before[old].fingerprint == m_after[now].fingerprint) {
                    pair(old, now);
                }
            }
        }
    }

    template <typename FileOf, typename PartnerOf>
    [[nodiscard]] static Gaps gapsAmong(const std::vector<int>& texts, const FileOf& fileOf, const PartnerOf& partnerOf)
    {
        Gaps gaps;
        const auto markAt = [&](int at, std::string_view file) {
            const bool isInFile = at >= 0 && at < sizeOf(texts) && fileOf(texts[at]) == file;
            return isInFile ? static_cast<std::uint64_t>(partnerOf(texts[at])) : stableHash(file);
        };
        for (int begin = 0, end = 0; begin < sizeOf(texts); begin = std::max(end, begin + 1)) {
            const std::string_view file = fileOf(texts[begin]);
            for (end = begin; end < sizeOf(texts) && partnerOf(texts[end]) < 0 && fileOf(texts[end]) == file;) {
                ++end;
            }
            if (end > begin) {
                gaps[{markAt(begin - 1, file), markAt(end, file)}].assign(texts.begin() + begin, texts.begin() + end);
            }
        }
        return gaps;
    }

    [[nodiscard]] Gaps earlierGaps(bool forReturns) const
    {
        return gapsAmong(
            earlierTexts(forReturns), [this](int old) { return fileNow(old); },
            [this](int old) { return m_newOf[old]; });
    }

    [[nodiscard]] Gaps laterGaps() const
    {
        std::vector<int> texts(m_after.size());
        std::iota(texts.begin(), texts.end(), 0);
        return gapsAmong(
            texts, [this](int now) { return fileInId(m_after[now].id); },
            [this](int now) { return m_oldOf[now] < 0 ? -1 : now; });
    }

    /// Texts with the same words are told apart by the texts between which they stand.
    void pairCopies()
    {
        const auto fingerprintsOf = [](const std::vector<TextSketch>& texts, const std::vector<int>& which) {
            std::vector<std::uint64_t> fingerprints(which.size());
            std::ranges::transform(which, fingerprints.begin(), [&](int text) { return texts[text].fingerprint; });
            return fingerprints;
        };
        for (const bool forReturns : {false, true}) {
            Gaps later = laterGaps();
            for (const auto& [gap, olds] : earlierGaps(forReturns)) {
                const std::vector<int>& nows = later[gap];
                const std::vector<int> pairs =
                    forcedPairs(fingerprintsOf(m_before, olds), fingerprintsOf(m_after, nows));
                for (int at = 0; at < sizeOf(olds); ++at) {
                    if (pairs[at] >= 0) {
                        pair(olds[at], nows[pairs[at]]);
                    }
                }
            }
            pairOnlyCopies(earlierTexts(forReturns));
        }
    }

    [[nodiscard]] static std::vector<std::u16string_view> wordsOfAll(const std::vector<TextSketch>& texts)
    {
        std::vector<std::u16string_view> words(texts.size());
        std::ranges::transform(texts, words.begin(), &TextSketch::words);
        return words;
    }

    /// A Seat is an unpaired text's place in its gap.
    struct Seat {
        Gap gap;
        int position = 0;
        int size = 0;

        bool operator==(const Seat&) const = default;
    };

    [[nodiscard]] static std::map<int, Seat> seatsIn(const Gaps& gaps)
    {
        std::map<int, Seat> seats;
        for (const auto& [gap, texts] : gaps) {
            for (int at = 0; at < sizeOf(texts); ++at) {
                seats[texts[at]] = {gap, at, sizeOf(texts)};
            }
        }
        return seats;
    }

    /// Returns whether no third text comes near to sharing as much with either of the two. If the two have the same
    /// seat, only unpaired texts are rivals, and any lead will do.
    [[nodiscard]] bool isUnrivalled(const Overlaps& overlaps, int old, int now, double shared, bool hasSameSeat) const
    {
        const double lead = hasSameSeat ? 1.001 : kLeadOverRivals;
        const auto leads = [&](const std::map<int, double>& others, int own, const auto& earlierIfPaired) {
            return std::ranges::all_of(others, [&](const auto& other) {
                const int paired = earlierIfPaired(other.first);
                return other.first == own || other.second * lead <= shared ||
                       (paired >= 0 && (hasSameSeat || m_before[paired].fingerprint == m_before[old].fingerprint));
            });
        };
        return leads(overlaps.sharedBy(Overlaps::Before, old), now, [&](int other) { return m_oldOf[other]; }) &&
               leads(overlaps.sharedBy(Overlaps::After, now), old,
                     [&](int other) { return m_newOf[other] >= 0 ? other : -1; });
    }

    /// A short text that has been deleted is easily taken for a new one in the same mould. Their ids or entities tell.
    [[nodiscard]] bool mayBeSameText(int old, int now, double shared) const
    {
        const std::u16string_view first = m_before[old].entities;
        const std::u16string_view second = m_after[now].entities;
        return shared >= kWeightBeyondChance ||
               (!m_keepsId[old] && (std::ranges::includes(first, second) || std::ranges::includes(second, first)));
    }

    /// A short text that has moved may as well be a new paraphrase of a deleted one, unless it has hardly changed.
    [[nodiscard]] bool hasHardlyChanged(const Overlaps& overlaps, int old, int now) const
    {
        const auto [shorter, longer] = std::minmax({sizeOf(m_before[old].words), sizeOf(m_after[now].words)});
        return overlaps.containment(old, now) >= (5 * shorter >= 4 * longer ? 0.82 : 0.95);
    }

    void pairEditedById(const Overlaps& overlaps)
    {
        for (const bool forReturns : {false, true}) {
            for (const int old : earlierTexts(forReturns)) {
                if (const int now = m_namesakes[old]; now >= 0 && m_newOf[old] < 0 && m_oldOf[now] < 0) {
                    m_guesses[now] = m_guesses[now] < 0 ? old : m_guesses[now];
                    if (overlaps.containment(old, now) >= (forReturns ? 0.8 : 0.4)) {
                        pair(old, now);
                    }
                }
            }
        }
    }

    /// Returns the earlier text that shares most with this one, or -1, and how much that is.
    [[nodiscard]] std::pair<int, double> closestTo(const Overlaps& overlaps, int now, bool mayBePaired) const
    {
        std::pair closest(-1, 0.0);
        for (const auto& [old, weight] : overlaps.sharedBy(Overlaps::After, now)) {
            if ((mayBePaired || m_newOf[old] < 0) && weight > closest.second) {
                closest = {old, weight};
            }
        }
        return closest;
    }

    /// Returns whether it found a pair.
    bool pairEdited(const Overlaps& overlaps)
    {
        bool hasPaired = false;
        const std::map<int, Seat> oldSeats = seatsIn(earlierGaps(false));
        for (const auto& [now, seat] : seatsIn(laterGaps())) {
            const auto [old, shared] = closestTo(overlaps, now, false);
            if (old < 0 || overlaps.containment(old, now) < 0.5 || !mayBeSameText(old, now, shared)) {
                continue;
            }
            const auto [less, more] =
                std::minmax({overlaps.weightOf(Overlaps::Before, old), overlaps.weightOf(Overlaps::After, now)});
            const auto oldSeat = oldSeats.find(old);
            const bool isInPlace = oldSeat != oldSeats.end() && (oldSeat->second.gap.first == seat.gap.first ||
                                                                 oldSeat->second.gap.second == seat.gap.second);
            const bool hasSameSeat = isInPlace && oldSeat->second == seat;
            const bool isAlike =
                (shared >= (isInPlace ? 0.5 : 0.7) * less && shared >= (isInPlace ? 0.2 : 0.35) * more) ||
                (hasSameSeat && overlaps.containment(old, now) >= 0.7);
            const bool isCertain = hasSameSeat || shared >= kWeightBeyondChance ||
                                   hasHardlyChanged(overlaps, old, now) ||
                                   (isInPlace && overlaps.containment(old, now) >= 0.8);
            if (isAlike && isCertain && isUnrivalled(overlaps, old, now, shared, hasSameSeat)) {
                pair(old, now);
                hasPaired = true;
            }
        }
        return hasPaired;
    }

    /// A new text may stem from one that has gone, or be an edited copy or a part of one that is still there.
    void guessSources(const Overlaps& overlaps)
    {
        for (int now = 0; now < sizeOf(m_after); ++now) {
            for (const bool mayBePaired : {false, true}) {
                const auto [old, shared] =
                    m_oldOf[now] < 0 && m_guesses[now] < 0 ? closestTo(overlaps, now, mayBePaired) : std::pair(-1, 0.0);
                if (old >= 0 && overlaps.containment(old, now) >= 0.5 &&
                    shared >= 0.3 * std::min(overlaps.weightOf(Overlaps::Before, old),
                                             overlaps.weightOf(Overlaps::After, now))) {
                    m_guesses[now] = old;
                }
            }
        }
    }

    const std::vector<TextSketch>& m_before;
    const std::vector<TextSketch>& m_after;
    std::vector<int> m_newOf;
    std::vector<int> m_oldOf;
    std::vector<int> m_guesses;
    std::vector<int> m_namesakes; ///< For each earlier text whose id can be trusted, the later text that has that id.
    std::vector<bool> m_keepsId;  ///< The other texts of its file have kept their ids, so this one would have too.
    std::map<std::string_view, std::string_view> m_renamed;
};

} // namespace

std::string_view fileInId(std::string_view id)
{
    return id.substr(0, id.rfind('#') + 1);
}

TextMatches matchTexts(const std::vector<TextSketch>& before, const std::vector<TextSketch>& after)
{
    return TextMatcher(before, after).match();
}

} // namespace rfs
