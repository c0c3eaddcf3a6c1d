#include "core/annotation/decision_matcher.h"

#include "core/annotation/edited_files.h"
#include "core/base/containers.h"

#include <set>

namespace rfs {

namespace {

bool canApply(const Decision& decision, const FormScheme& scheme)
{
    const bool namesForm = decision.verdict == Verdict::Label || decision.verdict == Verdict::Audit;
    return decision.needsMention() && (!namesForm || scheme.find(decision.newForm) != kNoLabel);
}

/// Returns the decisions on each text that has been edited, and that the files have marked anew since some of them.
std::map<int, std::vector<PastDecision>> decisionsOnRemarkedTexts(AnchorFinder& finder, const LoggedBatches& log)
{
    std::map<int, std::vector<PastDecision>> texts;
    for (const auto& logged : log) {
        for (const Decision& decision : logged->batch.decisions) {
            const int text = isEdit(decision.verdict) ? finder.textOf(decision.anchor) : -1;
            if (text >= 0 && decision.anchor.place && decision.anchor.place->marks != finder.marksOf(text)) {
                texts.try_emplace(text);
            }
        }
    }
    if (texts.empty()) {
        return texts;
    }
    const LoggedBatches own = sortOut(log, false).done;
    const LoggedBatches imported = sortOut(log, true).done;
    std::set done(own.begin(), own.end());
    done.insert(imported.begin(), imported.end());
    for (const auto& logged : log) {
        for (const Decision& decision : logged->batch.decisions) {
            if (const auto text = texts.find(finder.textOf(decision.anchor)); text != texts.end()) {
                text->second.push_back({&decision, done.contains(logged)});
            }
        }
    }
    return texts;
}

/// Returns nothing if the edit's words or its entity are not to be found.
std::optional<MatchedEdit> matchEdit(AnchorFinder& finder, const Corpus& files, const Decision& decision, int origin)
{
    const Anchor& after = decision.shown();
    const int text = finder.textOf(decision.anchor);
    if (text < 0 || !after.place || finder.textOf(after) != text) {
        return std::nullopt;
    }
    const Document& document = files.documents[text];
    const std::string_view name = entityWithin(after.place->textId, after.entity);
    const std::string entity =
        name.size() < after.entity.size() ? fmt::format("{}/{}", document.id, name) : after.entity;
    MatchedEdit edit{text,
                     {origin, document.id + std::string(additionInId(after.mention)), entityNamed(files, text, entity),
                      finder.spanOf(after)}};
    const bool setsSpan = decision.verdict == Verdict::Move || decision.verdict == Verdict::Add;
    const bool setsEntity = decision.verdict == Verdict::Link || decision.verdict == Verdict::Add;
    if ((setsSpan && !edit.mark.span) ||
        (setsEntity && (entity.empty() || chainHashOf(files, text, edit.mark.entity) != decision.edited->chain))) {
        return std::nullopt;
    }
    return edit;
}

} // namespace

std::uint64_t chainHashOf(const Corpus& files, int text, std::string_view entity)
{
    const std::string* longest = nullptr;
    for (const Mention& mention : files.mentionsOf(files.documents[text])) {
        if (mention.entity == entity && (longest == nullptr || mention.expression.size() > longest->size())) {
            longest = &mention.expression;
        }
    }
    return longest == nullptr || !files.traits.numbersEntities ? 0 : fingerprintOf(*longest);
}

int DecisionMatcher::originBeyond(const Corpus& files, int text, std::string_view name)
{
    return m_originsBeyond.try_emplace({text, std::string(name)}, sizeOf(files.mentions) + sizeOf(m_originsBeyond))
        .first->second;
}

LoggedBatches DecisionMatcher::match(const Corpus& files, const LoggedBatches& log, std::vector<DecisionBatch> batches,
                                     const std::vector<int>& origins)
{
    std::vector<std::shared_ptr<LoggedBatch>> matched;
    matched.reserve(batches.size());
    for (DecisionBatch& batch : batches) {
        matched.push_back(std::make_shared<LoggedBatch>(LoggedBatch{std::move(batch), origins}));
    }
    AnchorFinder finder(files);
    Successors successors;
    if (origins.empty() &&
        std::ranges::any_of(matched, [](const auto& one) { return !one->batch.decisions.empty(); })) {
        LoggedBatches whole = log;
        whole.insert(whole.end(), matched.begin(), matched.end());
        for (const auto& [text, decisions] : decisionsOnRemarkedTexts(finder, whole)) {
            successors.merge(findSuccessors(finder, files, text, decisions));
        }
    }

    const auto originOf = [&](const Decision& decision, const Successor* successor) {
        const Anchor& anchor = decision.anchor;
        const bool isAdded = anchor.place && anchor.place->source == Place::Source::Edit;
        if (successor != nullptr && successor->isDeleted) {
            return originBeyond(files, finder.textOf(anchor), "deleted");
        }
        if (successor != nullptr && (successor->mention >= 0 || !isAdded)) {
            return successor->mention;
        }
        const int text = isAdded ? finder.textOf(anchor) : -1;
        return text >= 0 ? originBeyond(files, text, additionInId(anchor.mention)) : finder.find(anchor);
    };
    for (const auto& logged : matched) {
        logged->origins.resize(logged->batch.decisions.size(), -1);
        for (int i = 0; i < sizeOf(logged->origins); ++i) {
            const Decision& decision = logged->batch.decisions[i];
            const auto found = successors.find(&decision);
            const Successor* successor = found == successors.end() ? nullptr : &found->second;
            int& origin = logged->origins[i];
            origin = !canApply(decision, files.scheme) ? -1 : origins.empty() ? originOf(decision, successor) : origin;
            if (origin < 0 || !isEdit(decision.verdict)) {
                continue;
            }
            if (successor != nullptr && successor->isInFiles) {
                logged->edits[i] = {.text = finder.textOf(decision.anchor), .isInFiles = true};
            } else if (const auto edit = matchEdit(finder, files, decision, origin)) {
                logged->edits[i] = *edit;
            } else {
                origin = -1;
            }
        }
    }
    return {matched.begin(), matched.end()};
}

} // namespace rfs
