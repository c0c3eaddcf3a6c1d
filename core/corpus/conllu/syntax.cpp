#include "core/corpus/conllu/syntax.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace rfs::conllu {
namespace {

/// The first word whose parent is outside; punctuation and function words only if there is no other.
int headOf(const std::vector<Word>& words, const std::vector<int>& own)
{
    int fallback = -1;
    for (const int at : own) {
        if (!std::ranges::binary_search(own, words[at].head)) {
            if (!contains(std::array{"punct", "case", "cc", "mark", "det", "advmod"}, lowered(words[at].relation))) {
                return at;
            }
            fallback = fallback < 0 || words[fallback].upos == "PUNCT" ? at : fallback;
        }
    }
    return fallback < 0 ? own.front() : fallback;
}

} // namespace

int classify(const std::vector<Word>& words, const std::vector<int>& own, const FormScheme& scheme, Mention& mention)
{
    const int at = headOf(words, own);
    const Word& head = words[at];
    const std::string relation = lowered(head.relation);
    const auto hasChild = [&](const auto& fits) {
        return std::ranges::any_of(own, [&](int child) { return words[child].head == at && fits(words[child]); });
    };
    const bool isPronoun = head.upos == "PRON" || (head.upos == "DET" && head.has("Poss", "Yes"));
    const bool isClause = head.upos == "VERB" || head.upos == "AUX" ||
                          hasChild([](const Word& child) { return lowered(child.relation) == "cop"; });
    const bool isCoordinated = hasChild([](const Word& child) { return lowered(child.relation) == "conj"; });
    const char* form = "description";
    if (std::ranges::all_of(own, [&](int word) { return words[word].isEmptyNode(); })) {
        form = "empty";
    } else if (isClause || (head.upos.empty() && !head.isEmptyNode())) {
        form = "";
    } else if (((isPronoun || head.upos == "DET") && head.has("PronType", "Dem")) || hasChild([](const Word& child) {
                   return lowered(child.relation).starts_with("det") && child.has("PronType", "Dem");
               })) {
        form = "demonstrative";
    } else if (head.upos == "PROPN") {
        form = "name";
    } else if ((isPronoun && !isCoordinated) || (head.upos == "ADV" && head.has("PronType", "Dem"))) {
        form = "pronoun";
    }
    mention.form = scheme.find(form);
    mention.isLiteral = mention.form == kNoLabel || head.has("Person", "1") || head.has("Person", "2");
    mention.isPossessive = relation.ends_with(":poss") || head.has("Poss", "Yes");
    const bool isSubject = relation.starts_with("nsubj") || relation.starts_with("csubj");
    mention.role = isSubject || mention.isPossessive ? SyntacticRole::Subject : SyntacticRole::Object;
    return at;
}

} // namespace rfs::conllu
