#pragma once

#include "core/language/token.h"
#include "core/storage/json.h"

#include <optional>

namespace rfs {

/// A Place says where in which version of which text a mention stood.
struct Place {
    std::string textId;
    std::uint64_t text = 0; ///< This is the Document::key.
    std::uint64_t fingerprint = 0;
    std::optional<Span>
        words;          ///< It counts plainWordsOf() the text, and is empty if the expression is not found there.
    int rank = 0;       ///< It counts from 0 among the mentions with the same place, entity and expression.
    int count = 1;      ///< There were so many of those.
    std::string before; ///< These are some words on its left.
    std::string after;
    std::string file;
    int line = 0;
    int copies = 1;        ///< So many texts of the corpus had these very words.
    bool isShared = false; ///< A mention of another entity had the same place and expression.
};

/// An Anchor names a mention so that it can be found again after the corpus's files have changed. Whatever a user
/// attaches to a mention stores one.
struct Anchor {
    std::string mention; ///< This is the id that it had then.
    std::string entity;
    std::string expression;
    std::optional<Place> place; ///< The first releases stored none.

    /// Returns the expression in brackets, between the words that stood around it.
    [[nodiscard]] std::string inContext() const;
};

[[nodiscard]] Json toJson(const Place& place);
[[nodiscard]] Json toJson(const Anchor& anchor);
// Both throw a Json::exception on anything but what toJson() wrote.
[[nodiscard]] Place placeFrom(const Json& json);
[[nodiscard]] Anchor anchorFrom(const Json& json);

} // namespace rfs
