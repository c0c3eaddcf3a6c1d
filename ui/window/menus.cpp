#include "ui/window/menus.h"

#include "core/annotation/change_list.h"
#include "core/fetch/resources.h"
#include "core/workflows/exporting.h"
#include "ui/browser/browser_view.h"
#include "ui/document/document_view.h"
#include "ui/experiments/apply_dialog.h"
#include "ui/experiments/import_run_dialog.h"
#include "ui/experiments/reproduce_dialog.h"
#include "ui/figures/figure_dialog.h"
#include "ui/figures/figure_painter.h"
#include "ui/probing/surprisal_dialog.h"
#include "ui/review/agreement_dialog.h"
#include "ui/review/audit_dialog.h"
#include "ui/review/deal_dialog.h"
#include "ui/review/label_set_dialog.h"
#include "ui/review/review_dialogs.h"
#include "ui/review/review_view.h"
#include "ui/review/unmatched_dialog.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/icons.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"
#include "ui/window/command_palette.h"
#include "ui/window/desk_bar.h"
#include "ui/window/file_actions.h"
#include "ui/window/lesson_actions.h"
#include "ui/window/main_window.h"
#include "ui/window/top_bar.h"

#include <QAction>
#include <QClipboard>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

#include <utility>

namespace rfs::ui {

Menus::Menus(MainWindow& window, Session& session, Desks& desks, FileActions& files, LessonActions& lessons)
    : QObject(&window), m_window(&window), m_session(session), m_desks(&desks), m_files(&files), m_lessons(&lessons),
      m_player(&window.lessons())
{
    QAction* figure = createFileMenu();
    createEditMenu();
    m_window->menuBar()
        ->addMenu(tr("&Annotate"))
        ->addActions(static_cast<DocumentView*>(desks.panel("document"))->editActions());
    auto* deskBar = new DeskBar(session, desks);
    QAction* commands = createViewMenu(deskBar->actions());
    QAction* train = createModelMenu();
    createReviewMenu();
    QAction* lesson = createTeachMenu();
    createHelpMenu();
    m_window->addToolBar(new TopBar(m_session, {train, figure, lesson, commands}));
    m_window->addToolBar(Qt::LeftToolBarArea, deskBar);
    m_window->setContextMenuPolicy(Qt::NoContextMenu); // Qt would offer to hide these bars.
}

QAction* Menus::needsProject(QAction* action, const std::function<bool()>& also)
{
    action->setEnabled(false);
    connectEach(
        m_session, action, [=] { action->setEnabled(!also || also()); }, &OpenProject::opened, &Runs::selectedChanged);
    return action;
}

QAction* Menus::createFileMenu()
{
    QMenu* menu = m_window->menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&Open project or corpus…"), QKeySequence::Open, m_files, &FileActions::openFolder);
    menu->addAction(tr("Open a pack or one &file…"), tr("Ctrl+Shift+O"), m_files, &FileActions::openFile);
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { m_files->fillRecentMenu(recent); });
    menu->addAction(tr("Open the &demo"), this,
                    [this] { m_files->interrupt([this] { m_session.project().openDemo(); }); });
    QAction* fetch = menu->addAction(tr("&Get WebNLG…"), this, [this] { m_files->get(webNlgDownload()); });
    fetch->setObjectName("getWebNlg");
    menu->addAction(tr("Get G&UM…"), this, [this] { m_files->get(gumDownload()); })->setObjectName("getGum");
    QMenu* ancora = menu->addMenu(tr("Get A&nCora"));
    for (const std::string language : {"es", "ca"}) {
        ancora
            ->addAction(qs(languageName(language)) + "…", this,
                        [this, language] { m_files->get(anCoraDownload(language)); })
            ->setObjectName("getAnCora-" + qs(language));
    }
    menu->addSeparator();
    needsProject(menu->addAction(tr("Save project &as…"), tr("Ctrl+Shift+S"), m_files, &FileActions::saveProjectAs));
    needsProject(menu->addAction(tr("&Locate the corpus…"), this,
                                 [this] { m_files->relocateCorpus(qs(m_session.project().folder().string())); }));
    needsProject(menu->addAction(tr("Language…"), m_files, &FileActions::askLanguage))->setObjectName("chooseLanguage");
    menu->addSeparator();
    needsProject(menu->addAction(tr("&Export corrected corpus…"), tr("Ctrl+E"), this,
                                 [this] { m_files->exportCorpus(std::string(kOwnFormat)); }));
    needsProject(menu->addAction(tr("Export as &JSON Lines…"), this, [this] {
        m_files->exportCorpus("jsonl");
    }))->setObjectName("exportJsonLines");
    QMenu* others = menu->addMenu(tr("Export for another &tool"));
    needsProject(others->menuAction());
    for (const Converter& converter : std::span(converters()).subspan(1)) {
        needsProject(others->addAction(qs(converter.title) + "…", this, [this, name = converter.name] {
            m_files->exportCorpus(name);
        }))->setObjectName("export-" + qs(converter.name));
    }
    needsProject(menu->addAction(tr("Export &change list…"), m_files, &FileActions::exportChanges));
    const auto withFigure = [this](const std::function<void(const QList<FigureSource*>&)>& action) {
        return [this, action] {
            const QList<FigureSource*> sources = m_window->figures();
            sources.isEmpty()
                ? showError(m_window,
                            tr("No chart is on show. Train a model, and open a view such as Confusion or Probes."))
                : action(sources);
        };
    };
    QAction* figure = needsProject(
        menu->addAction(tr("Export f&igure…"), tr("Ctrl+Shift+E"), this,
                        withFigure([this](const auto& sources) { showModal(new FigureDialog(sources, m_window)); })));
    figure->setIcon(iconNamed("image"));
    figure->setPriority(QAction::LowPriority); // The tool bar shows the icon alone.
    figure->setToolTip(tr("Export a chart as PDF, SVG or PNG, or its numbers as CSV"));
    needsProject(menu->addAction(tr("Cop&y figure"), tr("Ctrl+Shift+Y"), this, withFigure([this](const auto& sources) {
                                     const Exhibit exhibit = sources.first()->exhibit();
                                     copyFigure(exhibit);
                                     Q_EMIT m_session.messages().announced(tr("Copied “%1”.").arg(qs(exhibit.title)));
                                 })));
    needsProject(menu->addAction(tr("Export a re&port on the run…"), m_files, &FileActions::exportReport), [this] {
        return m_session.runs().selected() != nullptr;
    })->setObjectName("exportReport");
    menu->addSeparator();
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), m_window, &QWidget::close);
    return figure;
}

void Menus::createEditMenu()
{
    QMenu* menu = m_window->menuBar()->addMenu(tr("&Edit"));
    auto* browser = static_cast<BrowserView*>(m_desks->panel("mentions"));
    QAction* undo = menu->addAction(tr("&Undo"), QKeySequence::Undo, this, [this] { m_session.project().undo(); });
    QAction* redo = menu->addAction(tr("&Redo"), &m_session.project(), &OpenProject::redo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    const auto describe = [](QAction* action, const QString& verb, const LoggedBatches& stack) {
        action->setEnabled(!stack.empty());
        action->setText(stack.empty() ? verb : verb + ": " + withoutMnemonics(qs(stack.back()->batch.summary())));
    };
    for (const auto change : {&OpenProject::opened, &OpenProject::labelsChanged}) {
        connect(&m_session.project(), change, this, [=, this] {
            describe(undo, tr("&Undo"), m_session.project().workspace().log().state().undoable);
            describe(redo, tr("&Redo"), m_session.project().workspace().log().state().undone);
        });
    }
    undo->setEnabled(false);
    redo->setEnabled(false);
    menu->addSeparator();
    needsProject(menu->addAction(tr("&Find"), QKeySequence::Find, this, [this, browser] {
        m_window->showView("mentions");
        browser->focusSearch();
    }));
    needsProject(menu->addAction(tr("&Clear filters"), tr("Ctrl+Shift+F"), this,
                                 [this] { m_session.selection().setFilter({}); }));
    const auto step = [browser, review = static_cast<ReviewView*>(m_desks->panel("review"))](int rows) {
        review->isVisible() ? review->step(rows) : browser->step(rows);
    };
    needsProject(menu->addAction(tr("&Next mention"), this, [step] {
        step(1);
    }))->setShortcuts({tr("J"), tr("Ctrl+Down")});
    needsProject(menu->addAction(tr("&Previous mention"), this, [step] {
        step(-1);
    }))->setShortcuts({tr("K"), tr("Ctrl+Up")});
    needsProject(menu->addAction(tr("Copy mention &id"), tr("Ctrl+Shift+C"), this, [this] {
        QGuiApplication::clipboard()->setText(
            qs(m_session.project().corpus().mentions[m_session.selection().mention()].id));
    }));
}

QAction* Menus::createViewMenu(const QList<QAction*>& desks)
{
    QMenu* menu = m_window->menuBar()->addMenu(tr("&View"));
    QAction* commands = menu->addAction(iconNamed("command"), tr("Find a &command…"), this,
                                        [this] { showModal(new CommandPalette(*m_window->menuBar(), m_window)); });
    commands->setShortcuts({tr("Ctrl+P"), tr("Ctrl+Shift+P")});
    commands->setIconText(tr("Commands"));
    commands->setToolTip(tr("Find any command by its words (Ctrl+P)"));
    menu->addSeparator();
    menu->addActions(desks);
    menu->addSeparator();
    QMenu* views = menu->addMenu(tr("&Go to a view"));
    views->setToolTipsVisible(true);
    for (const ViewType& type : viewTypes()) {
        needsProject(views->addAction(type.title, type.key, this, [this, name = type.name] {
            m_window->showView(name);
        }))->setToolTip(type.summary);
    }
    menu->addAction(tr("&Reset layout"), m_desks, &Desks::reset);
    QAction* dark = menu->addAction(tr("&Dark theme"), tr("Ctrl+Shift+D"), this, [](bool on) {
        applyTheme(on ? Theme::Dark : Theme::Light);
        QSettings().setValue("dark", on);
    });
    dark->setObjectName("darkTheme");
    dark->setCheckable(true);
    dark->setChecked(currentTheme() == Theme::Dark);
    return commands;
}

QAction* Menus::createModelMenu()
{
    QMenu* menu = m_window->menuBar()->addMenu(tr("&Model"));
    QAction* train =
        needsProject(menu->addAction(tr("&Train…"), tr("Ctrl+T"), &m_session.messages(), &Messages::trainingWanted));
    needsProject(
        menu->addAction(tr("&Retrain and compare"), tr("Ctrl+R"), &m_session.training(), &TrainingJobs::retrain),
        [this] { return m_session.training().canRetrain(); });
    needsProject(menu->addAction(tr("&Bring a run from another project…"), this, [this] {
        QList<std::pair<QString, QString>> projects;
        for (const RecentProject& project : FileActions::titledProjects()) {
            projects.emplace_back(project.place, project.folder);
        }
        showModal(new ApplyDialog(m_session, projects, m_window));
    }))->setObjectName("bringRun");
    needsProject(menu->addAction(tr("&Import a run of your own model…"), this, [this] {
        showModal(new ImportRunDialog(m_session, m_window));
    }))->setObjectName("importRun");
    needsProject(menu->addAction(tr("Measure &surprisal…"), this, [this] {
        showModal(new SurprisalDialog(m_session, m_window));
    }))->setObjectName("measureSurprisal");
    menu->addSeparator();
    needsProject(menu->addAction(tr("Re&produce Chen et al. (2021)…"), this, [this] {
        showModal(new ReproduceDialog(m_session, ReproduceDialog::Paper::Chen, m_window));
    }))->setObjectName("reproduce");
    needsProject(menu->addAction(tr("Reproduce &Greenbacker and McCoy (2009)…"), this, [this] {
        showModal(new ReproduceDialog(m_session, ReproduceDialog::Paper::Greenbacker, m_window));
    }))->setObjectName("reproduceTrees");
    menu->addSeparator();
    train->setIcon(iconNamed("plus-circle"));
    QAction* cancel = menu->addAction(tr("&Cancel all jobs"), tr("Ctrl+."), &m_session.jobs(), &JobQueue::cancel);
    cancel->setEnabled(false);
    connect(&m_session.jobs(), &JobQueue::busyChanged, cancel, &QAction::setEnabled);
    return train;
}

void Menus::createReviewMenu()
{
    QMenu* menu = m_window->menuBar()->addMenu(tr("&Review"));
    needsProject(menu->addAction(tr("&Review labels"), tr("Ctrl+L"), this, [this] { m_window->showView("review"); }));
    needsProject(
        menu->addAction(tr("&Guideline…"), tr("Ctrl+G"), this, [this] { editGuideline(m_session, m_window); }));
    needsProject(menu->addAction(tr("Label &set…"), this, [this] {
        if (m_session.catalog().formatOf(m_session.project().corpus()).scheme().forms.empty()) {
            m_files->interrupt([this] { showModal(new LabelSetDialog(m_session, m_window)); });
        } else {
            showError(
                m_window,
                tr("This corpus's format fixes its forms. To change them, export it as JSON Lines and open that."));
        }
    }))->setObjectName("labelSet");
    needsProject(menu->addAction(tr("Blind &audit…"), tr("Ctrl+B"), this,
                                 [this] { showModal(new AuditDialog(m_session, m_window)); }));
    menu->addSeparator();
    needsProject(
        menu->addAction(tr("Decision &log…"), tr("Ctrl+H"), this, [this] { showDecisionLog(m_session, m_window); }));
    needsProject(menu->addAction(tr("&Unmatched decisions…"), this, [this] {
        UnmatchedDialog::showFor(m_session, m_window);
    }))->setObjectName("unmatched");
    needsProject(menu->addAction(tr("Import a s&heet of labels…"), m_files, &FileActions::importSheet))
        ->setObjectName("importSheet");
    menu->addSeparator();
    needsProject(menu->addAction(tr("&Deal out shares…"), this, [this] {
        showModal(new DealDialog(m_session, m_window));
    }))->setObjectName("deal");
    needsProject(menu->addAction(tr("&Export decision log…"), m_files, &FileActions::exportLog));
    needsProject(menu->addAction(tr("&Import a colleague's log…"), m_files, &FileActions::importLog));
    needsProject(menu->addAction(tr("Agree&ment…"), this, [this] { showAgreement(m_session, m_window); }));
    menu->addAction(tr("Your &name…"), this, [this] { askForAuthor(m_window); });
}

QAction* Menus::createTeachMenu()
{
    QMenu* menu = m_window->menuBar()->addMenu(tr("Tea&ch"));
    needsProject(menu->addAction(tr("&Present"), &m_window->presentation(), &PresentationMode::start))
        ->setShortcuts({Qt::Key_F5, tr("Shift+F5")});
    needsProject(menu->addAction(tr("&What if"), this, [this] { m_window->showView("what-if"); }));
    menu->addSeparator();
    needsProject(menu->addAction(tr("Add &bookmark…"), tr("Ctrl+D"), m_lessons, &LessonActions::addBookmark));
    needsProject(menu->addAction(tr("&Lessons"), this, [this] { m_window->showView("lessons"); }));
    QAction* start = menu->addAction(tr("&Start a lesson"), this, [this] {
        m_player->lessons().size() == 1
            ? m_player->go(0, 0)
            : m_player->offerLessons(m_window, m_window->mapToGlobal(m_window->centralWidget()->pos()));
    });
    start->setObjectName("startLesson");
    start->setIcon(iconNamed("play"));
    start->setVisible(false);
    connect(m_player, &LessonPlayer::lessonsChanged, start, [this, start] {
        start->setVisible(!m_player->lessons().empty());
        const bool isTour = m_session.project().corpus().modelLabelled && m_player->lessons().size() == 1 &&
                            m_player->lessons()[0].title.starts_with("A tour");
        start->setIconText(isTour ? tr("Tour") : tr("Play lesson"));
    });
    menu->addSeparator();
    needsProject(menu->addAction(tr("Pac&k to hand out…"), m_player, &LessonPlayer::packWanted))->setObjectName("pack");
    return start;
}

void Menus::createHelpMenu()
{
    QMenu* menu = m_window->menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Manual for this view"), QKeySequence::HelpContents, this,
                    [this] { m_window->showManual(viewType(m_desks->current()).help); });
    menu->addAction(tr("&Glossary"), this, [this] { m_window->showManual("glossary.md"); });
    menu->addAction(tr("&Keys"), this, [this] { m_window->showManual("guide.md#keys"); });
    menu->addAction(tr("Take the &tour"), m_lessons, &LessonActions::startTour)->setObjectName("tour");
    menu->addAction(tr("&About RefScope"), this, [this] {
        const QString text =
            tr("%1\n\nA workbench for referential form selection, after Chen, Same and van Deemter "
               "(2021) and Greenbacker and McCoy (2009). Free software under the GNU GPL, version 3 or later.")
                .arg(QCoreApplication::applicationVersion());
        const QString where = m_session.project().isOpen()
                                  ? tr("\n\nProject: %1\nCorpus: %2")
                                        .arg(qs(m_session.project().folder().string()),
                                             qs(m_session.project().corpus().location.string()))
                                  : QString();
        auto* box =
            new QMessageBox(QMessageBox::NoIcon, tr("About RefScope"), text + where, QMessageBox::Close, m_window);
        box->setTextFormat(Qt::PlainText);
        box->setTextInteractionFlags(Qt::TextSelectableByMouse);
        showModal(box);
    });
}

} // namespace rfs::ui
