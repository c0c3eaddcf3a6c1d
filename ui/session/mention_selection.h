#pragma once

#include "ui/session/runs.h"

namespace rfs::ui {

/// A MentionSelection holds the selected mention, and the filter that decides which mentions the browser lists.
class MentionSelection : public QObject {
    Q_OBJECT

public:
    MentionSelection(const OpenProject& project, const Runs& runs, Messages& messages, QObject* parent);

    [[nodiscard]] int mention() const { return m_mention; }
    void selectMention(int mention);

    /// When another run is selected, the filter loses what means nothing under it, without a signal of its own.
    [[nodiscard]] const MentionFilter& filter() const { return m_filter; }
    void setFilter(const MentionFilter& filter);
    /// Filters the browser to exactly these, and shows it.
    void listMentions(MentionFilter::List mentions, const QString& title);

Q_SIGNALS:
    void mentionChanged();
    void filterChanged();

private:
    void fitFilterTo(const Run* run);
    void followEdit(const Corpus& before, const std::vector<int>& positions);

    Messages& m_messages;
    int m_mention = 0;
    MentionFilter m_filter;
    std::string m_run;
    std::vector<std::string> m_classes; ///< The filter's class numbers refer to these. Without a run there are none.
};

} // namespace rfs::ui
