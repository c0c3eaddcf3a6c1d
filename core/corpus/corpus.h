#pragma once

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/corpus/forms.h"
#include "core/corpus/token.h"

#include <memory>
#include <optional>
#include <span>

namespace rfs {

inline constexpr std::string_view kTrain = "train";
inline constexpr std::string_view kDev = "dev";
inline constexpr std::string_view kTest = "test";

/// A range of bytes.
struct Span {
    int begin = 0;
    int end = 0;
    bool operator==(const Span&) const = default;
};

/// One referring expression.
struct Mention {
    std::string id; ///< Stable across loads.
    std::string entity;
    std::string expression;
    int form = kNoLabel; ///< As the file has it. LabelledCorpus has the label in effect.
    int document = 0;
    int token = 0; ///< Its place among the document's tokens.
    int line = 0;
    std::optional<Span> span; ///< In the document's text; empty if the expression is not found there.
    SyntacticRole role = SyntacticRole::Object;
    bool isLiteral = false; ///< A number, a date or a quoted string, or nothing at all: not an entity.
};

struct Triple {
    std::string subject;
    std::string predicate;
    std::string object;
};

/// Texts that paraphrase each other. Splits and folds keep them together.
struct Entry {
    std::string id;
    std::string category;
    std::vector<Triple> triples;
};

struct Document {
    std::string id;
    std::string split;
    std::string text;
    std::shared_ptr<const Tokens> tokens; ///< Delexicalised.
    int file = 0;
    int entry = 0;
    int line = 0;
    int firstMention = 0; ///< Its mentions follow each other in the corpus, in token order.
    int mentionCount = 0;
};

struct SourceFile {
    std::string name; ///< Below the corpus's folder.
    std::string checksum;
    bool loaded = true;
};

/// A corpus as its files have it. Immutable once read.
struct Corpus {
    std::string format;
    Path location; ///< The folder, or the single file.
    Path folder;   ///< What the names of `files` are relative to.
    FormScheme scheme;
    std::vector<SourceFile> files;
    std::vector<Entry> entries;
    std::vector<Document> documents;
    std::vector<Mention> mentions;
    std::vector<Problem> problems;
    bool splitIsSeeded = false;
    bool modelLabelled = false;

    [[nodiscard]] const Document& documentOf(int mention) const { return documents[mentions[mention].document]; }
    [[nodiscard]] const Entry& entryOf(int mention) const { return entries[documentOf(mention).entry]; }
    [[nodiscard]] std::span<const Mention> mentionsOf(const Document& document) const;

    /// The splits that have a text: train, dev and test first.
    [[nodiscard]] std::vector<std::string> splits() const;
    /// Throws an InputError if no mention has this id.
    [[nodiscard]] int requireMention(std::string_view id) const;
    /// Over the names and contents of all files.
    [[nodiscard]] std::string checksum() const;
    /// What anyone who reports figures from this corpus must know: a seeded split, files left out, a demo.
    [[nodiscard]] std::vector<std::string> notices() const;

    /// Takes over the files and texts of a corpus that was read separately.
    void append(Corpus&& part);
};

/// The template with the expressions put back, for showing mentions that the text lacks.
struct FilledText {
    std::string text;
    std::vector<Span> spans; ///< One for each of the document's mentions.
};
[[nodiscard]] FilledText fillTemplate(const Tokens& tokens, std::span<const Mention> mentions);

} // namespace rfs
