#pragma once

#include "core/corpus/corpus.h"
#include "core/language/english/expression_kind.h"

namespace rfs::english {

/// An Expression is one wording for one entity.
struct Expression {
    int firstMention = 0;
    int referent = 0;
    Words words;
    Kind kind = Kind::Empty;
};

/// These are the distinct expressions of a corpus, each with its kind. Reads no label.
struct Expressions {
    explicit Expressions(const Corpus& corpus);

    std::vector<Referent> referents;
    std::vector<Expression> distinct;
    std::vector<int> ofMention; ///< Positions in `distinct`.
};

/// An expression or an id in quotation marks, as it would be typed: “Italy's” for "Italy 's".
[[nodiscard]] std::string inQuotes(std::string_view text);

} // namespace rfs::english
