#include "core/annotation/edited_files.h"

#include "core/base/containers.h"

#include <set>
#include <tuple>

namespace rfs {

namespace {

/// A Career holds the decisions on one mention that were made while the files marked its text in one way.
struct Career {
    std::vector<const Decision*> decisions;
    std::vector<const Decision*> edits; ///< These are in effect.
    Successor successor;
    int editsInFiles = 0;
    bool isRelinked = false; ///< Somebody else has given the mention another entity.

    [[nodiscard]] const Anchor& anchor() const { return decisions.front()->anchor; }
    [[nodiscard]] bool isAdded() const
    {
        const std::optional<Place>& place = anchor().place;
        return place && place->source == Place::Source::Edit;
    }
};

/// A Generation holds the careers that began under the same Place::marks.
struct Generation {
    std::uint64_t marks = 0;
    std::map<std::string, Career> careers;
};

std::vector<Generation> generationsOf(const std::vector<PastDecision>& decisions)
{
    std::vector<Generation> generations;
    for (const auto [decision, isDone] : decisions) {
        const std::optional<Place>& place = decision->anchor.place;
        if (!place || place->source == Place::Source::Proposal) {
            continue;
        }
        const auto known = std::ranges::find(generations, place->marks, &Generation::marks);
        Generation& generation =
            known != generations.end() ? *known : generations.emplace_back(Generation{place->marks});
        const Span words = place->words.value_or(Span{-1, -1});
        Career& career =
            generation.careers[place->source == Place::Source::Edit
                                   ? std::string(additionInId(decision->anchor.mention))
                                   : fmt::format("{} {} {} {} {} {}", place->fingerprint, words.begin, words.end,
                                                 place->rank, entityWithin(place->textId, decision->anchor.entity),
                                                 decision->anchor.expression)];
        career.decisions.push_back(decision);
        if (isDone && isEdit(decision->verdict)) {
            career.edits.push_back(decision);
        }
    }
    return generations;
}

/// Goes through a text's generations from the latest back, since each continues in those after it.
class SuccessorSearch {
public:
    SuccessorSearch(AnchorFinder& finder, const Corpus& files, int text)
        : m_finder(finder), m_files(files), m_document(files.documents[text]), m_marks(finder.marksOf(text))
    {
    }

    void settle(Generation& generation)
    {
        for (auto& [name, career] : generation.careers) {
            career.successor = career.isAdded() ? Successor() : lookUp(career.anchor());
        }
        if (generation.marks != m_marks) {
            moveOn(generation);
        }
        for (auto& [name, career] : generation.careers) {
            if (!career.isAdded() && !isFound(career.successor)) {
                findRelinked(career);
            }
        }
        for (const auto& [name, career] : generation.careers) {
            if (!career.isAdded() && isFound(career.successor)) {
                m_later[stateOf(career.anchor())] = career.successor;
            }
            if (career.editsInFiles > 0) {
                m_arrived.insert(career.successor.mention);
            }
        }
    }

private:
    using State = std::tuple<std::uint64_t, int, int, std::uint64_t, std::string>;

    static bool isFound(const Successor& successor) { return successor.mention >= 0 || successor.isDeleted; }

    static State stateOf(const Anchor& anchor)
    {
        const Place place = anchor.place.value_or(Place());
        const Span words = place.words.value_or(Span{-1, -1});
        return {place.fingerprint, words.begin, words.end, fingerprintOf(anchor.expression) + place.rank,
                std::string(entityWithin(place.textId, anchor.entity))};
    }

    [[nodiscard]] bool hasEntityOf(const Mention& mention, const Anchor& anchor) const
    {
        return anchor.place &&
               entityWithin(m_document.id, mention.entity) == entityWithin(anchor.place->textId, anchor.entity);
    }

    /// Looks for a mention with these very words and this entity.
    Successor lookUp(const Anchor& anchor)
    {
        if (const auto later = m_later.find(stateOf(anchor)); later != m_later.end()) {
            return later->second;
        }
        const int mention = m_finder.find(anchor);
        const bool fits =
            mention >= 0 && !m_arrived.contains(mention) && hasEntityOf(m_files.mentions[mention], anchor);
        return {fits ? mention : -1};
    }

    /// An edited mention has moved on if it is not in its old place, or if another one has moved there.
    void moveOn(Generation& generation)
    {
        m_taken.clear();
        std::set<const Career*> moved;
        for (int before = -1; before < sizeOf(moved);) {
            before = sizeOf(moved);
            for (auto& [name, career] : generation.careers) {
                if (!career.edits.empty() &&
                    (!isFound(career.successor) || m_taken.contains(career.successor.mention)) &&
                    moved.insert(&career).second) {
                    followEdits(career);
                }
            }
        }
        for (auto& [name, career] : generation.careers) {
            if (!career.edits.empty() && career.edits.back()->verdict == Verdict::Delete &&
                !isFound(career.successor) && !career.isAdded() && isGone(career.anchor(), generation)) {
                career.successor.isDeleted = true;
                career.editsInFiles = sizeOf(career.edits);
            }
        }
    }

    void followEdits(Career& career)
    {
        career.successor = {};
        for (int edit = sizeOf(career.edits) - 1; edit >= 0; --edit) {
            const Successor found = lookUp(career.edits[edit]->shown());
            if (career.edits[edit]->verdict != Verdict::Delete && isFound(found) && !m_taken.contains(found.mention)) {
                career.successor = found;
                career.editsInFiles = edit + 1;
                if (found.mention >= 0) {
                    m_taken.insert(found.mention);
                }
                return;
            }
        }
    }

    /// Returns false if a mention that no decision accounts for may be this one, with other edges or another entity.
    bool isGone(const Anchor& anchor, const Generation& generation)
    {
        const std::optional<Span> span = m_finder.spanOf(anchor);
        if (!span) {
            return anchor.place && anchor.place->fingerprint == m_document.fingerprint;
        }
        for (int at = m_document.firstMention; at < m_document.firstMention + m_document.mentionCount; ++at) {
            const Mention& other = m_files.mentions[at];
            const bool overlaps = other.span && other.span->begin < span->end && span->begin < other.span->end;
            const bool isAccountedFor =
                m_arrived.contains(at) || std::ranges::any_of(generation.careers, [&](const auto& one) {
                    return one.second.successor.mention == at;
                });
            if (overlaps && !isAccountedFor && (hasEntityOf(other, anchor) || m_finder.find(anchor) == at)) {
                return false;
            }
        }
        return true;
    }

    void findRelinked(Career& career)
    {
        const int mention = m_finder.find(career.anchor());
        career.isRelinked = mention >= 0 && !m_taken.contains(mention) && !m_arrived.contains(mention);
        career.successor.mention = career.isRelinked ? mention : -1;
    }

    AnchorFinder& m_finder;
    const Corpus& m_files;
    const Document& m_document;
    std::uint64_t m_marks;
    std::map<State, Successor> m_later; ///< These are the mentions that later generations began with.
    std::set<int> m_arrived;            ///< Later generations' edits have put these mentions where they are.
    std::set<int> m_taken;              ///< This generation's edits have done so with these.
};

} // namespace

Successors findSuccessors(AnchorFinder& finder, const Corpus& files, int text,
                          const std::vector<PastDecision>& decisions)
{
    std::vector<Generation> generations = generationsOf(decisions);
    SuccessorSearch search(finder, files, text);
    Successors successors;
    std::ranges::reverse(generations);
    for (Generation& generation : generations) {
        search.settle(generation);
        for (const auto& [name, career] : generation.careers) {
            for (const Decision* decision : career.decisions) {
                const int edit = indexOf(career.edits, decision);
                const bool isOverruled =
                    career.isRelinked && (decision->verdict == Verdict::Link || decision->verdict == Verdict::Delete);
                Successor& successor = successors[decision] = isOverruled ? Successor() : career.successor;
                successor.isInFiles = successor.isDeleted || (edit >= 0 && edit < career.editsInFiles);
            }
        }
    }
    return successors;
}

} // namespace rfs
