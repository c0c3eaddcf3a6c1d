#pragma once

#include "core/corpus/conllu/sentences.h"
#include "core/corpus/corpus.h"

#include <vector>

namespace rfs::conllu {

/// A Node is as much of a word's syntax as decides about mentions. Each text keeps its nodes, so they are small.
struct Node {
    enum class Tag : std::uint8_t { None, Pronoun, Determiner, Verb, Name, Adverb, Punctuation, Other };

    Span bytes;    ///< The words of a multiword token share theirs, unless it is their forms run together.
    int head = -1; ///< This is a position among the text's nodes, or -1 for a root.
    int sentence = 0;
    int word = -1; ///< This is its place in the outline of the files, unless it is an empty node.
    Tag tag = Tag::None;
    bool opensParagraph : 1 = false;
    bool isEmpty : 1 = false;
    bool isFunctionWord : 1 = false; ///< This goes by its relation, as the next six do.
    bool isCase : 1 = false;
    bool determines : 1 = false;
    bool isCopula : 1 = false;
    bool isConjunct : 1 = false;
    bool isSubject : 1 = false;
    bool isPossessor : 1 = false;
    bool isPossessive : 1 = false; ///< This goes by its features, as the next two do.
    bool isDemonstrative : 1 = false;
    bool isSpeaker : 1 = false; ///< It is of the first or the second person.
};

[[nodiscard]] Node nodeOf(const Word& word);

/// Returns the positions of the nodes in these parts of a mention, in ascending order.
[[nodiscard]] std::vector<int> nodesIn(const std::vector<Span>& parts);

/// Sets a mention's form, its role and whether it is a free choice, from the gold syntax of its parts. docs/corpora.md
/// gives the rules. Returns the position of its head.
int classify(const std::vector<Node>& nodes, const std::vector<Span>& parts, const FormScheme& scheme,
             Mention& mention);

} // namespace rfs::conllu
