#include "ui/browser/browser_view.h"
#include "ui/experiments/reproduce_dialog.h"
#include "ui/review/audit_dialog.h"
#include "ui/review/review_dialogs.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"
#include "ui/window/file_actions.h"
#include "ui/window/main_window.h"
#include "ui/window/run_bar.h"

#include <QtWidgets>

namespace rfs::ui {

QAction* MainWindow::needsProject(QAction* action)
{
    action->setEnabled(false);
    connect(&m_session, &Session::opened, action, [action] { action->setEnabled(true); });
    return action;
}

void MainWindow::createMenus()
{
    QList<QAction*> tools = createFileMenu();
    createEditMenu();
    createViewMenu();
    tools << createModelMenu();
    tools << createReviewMenu();
    createHelpMenu();
    addToolBar(new RunBar(m_session, tools));
}

QList<QAction*> MainWindow::createFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QAction* open =
        menu->addAction(tr("&Open project or corpus…"), QKeySequence::Open, m_files, &FileActions::openFolder);
    open->setIconText(tr("Open…"));
    menu->addAction(tr("Open one &file…"), tr("Ctrl+Shift+O"), m_files, &FileActions::openFile);
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { m_files->fillRecentMenu(recent); });
    menu->addAction(tr("Open the &demo"), this, [this] { m_files->interrupt([this] { m_session.openDemo(); }); });
    QAction* fetch = menu->addAction(tr("&Get WebNLG…"), m_files, &FileActions::getWebNlg);
    fetch->setObjectName("getWebNlg");
    menu->addSeparator();
    needsProject(menu->addAction(tr("Save project &as…"), tr("Ctrl+Shift+S"), m_files, &FileActions::saveProjectAs));
    needsProject(menu->addAction(tr("&Locate the corpus…"), this, [this] {
        m_files->relocateCorpus(qs(m_session.workspace().project().folder().string()));
    }));
    menu->addSeparator();
    needsProject(menu->addAction(tr("&Export corrected corpus…"), tr("Ctrl+E"), m_files, &FileActions::exportCorpus));
    needsProject(menu->addAction(tr("Export &change list…"), m_files, &FileActions::exportChanges));
    menu->addSeparator();
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    return {open, fetch};
}

void MainWindow::createEditMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = menu->addAction(tr("&Undo"), QKeySequence::Undo, this, [this] { m_session.undo(); });
    QAction* redo = menu->addAction(tr("&Redo"), &m_session, &Session::redo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    const auto describe = [](QAction* action, const QString& verb, const LoggedBatches& stack) {
        action->setEnabled(!stack.empty());
        action->setText(stack.empty() ? verb : verb + ": " + withoutMnemonics(qs(stack.back()->batch.summary())));
    };
    for (const auto change : {&Session::opened, &Session::labelsChanged}) {
        connect(&m_session, change, this, [=, this] {
            describe(undo, tr("&Undo"), m_session.workspace().log().state().undoable);
            describe(redo, tr("&Redo"), m_session.workspace().log().state().undone);
        });
    }
    undo->setEnabled(false);
    redo->setEnabled(false);
    menu->addSeparator();
    needsProject(menu->addAction(tr("&Find"), QKeySequence::Find, this, [this] {
        showView("mentions");
        m_browser->focusSearch();
    }));
    needsProject(menu->addAction(tr("&Clear filters"), tr("Ctrl+Shift+F"), this, [this] { m_session.setFilter({}); }));
    needsProject(menu->addAction(tr("&Next mention"), this, [this] {
        m_browser->step(1);
    }))->setShortcuts({tr("J"), tr("Ctrl+Down")});
    needsProject(menu->addAction(tr("&Previous mention"), this, [this] {
        m_browser->step(-1);
    }))->setShortcuts({tr("K"), tr("Ctrl+Up")});
    needsProject(menu->addAction(tr("Copy mention &id"), tr("Ctrl+Shift+C"), this, [this] {
        QGuiApplication::clipboard()->setText(qs(m_session.corpus().mentions[m_session.mention()].id));
    }));
}

void MainWindow::createViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    const QStringList names = viewNames();
    for (int index = 0; index < names.size(); ++index) {
        menu->addAction(index == 0 ? tr("Document") : m_docks[index - 1]->windowTitle(),
                        QString("Alt+%1").arg((index + 1) % 10), this, [this, name = names[index]] { showView(name); });
    }
    menu->addSeparator();
    QMenu* shown = menu->addMenu(tr("&Show or hide"));
    for (const QDockWidget* dock : m_docks) {
        shown->addAction(dock->toggleViewAction());
    }
    menu->addAction(tr("&Reset layout"), this, &MainWindow::resetLayout);
    QAction* dark = menu->addAction(tr("&Dark theme"), tr("Ctrl+Shift+D"), this, [](bool on) {
        applyTheme(on ? Theme::Dark : Theme::Light);
        QSettings().setValue("dark", on);
    });
    dark->setObjectName("darkTheme");
    dark->setCheckable(true);
    dark->setChecked(currentTheme() == Theme::Dark);
}

QAction* MainWindow::createModelMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Model"));
    QAction* train = needsProject(menu->addAction(tr("&Train…"), tr("Ctrl+T"), &m_session, &Session::trainingWanted));
    QAction* retrain = menu->addAction(tr("&Retrain and compare"), tr("Ctrl+R"), &m_session, &Session::retrain);
    retrain->setEnabled(false);
    for (const auto change : {&Session::opened, &Session::runChanged}) {
        connect(&m_session, change, this, [this, retrain] { retrain->setEnabled(m_session.run() != nullptr); });
    }
    needsProject(menu->addAction(tr("Re&produce Chen et al. (2021)…"), this, [this] {
        present(new ReproduceDialog(m_session, this));
    }))->setObjectName("reproduce");
    QAction* cancel = menu->addAction(tr("&Cancel all jobs"), tr("Ctrl+."), &m_session.jobs(), &JobQueue::cancel);
    cancel->setEnabled(false);
    connect(&m_session.jobs(), &JobQueue::busyChanged, cancel, &QAction::setEnabled);
    return train;
}

QAction* MainWindow::createReviewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Review"));
    QAction* review =
        needsProject(menu->addAction(tr("&Review labels"), tr("Ctrl+L"), this, [this] { showView("review"); }));
    needsProject(menu->addAction(tr("&Guideline…"), tr("Ctrl+G"), this, [this] { editGuideline(m_session, this); }));
    needsProject(menu->addAction(tr("Blind &audit…"), tr("Ctrl+B"), this,
                                 [this] { present(new AuditDialog(m_session, this)); }));
    menu->addSeparator();
    needsProject(
        menu->addAction(tr("Decision &log…"), tr("Ctrl+H"), this, [this] { showDecisionLog(m_session, this); }));
    needsProject(menu->addAction(tr("&Export decision log…"), m_files, &FileActions::exportLog));
    needsProject(menu->addAction(tr("&Import a colleague's log…"), m_files, &FileActions::importLog));
    menu->addAction(tr("Your &name…"), this, [this] { askForAuthor(this); });
    return review;
}

void MainWindow::createHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&About RefScope"), this, [this] {
        const QString text = tr("%1\n\nA workbench for referential form selection, after Chen, Same and van Deemter "
                                "(2021). Free software under the GNU GPL, version 3 or later.")
                                 .arg(QCoreApplication::applicationVersion());
        const QString where = m_session.isOpen() ? tr("\n\nProject: %1\nCorpus: %2")
                                                       .arg(qs(m_session.workspace().project().folder().string()),
                                                            qs(m_session.corpus().location.string()))
                                                 : QString();
        auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About RefScope"), text + where, QMessageBox::Close, this);
        box->setTextFormat(Qt::PlainText);
        box->setTextInteractionFlags(Qt::TextSelectableByMouse);
        present(box);
    });
}

} // namespace rfs::ui
