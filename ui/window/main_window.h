#pragma once

#include "ui/session/session.h"

#include <QMainWindow>

class QLabel;

namespace rfs::ui {

class BrowserView;
class FileActions;
class Panel;
class ReviewView;

/// Arranges the views around a session, which must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Whether the layout is restored and saved, and the project added to the recent ones.
    enum class Memory { Remember, Forget };
    explicit MainWindow(Session& session, Memory memory = Memory::Remember);

    /// What showView() takes.
    [[nodiscard]] static QStringList viewNames();
    void showView(const QString& name);
    /// Whether no job is running, the views' own included.
    [[nodiscard]] bool isIdle() const;

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createViews();
    void addView(const QString& name, const QString& title, Panel* panel);
    void resetLayout();
    void showProject();
    void remember();

    // In main_window_menus.cpp.
    void createMenus();
    QList<QAction*> createFileMenu();
    void createEditMenu();
    void createViewMenu();
    QAction* createModelMenu();
    QAction* createReviewMenu();
    void createHelpMenu();
    /// The action is enabled while a project is open.
    QAction* needsProject(QAction* action);

    Session& m_session;
    Memory m_memory;
    FileActions* m_files;
    BrowserView* m_browser;
    ReviewView* m_review;
    QLabel* m_notices;
    QList<QDockWidget*> m_docks; ///< In the order of viewNames(), after the document.
    bool m_leaving = false;
};

} // namespace rfs::ui
