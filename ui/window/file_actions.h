#pragma once

#include "core/annotation/export.h"
#include "core/fetch/download.h"
#include "ui/session/session.h"

class QMenu;
class QWidget;

namespace rfs::ui {

/// A RecentProject is a project as a list offers it.
struct RecentProject {
    QString title;
    QString place; ///< This is the project's folder, or its corpus's if RefScope chose that folder.
    QString folder;
};

/// FileActions does everything that brings files into the window or takes them out, and asks the questions that go with
/// it.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Session& session, QWidget* window);

    /// Whether a training, an export or a download is under way.
    [[nodiscard]] bool wouldLoseWork() const
    {
        return m_session.training().isTraining() || !m_session.jobs().userJobs().isEmpty();
    }
    /// Runs `action` at once, or once the user has agreed to lose that work.
    void interrupt(const std::function<void()>& action);
    void open(const QString& path);
    void openFolder();
    void openFile();
    /// Asks, downloads a corpus, and opens it.
    void get(const Download& download);
    void saveProjectAs();
    void relocateCorpus(const QString& project);
    void askLanguage();
    /// `format` is kOwnFormat or a converter's name.
    void exportCorpus(const std::string& format);
    void exportReport();

    void exportChanges();
    void exportLog();
    void importLog();
    void importSheet();

    /// Newest first.
    [[nodiscard]] static QStringList recentProjects();
    /// The same, each with a title that the user will know.
    [[nodiscard]] static QList<RecentProject> titledProjects();
    void fillRecentMenu(QMenu* menu);
    void rememberProject();
    /// The selected run and mention of the open project.
    void rememberPlace();
    void restorePlace();

    void chooseRelease(const QStringList& choices);

Q_SIGNALS:
    void logImported();

private:
    /// Asks for the folder, and exports.
    void writeCorpus(const std::string& format);
    Session& m_session;
    QWidget* m_window;
};

} // namespace rfs::ui
