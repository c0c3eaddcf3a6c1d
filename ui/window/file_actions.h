#pragma once

#include "ui/session/session.h"

class QMenu;
class QWidget;

namespace rfs::ui {

/// Everything that brings files into the window or takes them out, with the questions that go with it.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Session& session, QWidget* window);

    /// Runs `action` at once, or once the user has agreed to lose a training in progress.
    void interrupt(const std::function<void()>& action);
    void open(const QString& path);
    void openFolder();
    void openFile();
    void getWebNlg();
    void saveProjectAs();
    void relocateCorpus(const QString& project);
    void exportCorpus();
    void exportChanges();
    void exportLog();
    void importLog();

    /// Newest first.
    [[nodiscard]] static QStringList recentProjects();
    void fillRecentMenu(QMenu* menu);
    void rememberProject();
    /// The selected run and mention of the open project.
    void rememberPlace();
    void restorePlace();

    void chooseRelease(const QStringList& choices);

Q_SIGNALS:
    void logImported();

private:
    Session& m_session;
    QWidget* m_window;
};

} // namespace rfs::ui
