#include "core/annotation/unanchored_decisions.h"

#include "core/annotation/anchor_finder.h"
#include "core/base/containers.h"
#include "core/corpus/history/text_matching.h"

#include <set>

namespace rfs {
namespace {

/// These are the decisions that name one mention, oldest first, each with the position of its batch.
using DecisionsOnMention = std::vector<std::pair<int, Decision*>>;

/// A mention's id begins with that of its text and a slash, and in CoNLL-U has several more slashes.
std::string_view textInMentionId(std::string_view id, const std::set<std::string_view>& textIds)
{
    for (auto end = id.rfind('/'); end != std::string_view::npos && end > 0; end = id.rfind('/', end - 1)) {
        if (textIds.contains(id.substr(0, end))) {
            return id.substr(0, end);
        }
    }
    return id;
}

bool hasLookalike(const Corpus& corpus, int index)
{
    const Mention& mention = corpus.mentions[index];
    return std::ranges::count_if(corpus.mentionsOf(corpus.documentOf(index)), [&](const Mention& other) {
               return other.entity == mention.entity && other.expression == mention.expression;
           }) > 1;
}

/// Format 1 did not store the file's label. If it is one that the decisions name, it has not changed behind their back.
std::string labelInFileThen(const Corpus& corpus, int mention, const DecisionsOnMention& decisions)
{
    const int form = corpus.mentions[mention].form;
    const bool isKnown = std::ranges::any_of(decisions, [&](const auto& one) {
        const Decision& decision = *one.second;
        return corpus.scheme.find(decision.oldForm) == form ||
               (decision.verdict == Verdict::Label && corpus.scheme.find(decision.newForm) == form);
    });
    const std::string& first = decisions.front().second->oldForm;
    const bool isOfOtherLabelSet = !first.empty() && corpus.scheme.find(first) == kNoLabel;
    return isKnown || isOfOtherLabelSet ? corpus.writtenLabel(mention) : first;
}

} // namespace

std::vector<int> addMissingAnchors(std::vector<DecisionBatch>& batches, const Corpus& corpus,
                                   const std::vector<bool>& isEligible)
{
    std::map<std::array<std::string, 3>, DecisionsOnMention> named;
    for (int batch = 0; batch < sizeOf(batches) && !isEligible.empty(); ++batch) {
        for (Decision& decision : batches[batch].decisions) {
            if (const Anchor& anchor = decision.anchor; !anchor.place && decision.verdict != Verdict::Drop) {
                named[{anchor.mention, anchor.entity, anchor.expression}].emplace_back(batch, &decision);
            }
        }
    }
    if (named.empty()) {
        return {};
    }
    std::set<std::string_view> textIds;
    for (const Document& document : corpus.documents) {
        textIds.insert(document.id);
    }
    AnchorFinder finder(corpus);
    const auto mentionOf = [&](const std::array<std::string, 3>& name) {
        const int mention = finder.mentionWithId(name[0]);
        return mention >= 0 && corpus.mentions[mention].entity == name[1] &&
                       corpus.mentions[mention].expression == name[2]
                   ? mention
                   : -1;
    };
    struct Tally {
        int fits = 0;
        int misfits = 0;
    };
    std::map<std::string_view, Tally> byFile;
    std::map<std::string_view, Tally> byText;
    for (const auto& [name, decisions] : named) {
        for (Tally* tally : {&byFile[fileInId(name[0])], &byText[textInMentionId(name[0], textIds)]}) {
            ++(mentionOf(name) >= 0 ? tally->fits : tally->misfits);
        }
    }
    const auto mayFitByChance = [&](std::string_view id, int mention) {
        const Tally file = fileInId(id).empty() ? Tally() : byFile[fileInId(id)];
        const Tally text = byText[textInMentionId(id, textIds)];
        const bool areTextsShifted = file.misfits > file.fits ? file.misfits > 2 || !corpus.documentOf(mention).hasOwnId
                                                              : file.misfits > 2 && 3 * file.misfits > file.fits;
        return areTextsShifted || text.misfits > text.fits || (text.misfits > 0 && hasLookalike(corpus, mention));
    };
    std::set<int> changed;
    for (const auto& [name, decisions] : named) {
        const int mention = mentionOf(name);
        if (mention < 0 || !isEligible[corpus.mentions[mention].document] || mayFitByChance(name[0], mention)) {
            continue;
        }
        const Anchor anchor = finder.anchorOf(mention);
        const std::string label = labelInFileThen(corpus, mention, decisions);
        for (const auto& [batch, decision] : decisions) {
            decision->anchor = anchor;
            decision->fileForm = label;
            changed.insert(batch);
        }
    }
    return {changed.begin(), changed.end()};
}

} // namespace rfs
