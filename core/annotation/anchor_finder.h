#pragma once

#include "core/annotation/anchor.h"
#include "core/corpus/history/text_history.h"
#include "core/corpus/history/word_alignment.h"

#include <map>
#include <unordered_map>

namespace rfs {

/// An AnchorFinder makes anchors for the mentions of a corpus, and finds the mentions of anchors that were made for any
/// version of it. A wrong match is far worse than none, so two candidates that fit equally mean none. It remembers the
/// texts that it has looked at, and serves one thread. The corpus must outlive it.
class AnchorFinder {
public:
    /// Anchors name the mentions of the files, so it sets aside any edits of the corpus.
    explicit AnchorFinder(const Corpus& corpus) : m_corpus(corpus.inFiles()) {}

    enum class Quote { Context, Nothing };
    /// The words around the mention, its file and its line serve people and other projects. They can be left out.
    [[nodiscard]] Anchor anchorOf(int mention, Quote quote = Quote::Context);

    /// Returns an anchor for a mention that the files do not have, or not like this.
    [[nodiscard]] Anchor anchorOf(const Mention& edited, Place::Source source);
    /// The id may be that of an added mention. If it is unknown, the anchor has no place.
    [[nodiscard]] Anchor anchorOfId(const std::string& id, Quote quote = Quote::Context);
    /// Returns -1 if it is unmatched. An anchor without a place always is.
    [[nodiscard]] int find(const Anchor& anchor);
    /// Returns the id that the anchor's mention has now, in the files or as an added one. It is empty if there is none.
    [[nodiscard]] std::string idOf(const Anchor& anchor);
    /// Returns the mention that has this id now, or -1.
    [[nodiscard]] int mentionWithId(std::string_view id);
    /// Returns the text of the anchor as it is now, or -1.
    [[nodiscard]] int textOf(const Anchor& anchor);
    /// Returns the bytes of that text where the anchor's words now stand, whether or not they are a mention.
    [[nodiscard]] std::optional<Span> spanOf(const Anchor& anchor);
    /// Returns the Place::marks of a text as it is now.
    [[nodiscard]] std::uint64_t marksOf(int text) { return layoutOf(text).marks; }

private:
    /// A Layout has a text's words, and its mentions by their places among those.
    struct Layout {
        std::vector<Span> words;
        std::multimap<std::pair<int, int>, int> mentions;
        std::uint64_t marks = 0;

        [[nodiscard]] std::optional<Span> placeOf(const Mention& mention) const;
    };
    const Layout& layoutOf(int text);
    [[nodiscard]] Place placeOf(const Mention& mention, Quote quote);
    [[nodiscard]] std::optional<Span> wordsOf(const Anchor& anchor, const Place& place, int text);
    void indexTexts();
    [[nodiscard]] std::vector<int> mentionsAt(int text, const std::optional<Span>& words, std::string_view expression);
    [[nodiscard]] std::optional<Span> follow(const Anchor& anchor, const Place& place, int text);
    [[nodiscard]] int chooseAmong(const std::vector<int>& candidates, const Anchor& anchor, const Place& place) const;

    const Corpus& m_corpus;
    std::unordered_map<int, Layout> m_layouts;
    int m_firstText = -1;
    std::unordered_map<std::uint64_t, int> m_textOfKey; ///< A text that is missing has -1.
    std::unordered_multimap<std::uint64_t, int> m_textsOfWords;
    std::unordered_map<std::string_view, int> m_textOfId;
    std::unordered_map<std::string_view, int> m_mentionOfId;
    std::map<std::pair<int, std::uint64_t>, WordAlignment> m_alignments;
};

} // namespace rfs
