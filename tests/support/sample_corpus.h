#pragma once

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/corpus.h"
#include "core/corpus/webnlg/webnlg_format.h"

namespace rfs::test {

struct Sample {
    std::string expression;
    std::string entity;
    std::string form = "name";
    std::string continuation = "."; ///< The tokens after it.
};

/// One entry with these triples, and for each sample a text with that one mention in mid-sentence.
inline Corpus sampleCorpus(const std::vector<Sample>& samples, std::vector<Triple> triples = {})
{
    Corpus corpus{.scheme = WebNlgFormat().scheme(), .entries = {{.triples = std::move(triples)}}};
    for (const Sample& sample : samples) {
        Tokens tokens{{.text = "Then"}, entityToken(sample.entity)};
        for (const std::string_view word : splitWords(sample.continuation)) {
            tokens.push_back({.text = std::string(word)});
        }
        const int index = sizeOf(corpus.mentions);
        corpus.documents.push_back(
            {.tokens = std::make_shared<const Tokens>(std::move(tokens)), .firstMention = index, .mentionCount = 1});
        corpus.mentions.push_back({.entity = sample.entity,
                                   .expression = sample.expression,
                                   .form = corpus.scheme.find(sample.form),
                                   .document = index,
                                   .token = 1,
                                   .isLiteral = sample.entity.starts_with('"')});
    }
    return corpus;
}

} // namespace rfs::test
