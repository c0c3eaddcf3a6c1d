#include "core/annotation/unanchored_decisions.h"

#include "core/annotation/anchor_finder.h"
#include "core/base/containers.h"

#include <set>

namespace rfs {
namespace {

/// These are the decisions that name one mention, oldest first, each with the position of its batch.
using DecisionsOnMention = std::vector<std::pair<int, Decision*>>;

std::string_view fileInMentionId(std::string_view id)
{
    return id.substr(0, id.rfind('#'));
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
    // Where ids only count the texts of a file, one change shifts them all, so the file is judged as a whole.
    std::set<std::string_view> countedFiles;
    for (const Document& document : corpus.documents) {
        if (!document.hasOwnId) {
            countedFiles.insert(fileInMentionId(document.id));
        }
    }
    const auto groupOf = [&](std::string_view id) {
        return countedFiles.contains(fileInMentionId(id)) ? fileInMentionId(id) : id.substr(0, id.rfind('/'));
    };
    AnchorFinder finder(corpus);
    const auto mentionOf = [&](const std::array<std::string, 3>& name) {
        const int mention = finder.mentionWithId(name[0]);
        return mention >= 0 && corpus.mentions[mention].entity == name[1] &&
                       corpus.mentions[mention].expression == name[2]
                   ? mention
                   : -1;
    };
    std::map<std::string_view, int> surplusOfFits;
    for (const auto& [name, decisions] : named) {
        surplusOfFits[groupOf(name[0])] += mentionOf(name) >= 0 ? 1 : -1;
    }
    std::set<int> changed;
    for (const auto& [name, decisions] : named) {
        const int mention = mentionOf(name);
        if (mention < 0 || !isEligible[corpus.mentions[mention].document] || surplusOfFits[groupOf(name[0])] < 0) {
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
