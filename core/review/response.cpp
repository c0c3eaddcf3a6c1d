#include "core/review/response.h"

namespace rfs {
namespace {

Verdict verdictOnProposal(Response::Kind kind)
{
    return kind == Response::Kind::Skip      ? Verdict::Skip
           : kind == Response::Kind::Hold    ? Verdict::Hold
           : kind == Response::Kind::Release ? Verdict::Release
                                             : Verdict::Dismiss;
}

DecisionLog::Outcome respondToRepairs(DecisionLog& log, std::vector<Edit> edits, Response response,
                                      const DecisionLog::Note& note)
{
    if (response.kind != Response::Kind::Accept && response.kind != Response::Kind::Pick) {
        return log.answer(edits, verdictOnProposal(response.kind), note);
    }
    if (response.kind == Response::Kind::Pick) {
        for (Edit& edit : edits) {
            edit.form = response.form;
        }
    }
    return log.edit(edits, note);
}

} // namespace

DecisionLog::Outcome respond(DecisionLog& log, QueueKind queue, const std::vector<Suspect>& suspects, Response response,
                             DecisionLog::Note note)
{
    std::vector<Choice> choices;
    std::vector<Edit> edits;
    for (const Suspect& suspect : suspects) {
        if (suspect.repair) {
            edits.push_back(*suspect.repair);
            continue;
        }
        const int mention = suspect.mention;
        const int label = log.state().data.form(mention);
        const bool aboutForm = suspect.suggested != kNoLabel;
        if (response.kind >= Response::Kind::Skip) {
            choices.push_back({mention, verdictOnProposal(response.kind)});
        } else if (response.kind == Response::Kind::Pick) {
            choices.push_back({mention, Verdict::Label, response.form});
            if (queue == QueueKind::Flagged) {
                choices.push_back({mention, Verdict::Dismiss});
            }
        } else if (response.kind == Response::Kind::Accept) {
            if (suspect.acceptable) {
                choices.push_back({mention, aboutForm ? Verdict::Label : Verdict::Flag, suspect.suggested});
            }
        } else if (!aboutForm && queue != QueueKind::Unlabelled) {
            choices.push_back({mention, Verdict::Dismiss});
        } else if (label != kNoLabel) {
            choices.push_back({mention, Verdict::Label, label});
        }
    }
    if (queue == QueueKind::Disagreements && response.kind <= Response::Kind::Skip) {
        note.kind = DecisionBatch::Kind::Settle;
    } else if ((queue == QueueKind::Guideline || queue == QueueKind::Repairs) &&
               response.kind == Response::Kind::Accept) {
        note.kind = DecisionBatch::Kind::Follow;
    }
    if (edits.empty()) {
        return log.decide(choices, note);
    }
    // Labels go first, since they leave the mentions in their positions.
    const DecisionLog::Outcome labelled = choices.empty() ? DecisionLog::Outcome() : log.decide(choices, note);
    DecisionLog::Outcome outcome = respondToRepairs(log, std::move(edits), response, note);
    outcome.changed += labelled.changed;
    outcome.mentions += labelled.mentions;
    return outcome;
}

} // namespace rfs
