#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rfs::ui {

/// The NoticeBar shows the open project's notices above the views, with a button for each that the user can act on. It
/// hides while there are none.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(Session& session);

    /// Shows the notices of the moment, in the current theme's colours.
    void refresh();
    /// Looks whether the corpus's files have been written since they were read, and says so.
    void checkFiles();

Q_SIGNALS:
    void unmatchedWanted();
    void conflictsWanted();
    void rereadWanted();
    void languageWanted();

private:
    Session& m_session;
    QLabel* m_text;
    QPushButton* m_unmatched;
    QPushButton* m_conflicts;
    QPushButton* m_reread;
    QPushButton* m_language;
    QString m_dismissed;
    bool m_haveFilesChanged = false;
};

} // namespace rfs::ui
