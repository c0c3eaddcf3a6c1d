#include "core/review/expressions.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <unordered_map>

namespace rfs::english {
namespace {

/// How often an expression occurs, and how often where a capital on its first word is the writer's choice.
struct Occurrences {
    int all = 0;
    int midSentence = 0;

    [[nodiscard]] int ofWord(int position) const { return position == 0 ? midSentence : all; }
};

bool opensSentence(const Tokens& tokens, int token)
{
    return token == 0 || tokens[token - 1].sentence != tokens[token].sentence;
}

std::unordered_set<std::string> findSmallWords(const Corpus& corpus, const std::vector<Expression>& expressions,
                                               const std::vector<Occurrences>& occurrences)
{
    std::unordered_map<std::string_view, int> inText;
    for (const Document& document : corpus.documents) {
        const Tokens& tokens = *document.tokens;
        for (int token = 0; token < sizeOf(tokens); ++token) {
            if (!tokens[token].isEntity && !opensSentence(tokens, token)) {
                ++inText[tokens[token].text];
            }
        }
    }
    std::unordered_map<std::string, int> lead; // Of the small spelling over the capitalised one.
    for (const auto& [text, count] : inText) {
        for (const Word& word : wordsOf(text)) {
            lead[word.key] += word.isCapitalised ? -count : count;
        }
    }
    for (int i = 0; i < sizeOf(expressions); ++i) {
        const Words& words = expressions[i].words;
        for (int position = 0; position < sizeOf(words); ++position) {
            lead[words[position].key] += occurrences[i].ofWord(position) * (words[position].isCapitalised ? -1 : 1);
        }
    }
    std::unordered_set<std::string> small;
    for (const auto& [key, count] : lead) {
        if (count > 0 && std::ranges::none_of(key, isDigit)) {
            small.insert(key);
        }
    }
    return small;
}

/// An id starts with a capital whatever it is, so only the writers can tell Tomato from Toronto.
void markCommonNouns(Expressions& expressions, const std::vector<Occurrences>& occurrences,
                     const std::unordered_set<std::string>& smallWords)
{
    std::vector<int> lead(expressions.referents.size());
    std::vector<int> small(lead.size());
    for (int i = 0; i < sizeOf(expressions.distinct); ++i) {
        const Expression& expression = expressions.distinct[i];
        const WordSpan core = expressions.referents[expression.referent].name.core();
        for (int position = 0; position < sizeOf(expression.words) && !core.empty(); ++position) {
            const Word& word = expression.words[position];
            if (stem(word.key) == stem(core.front().key)) {
                lead[expression.referent] += occurrences[i].ofWord(position) * (word.isCapitalised ? -1 : 1);
                small[expression.referent] += word.isCapitalised ? 0 : occurrences[i].ofWord(position);
                break;
            }
        }
    }
    for (int i = 0; i < sizeOf(lead); ++i) {
        Referent& referent = expressions.referents[i];
        const WordSpan core = referent.name.core();
        referent.isSurelyProper =
            -lead[i] >= 8 * small[i] ||
            (!core.empty() && (core.front().isAcronym || std::ranges::any_of(core.subspan(1), &Word::isCapitalised)));
        referent.isCommonNoun = !core.empty() && !core.front().hasDigit() && !core.front().isAcronym &&
                                std::ranges::none_of(core.subspan(1), &Word::isCapitalised) &&
                                (lead[i] > 0 || (lead[i] == 0 && smallWords.contains(core.front().key)));
    }
}

} // namespace

Expressions::Expressions(const Corpus& corpus)
{
    std::unordered_map<std::string_view, int> referentOf;
    std::vector<std::unordered_map<std::string_view, int>> wordings; // For each referent.
    std::vector<Occurrences> occurrences;
    ofMention.reserve(corpus.mentions.size());
    for (int index = 0; index < sizeOf(corpus.mentions); ++index) {
        const Mention& mention = corpus.mentions[index];
        const int referent = referentOf.try_emplace(mention.entity, sizeOf(referents)).first->second;
        if (referent == sizeOf(referents)) {
            referents.push_back({.name = EntityName(mention.entity), .isLiteral = mention.isLiteral});
            wordings.emplace_back();
        }
        const int wording = wordings[referent].try_emplace(mention.expression, sizeOf(distinct)).first->second;
        if (wording == sizeOf(distinct)) {
            distinct.push_back({.firstMention = index, .referent = referent, .words = wordsOf(mention.expression)});
            occurrences.emplace_back();
        }
        ofMention.push_back(wording);
        ++occurrences[wording].all;
        occurrences[wording].midSentence += opensSentence(*corpus.documentOf(index).tokens, mention.token) ? 0 : 1;
    }
    const auto smallWords = findSmallWords(corpus, distinct, occurrences);
    markCommonNouns(*this, occurrences, smallWords);
    for (Expression& expression : distinct) {
        expression.kind = kindOf(expression.words, referents[expression.referent], smallWords);
    }
}

std::string inQuotes(std::string_view text)
{
    if (text.size() > 1 && text.starts_with('"') && text.ends_with('"')) {
        text = text.substr(1, text.size() - 2);
    }
    std::string typed = replaced(text, "_", " ");
    for (const std::string_view spaced : {" 's", " 're", " 've", " 'll", " 'd", " ,"}) {
        typed = replaced(typed, spaced, spaced.substr(1));
    }
    return fmt::format("“{}”", typed);
}

} // namespace rfs::english
