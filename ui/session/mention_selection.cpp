#include "ui/session/mention_selection.h"

#include "core/features/discourse.h"

#include <utility>

namespace rfs::ui {
namespace {

/// A repeated mention that no model has trained on says more at first sight than the first line of the first file.
int openingMention(const LabelledCorpus& data)
{
    for (const int mention : data.labelled(Selection::Paper, reportedSplit(data, Selection::Paper))) {
        if (antecedentOf(data.dataset(Selection::Paper).inputs()[mention])) {
            return mention;
        }
    }
    return 0;
}

} // namespace

MentionSelection::MentionSelection(const OpenProject& project, const Runs& runs, Messages& messages, QObject* parent)
    : QObject(parent), m_messages(messages)
{
    connect(&project, &OpenProject::opened, this, [this, &project] {
        m_mention = openingMention(project.data());
        m_filter = {};
        m_classes.clear();
    });
    connect(&project, &OpenProject::undoneOrRedone, this, &MentionSelection::selectMention);
    connect(&runs, &Runs::selectedChanged, this, [this, &runs] { fitFilterTo(runs.selected()); });
}

void MentionSelection::fitFilterTo(const Run* run)
{
    // A class's number, and a chart's list, mean nothing under another run.
    if (run == nullptr || run->task.labels != m_classes) {
        m_filter.predicted = kNoLabel;
        m_filter.goldForms.resize(m_filter.goldForms.size() == 1 ? 1 : 0);
    }
    m_filter.outcome = run != nullptr ? m_filter.outcome : MentionFilter::Outcome::Any;
    m_filter.list.reset();
    m_filter.listTitle.clear();
    m_classes = run != nullptr ? run->task.labels : std::vector<std::string>();
}

void MentionSelection::selectMention(int mention)
{
    if (mention != m_mention) {
        m_mention = mention;
        Q_EMIT mentionChanged();
    }
}

void MentionSelection::setFilter(const MentionFilter& filter)
{
    if (filter != m_filter) {
        m_filter = filter;
        Q_EMIT filterChanged();
    }
}

void MentionSelection::listMentions(MentionFilter::List mentions, const QString& title)
{
    setFilter(
        {.list = std::make_shared<const MentionFilter::List>(std::move(mentions)), .listTitle = title.toStdString()});
    Q_EMIT m_messages.viewWanted("mentions");
}

} // namespace rfs::ui
