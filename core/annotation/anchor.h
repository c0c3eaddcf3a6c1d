#pragma once

#include "core/corpus/corpus.h"
#include "core/storage/json.h"

#include <optional>

namespace rfs {

/// A Place says where in which version of which text a mention stood.
struct Place {
    enum class Source {
        Files,
        Edit,     ///< An edit has added the mention.
        Proposal, ///< The mention has only been proposed.
    };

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
    /// This is a hash of how the files marked the text: its mentions, their entities and their labels.
    std::uint64_t marks = 0;
    /// The mention began so many bytes after its first word did, and ended so many before its last.
    std::pair<int, int> insets;
    Source source = Source::Files;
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

/// Returns the id of a mention that is added to a text at these bytes, such as "text-1/+12-20". It counts code points.
[[nodiscard]] std::string idOfAddition(const Document& document, Span span);
/// Returns the part of such an id from its "/+" on. It is empty for other ids.
[[nodiscard]] std::string_view additionInId(std::string_view id);
/// In CoNLL-U an entity's id begins with that of its text, which may be the name of a file. This returns the rest.
[[nodiscard]] std::string_view entityWithin(std::string_view textId, std::string_view entity);
/// Returns the id of the text's entity that has this name, with or without the text's id, or else the name itself.
[[nodiscard]] std::string entityNamed(const Corpus& corpus, int text, std::string_view name);

[[nodiscard]] Json toJson(const Place& place);
[[nodiscard]] Json toJson(const Anchor& anchor);
// Both throw a Json::exception on anything but what toJson() wrote.
[[nodiscard]] Place placeFrom(const Json& json);
[[nodiscard]] Anchor anchorFrom(const Json& json);

} // namespace rfs
