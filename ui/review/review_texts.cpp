#include "ui/review/review_texts.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/workflows/queue_builder.h"
#include "ui/shared/strings.h"

#include <QCoreApplication>

#include <set>

namespace rfs::ui {
namespace {

struct ReviewTexts {
    Q_DECLARE_TR_FUNCTIONS(ReviewTexts)
public:
    static QString onColleagues(const DecisionLog& log)
    {
        const std::vector<Agreement> all = agreements(log.state(), log.batches());
        if (all.size() > 1) {
            return tr("%1 compared. Agreement… gives the figures.").arg(qs(counted(sizeOf(all), "colleague")));
        }
        return all.empty() ? tr("Import a colleague's log to see where you differ.") : qs(all.front().summary());
    }

    static QString onEmptyQueue(const OpenProject& project, const Queue& queue)
    {
        const ReviewState& state = project.workspace().log().state();
        const Share& share = project.workspace().share();
        int unlabelled = 0;
        for (int mention = 0; mention < state.data.size() && !share.exists(); ++mention) {
            unlabelled += state.data.form(mention) == kNoLabel && state.isUpForLabelling(mention) ? 1 : 0;
        }
        if (share.isBlind && suggestsForms(queue.kind)) {
            return tr("A blind share gets no suggestions. Your work is in the queue “My share”.");
        }
        switch (queue.kind) {
        case QueueKind::Conflicts:
            return tr("No label has changed in the files against a decision.");
        case QueueKind::Flagged:
            return tr("Nothing is flagged. Ctrl+M flags the selected mention.");
        case QueueKind::Search:
            return queue.decided > 0 ? tr("All of your search is decided.")
                                     : tr("Filter the list of mentions, and press Review below it.");
        case QueueKind::Share:
            return !share.exists()
                       ? tr("This project is nobody's share. Review > Deal out shares makes some.")
                       : tr("Nothing is left here. Review > Export decision log writes the file to send back.");
        case QueueKind::Unlabelled:
            return tr("Every mention that needs a label has one.");
        default:
            break;
        }
        if (unlabelled > 0) {
            return tr("Nothing is left to review here. The queue “Unlabelled” has %1.")
                .arg(qs(counted(unlabelled, "mention")));
        }
        return queue.kind == QueueKind::Guideline && queue.decided == 0
                   ? tr("The guideline, which is for English, finds nothing. Try the queue “Likely errors”.")
                   : tr("Nothing is left to review here.");
    }

    static QString onFullQueue(QueueKind kind)
    {
        switch (kind) {
        case QueueKind::Conflicts:
            return tr("A makes the decision again. R keeps the file's label.");
        case QueueKind::Repairs:
            return tr("Yellow shows the words after the repair. Space leaves one out.");
        case QueueKind::Model:
            return tr("These probabilities come from a quick model that the queue trains, not from the selected run. "
                      "Most surprises are labelled rightly.");
        case QueueKind::Likely:
        case QueueKind::Unlabelled:
            return tr("These probabilities come from a model that the queue learns from the labels, not from the "
                      "selected run. Enter switches between groups and single mentions.");
        case QueueKind::Search:
        case QueueKind::Share:
            return tr("A digit picks a form. Enter switches between groups and single mentions.");
        default:
            return tr("Enter switches between groups and single mentions; Space excludes a mention from its group.");
        }
    }

    static QString onAccepting(const FormScheme& scheme, const std::vector<const Suspect*>& suspects)
    {
        std::set<int> forms;
        int count = 0;
        for (const Suspect* one : suspects) {
            if (one->acceptable) {
                forms.insert(one->suggested);
                ++count;
            }
        }
        if (forms.empty()) {
            return tr("Accept");
        }
        if (forms == std::set{kNoLabel}) {
            return tr("Flag");
        }
        const QString change = count < sizeOf(suspects) ? tr("Change %1").arg(countText(count)) : tr("Change");
        return forms.size() > 1 ? tr("%1 as suggested").arg(change)
                                : tr("%1 to %2").arg(change, qs(scheme.name(*forms.begin())));
    }

    static QString onResponse(const AnnotatedCorpus& data, QueueKind queue, const std::vector<const Suspect*>& suspects,
                              Response response)
    {
        const FormScheme& scheme = data.corpus().scheme;
        const bool repairs = suspects.empty() ? queue == QueueKind::Repairs : suspects.front()->repair.has_value();
        if (response.kind == Response::Kind::Pick) {
            return (repairs ? tr("Repair, and label as %1") : tr("Label all as %1"))
                .arg(qs(scheme.name(response.form)));
        }
        if (response.kind == Response::Kind::Accept) {
            return repairs ? tr("Repair") : onAccepting(scheme, suspects);
        }
        if (queue == QueueKind::Flagged) {
            return tr("Unflag");
        }
        if (repairs || (queue == QueueKind::Faults && !suspects.empty() && suspects.front()->suggested == kNoLabel)) {
            return tr("Leave as it is");
        }
        std::set<int> forms;
        for (const Suspect* one : suspects) {
            forms.insert(one->mention < 0 ? kNoLabel : data.form(one->mention));
        }
        forms.erase(kNoLabel);
        return forms.size() == 1 ? tr("Keep %1").arg(qs(scheme.name(*forms.begin()))) : tr("Keep the labels");
    }
};

} // namespace

QString adviceOn(const OpenProject& project, const Queue& queue)
{
    if (queue.kind == QueueKind::Disagreements) {
        return ReviewTexts::onColleagues(project.workspace().log());
    }
    return queue.rules.empty()    ? ReviewTexts::onEmptyQueue(project, queue)
           : project.isReadOnly() ? QString()
                                  : ReviewTexts::onFullQueue(queue.kind);
}

QString titleOfResponse(const AnnotatedCorpus& data, QueueKind queue, const std::vector<const Suspect*>& suspects,
                        Response response)
{
    return ReviewTexts::onResponse(data, queue, suspects, response);
}

QString describeTally(Tally tally)
{
    return tally.answered == 0 ? QString()
                               : ReviewTexts::tr("So far you have accepted %1 of %2 by this rule.")
                                     .arg(countText(tally.accepted), qs(counted(tally.answered, "suggestion")));
}

} // namespace rfs::ui
