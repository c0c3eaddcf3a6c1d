#include "core/corpus/conllu/syntax.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace rfs::conllu {
namespace {

using enum Node::Tag;

/// The first word whose parent is outside; punctuation and function words only if there is no other.
int headOf(const std::vector<Node>& nodes, const std::vector<int>& own)
{
    int fallback = -1;
    for (const int at : own) {
        if (!std::ranges::binary_search(own, nodes[at].head)) {
            if (!nodes[at].isFunctionWord) {
                return at;
            }
            fallback = fallback < 0 || nodes[fallback].tag == Punctuation ? at : fallback;
        }
    }
    return fallback < 0 ? own.front() : fallback;
}

} // namespace

Node nodeOf(const Word& word)
{
    static const std::map<std::string_view, Node::Tag> tags{{"", None},      {"PRON", Pronoun},     {"DET", Determiner},
                                                            {"VERB", Verb},  {"AUX", Verb},         {"PROPN", Name},
                                                            {"ADV", Adverb}, {"PUNCT", Punctuation}};
    constexpr auto kFunctions = std::to_array<std::string_view>({"punct", "case", "cc", "mark", "det", "advmod"});
    const auto tag = tags.find(word.upos);
    const std::string relation = lowered(word.relation);
    return {.head = word.head,
            .tag = tag == tags.end() ? Other : tag->second,
            .isEmpty = word.isEmptyNode(),
            .isFunctionWord = contains(kFunctions, relation),
            .isCase = relation == "case",
            .determines = relation.starts_with("det"),
            .isCopula = relation == "cop",
            .isConjunct = relation == "conj",
            .isSubject = relation.starts_with("nsubj") || relation.starts_with("csubj"),
            .isPossessor = relation.ends_with(":poss"),
            .isPossessive = word.has("Poss", "Yes"),
            .isDemonstrative = word.has("PronType", "Dem"),
            .isSpeaker = word.has("Person", "1") || word.has("Person", "2")};
}

std::vector<int> nodesIn(const std::vector<Span>& parts)
{
    std::vector<int> own;
    for (const Span part : parts) {
        for (int at = part.begin; at < part.end; ++at) {
            own.push_back(at);
        }
    }
    std::ranges::sort(own);
    own.erase(std::unique(own.begin(), own.end()), own.end());
    return own;
}

int classify(const std::vector<Node>& nodes, const std::vector<Span>& parts, const FormScheme& scheme, Mention& mention)
{
    const std::vector<int> own = nodesIn(parts);
    const int at = headOf(nodes, own);
    const Node& head = nodes[at];
    const auto hasChild = [&](const auto& fits) {
        return std::ranges::any_of(own, [&](int child) { return nodes[child].head == at && fits(nodes[child]); });
    };
    const bool isPronoun = head.tag == Pronoun || (head.tag == Determiner && head.isPossessive);
    const bool isClause = head.tag == Verb || hasChild([](const Node& child) { return child.isCopula; });
    const bool isCoordinated = hasChild([](const Node& child) { return child.isConjunct; });
    const char* form = "description";
    if (std::ranges::all_of(own, [&](int node) { return nodes[node].isEmpty; })) {
        form = "empty";
    } else if (isClause || (head.tag == None && !head.isEmpty)) {
        form = "";
    } else if (((isPronoun || head.tag == Determiner) && head.isDemonstrative) ||
               hasChild([](const Node& child) { return child.determines && child.isDemonstrative; })) {
        form = "demonstrative";
    } else if (head.tag == Name) {
        form = "name";
    } else if ((isPronoun && !isCoordinated) || (head.tag == Adverb && head.isDemonstrative)) {
        form = "pronoun";
    }
    mention.form = scheme.find(form);
    mention.isLiteral = std::string_view(form).empty() || head.isSpeaker;
    mention.isPossessive = head.isPossessor || head.isPossessive;
    mention.role = head.isSubject || mention.isPossessive ? SyntacticRole::Subject : SyntacticRole::Object;
    return at;
}

} // namespace rfs::conllu
