#include "core/annotation/edit_replay.h"

namespace rfs {

bool applyEdit(std::vector<Mark>& marks, Verdict verdict, const Mark& after)
{
    const auto mark = std::ranges::find(marks, after.origin, &Mark::origin);
    if (mark == marks.end()) {
        if (verdict == Verdict::Add) {
            marks.push_back(after);
        }
        return verdict == Verdict::Add;
    }
    if (verdict == Verdict::Delete) {
        marks.erase(mark);
    } else {
        mark->span = verdict == Verdict::Link ? mark->span : after.span;
        mark->entity = verdict == Verdict::Move ? mark->entity : after.entity;
    }
    return true;
}

EditsInEffect replayEdits(const Corpus& files, const LoggedBatches& done, const EditsInEffect* last,
                          const std::function<bool(DecisionRef)>& counts)
{
    EditsInEffect result;
    std::map<int, std::vector<const Decision*>> decisionsOfText;
    for (const auto& logged : done) {
        for (const auto& [position, edit] : logged->edits) {
            const Decision& decision = logged->batch.decisions[position];
            const int origin = logged->origins[position];
            if (!counts({&logged->batch, &decision})) {
                continue;
            }
            if (!edit.isInFiles) {
                const auto [marks, isNew] = result.marks.try_emplace(edit.text);
                if (isNew) {
                    marks->second = marksOf(files, edit.text);
                }
                decisionsOfText[edit.text].push_back(&decision);
                if (!applyEdit(marks->second, decision.verdict, edit.mark) && !result.deleted.contains(origin)) {
                    result.failed.insert(&decision);
                    continue;
                }
            }
            if (decision.verdict == Verdict::Delete) {
                result.deleted.insert(origin);
            } else if (decision.verdict == Verdict::Add && !edit.isInFiles) {
                result.deleted.erase(origin);
                result.additions[origin] = &decision;
            }
        }
    }
    for (const auto& [text, marks] : result.marks) {
        if (last != nullptr && last->marks.contains(text) && last->marks.at(text) == marks) {
            result.texts[text] = last->texts.at(text);
        } else if (marks != marksOf(files, text)) {
            try {
                result.texts[text] = std::make_shared<const Corpus>(remarkText(files, text, marks));
            } catch (const InputError&) {
                result.failed.insert(decisionsOfText[text].begin(), decisionsOfText[text].end());
            }
        }
    }
    std::erase_if(result.marks, [&](const auto& one) { return !result.texts.contains(one.first); });
    return result;
}

} // namespace rfs
