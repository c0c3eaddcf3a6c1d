#pragma once

#include "core/corpus/corpus.h"

namespace rfs {

/// An Edit is a change to a text's mentions that is yet to be made. Its positions are those of the corpus in effect.
struct Edit {
    enum class Kind {
        Span,   ///< The mention is to cover `span`.
        Entity, ///< The mention is to refer to `entity`.
        Add,    ///< A new mention of `entity` is to cover `span`. If that is empty, it is a zero.
        Delete,
    };

    Kind kind = Kind::Span;
    int text = 0;
    int mention = -1; ///< It is -1 for an addition.
    Span span;        ///< It counts the bytes of the text.
    std::string entity;
    int form = kNoLabel; ///< If there is one, the mention gets this label too.

    bool operator==(const Edit&) const = default;
};

/// Returns "span", "entity", "add" or "delete".
[[nodiscard]] std::string nameOf(Edit::Kind kind);

/// Returns the edits that link each mention of `entity` in a text to `into`. They begin at the mention `from`, so an
/// entity is split by linking its later mentions to a new one.
[[nodiscard]] std::vector<Edit> relinking(const Corpus& corpus, int text, const std::string& entity,
                                          const std::string& into, int from = 0);

/// Returns the edit that moves a mention's start or end by one word: to the right for a step of 1, and to the left for
/// -1. It is empty if there is no such word, or if the mention would be left without any.
[[nodiscard]] std::optional<Edit> withEdgeMoved(const Corpus& corpus, int mention, bool isEnd, int step);

} // namespace rfs
