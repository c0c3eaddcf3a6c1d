#include "ui/window/main_window.h"

#include "core/base/containers.h"
#include "core/review/queue.h"
#include "ui/experiments/difference_dialog.h"
#include "ui/help/manual.h"
#include "ui/presentation/stage.h"
#include "ui/results/comparison_dialog.h"
#include "ui/results/train_dialog.h"
#include "ui/review/review_dialogs.h"
#include "ui/review/review_view.h"
#include "ui/review/unmatched_dialog.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"
#include "ui/shared/style.h"
#include "ui/window/file_actions.h"
#include "ui/window/lesson_actions.h"
#include "ui/window/menus.h"
#include "ui/window/notice_bar.h"
#include "ui/window/project_title.h"
#include "ui/window/start_page.h"
#include "ui/window/status_bar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTimer>
#include <QUrl>
#include <QVBoxLayout>

namespace rfs::ui {
namespace {

QString droppedPath(const QDropEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(Session& session, Memory memory)
    : m_session(session), m_memory(memory), m_files(new FileActions(session, this)),
      m_player(new LessonPlayer(session, this)), m_desks(new Desks(session, *m_player)),
      m_start(new StartPage(session, *m_files)), m_notices(new NoticeBar(session)), m_centre(new QStackedWidget),
      m_presentation(new PresentationMode(*this, *m_centre, session, *m_player, *m_desks, memory == Memory::Remember)),
      m_lessonActions(new LessonActions(*this, session, *m_player, *m_desks, *m_files, *m_presentation))
{
    setWindowTitle("RefScope");
    setAcceptDrops(true);
    setStatusBar(new StatusBar(session));
    createCentre();
    new Menus(*this, session, *m_desks, *m_files, *m_lessonActions);
    m_lessonActions->addLessonBar();
    constexpr QSize firstSize(1366, 740);
    resizeTo(memory == Memory::Remember ? firstSize.boundedTo(screen()->availableSize()) : firstSize);
    if (memory == Memory::Remember) {
        restoreAndKeepRemembering();
    }
    answerRequests();
}

MainWindow::~MainWindow()
{
    m_presentation->stop();
    qApp->disconnect(m_desks); // It must not hear of the focus while the views are taken down.
}

void MainWindow::resizeTo(QSize size)
{
    resize(size);
    m_desks->reset();
}

void MainWindow::restoreAndKeepRemembering()
{
    restoreGeometry(QSettings().value("geometry").toByteArray());
    m_desks->restore(QSettings().value("desks").toMap());
    m_lessonActions->updateLessonBar();
    connect(m_presentation, &PresentationMode::starting, this, &MainWindow::remember);
    connect(&m_session.project(), &OpenProject::opened, m_files, &FileActions::rememberProject);
    connect(&m_session.project(), &OpenProject::closing, m_files, &FileActions::rememberPlace);
    // Not only on closing, which a crash or a power cut would skip.
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(700);
    connect(pause, &QTimer::timeout, this, &MainWindow::remember);
    connectEach(m_session, pause, qOverload<>(&QTimer::start), &MentionSelection::mentionChanged,
                &Runs::selectedChanged, &OpenProject::labelsChanged);
    connect(&m_session.project(), &OpenProject::opened, m_files, &FileActions::restorePlace);
}

void MainWindow::answerRequests()
{
    Session& session = m_session;

    connect(&session.project(), &OpenProject::opened, this, &MainWindow::showProject);
    connect(&session.project(), &OpenProject::opened, this, &MainWindow::leaveStartPage);
    connect(m_start, &StartPage::deskWanted, m_desks, &Desks::showDesk);
    connect(m_start, &StartPage::tourWanted, m_lessonActions, &LessonActions::startTour);
    connect(m_start, &StartPage::helpWanted, this, &MainWindow::showManual);
    connect(&session.project(), &OpenProject::labelsChanged, this, &MainWindow::showProject);
    connect(&session.messages(), &Messages::failed, this, [this](const QString& message) { showError(this, message); });
    connect(&session.project(), &OpenProject::authorWanted, this, [this](const std::function<void()>& decide) {
        askForAuthor(QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : this, decide);
    });
    connect(&session.project(), &OpenProject::corpusAmbiguous, this,
            [this](const QString& /*message*/, const QStringList& choices) { m_files->chooseRelease(choices); });
    connect(&session.project(), &OpenProject::corpusMissing, this,
            [this](const QString& message, const QString& project) {
                confirm(this, message, tr("Locate the corpus…"), [this, project] { m_files->relocateCorpus(project); });
            });
    connect(&session.training(), &TrainingJobs::compared, this, [this](const Comparison& comparison) {
        // Not modal, and not in focus: it arrives in the middle of whatever the user went on with.
        auto* dialog = new ComparisonDialog(comparison, m_session.catalog(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAttribute(Qt::WA_ShowWithoutActivating);
        dialog->show();
    });
    connect(&session.training(), &TrainingJobs::sideBySideWanted, this, [this](const Run& first, const Run& second) {
        auto* dialog = new DifferenceDialog(m_session, first, second, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    });
    connect(&session.messages(), &Messages::openWanted, m_files, &FileActions::openFolder);
    connect(&session.messages(), &Messages::importWanted, m_files, &FileActions::importLog);
    connect(&session.messages(), &Messages::trainingWanted, this,
            [this] { showModal(new TrainDialog(m_session, this)); });
    connect(&session.messages(), &Messages::viewWanted, this, &MainWindow::showView);
    connect(m_presentation, &PresentationMode::helpWanted, this, &MainWindow::showManual);
    const auto showQueue = [this](QueueKind kind) {
        showView("review");
        static_cast<ReviewView*>(m_desks->panel("review"))->showQueue(kind);
    };
    connect(m_files, &FileActions::logImported, this, [showQueue] { showQueue(QueueKind::Disagreements); });
    connect(&session.selection(), &MentionSelection::searchSent, this, [showQueue] { showQueue(QueueKind::Search); });
    connect(&session.project(), &OpenProject::opened, this, [this, showQueue] {
        if (m_session.project().workspace().share().exists()) {
            showQueue(QueueKind::Share);
        }
    });
    connect(m_notices, &NoticeBar::conflictsWanted, this, [showQueue] { showQueue(QueueKind::Conflicts); });
    connect(m_notices, &NoticeBar::rereadWanted, this,
            [this] { m_files->interrupt([this] { m_session.project().open(m_session.project().folder()); }); });
    connect(m_notices, &NoticeBar::languageWanted, m_files, &FileActions::askLanguage);
    connect(
        &m_session.project(), &OpenProject::opened, this,
        [this] {
            if (m_session.project().corpus().isHardlyEnglish()) {
                m_files->askLanguage();
            }
        },
        Qt::QueuedConnection);
    connect(m_notices, &NoticeBar::unmatchedWanted, this, [this] { UnmatchedDialog::showFor(m_session, this); });
}

QStringList MainWindow::viewNames()
{
    return {kViewNames.begin(), kViewNames.end()};
}

void MainWindow::createCentre()
{
    m_desks->setStartPage(m_start);
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins(0, 0, kSpacing, 0);
    layout->addWidget(m_notices);
    layout->addWidget(m_desks, 1);
    m_centre->addWidget(centre);
    setCentralWidget(m_centre);
}

void MainWindow::showView(const QString& name)
{
    if (Stage* stage = m_presentation->stage(); stage != nullptr) {
        stage->showView(name);
    } else {
        m_desks->showView(name);
    }
}

QList<FigureSource*> MainWindow::figures() const
{
    QList<FigureSource*> sources = FigureSource::visibleIn(this);
    sortBy(sources, [this](const FigureSource* source) {
        const QWidget* widget = source->widget();
        return std::tuple(!widget->hasFocus(), !m_desks->panel(m_desks->current())->isAncestorOf(widget),
                          m_desks->panel("prediction")->isAncestorOf(widget));
    });
    return sources;
}

void MainWindow::showManual(const QString& place)
{
    m_manual = m_manual != nullptr ? m_manual : new Manual(this);
    m_manual->show();
    m_manual->raise();
    m_manual->activateWindow();
    m_manual->showPlace(place);
}

bool MainWindow::isIdle() const
{
    const QList<JobQueue*> queues = findChildren<JobQueue*>() + m_session.findChildren<JobQueue*>();
    return std::ranges::none_of(queues, &JobQueue::isBusy) && !m_session.runs().isLoading();
}

void MainWindow::showProject()
{
    if (!m_session.project().isOpen()) {
        return;
    }
    setWindowTitle(tr("%1 – RefScope").arg(projectTitle(m_session.project().workspace().project())));
    m_notices->refresh();
}

void MainWindow::leaveStartPage()
{
    constexpr int kBytesOfLongText = 1500;
    const OpenProject& project = m_session.project();
    const bool isSameProject = std::exchange(m_shownProject, project.folder()) == project.folder();
    QString desk = m_start->takeWantedDesk();
    if (desk.isEmpty() && isSameProject && !m_desks->desk().isEmpty()) {
        return;
    }
    if (desk.isEmpty() && isFromPack(project.workspace().project()) && !m_player->lessons().empty()) {
        desk = "teach";
    } else if (desk.isEmpty() && m_session.runs().all().empty() && m_desks->lastDesk() != "review" &&
               m_desks->lastDesk() != "annotate") {
        // The other desks have little to show without a run.
        desk = sizeOf(project.corpus().documents[m_session.selection().text()].text) > kBytesOfLongText ? "annotate"
                                                                                                        : "explore";
    }
    m_desks->showDesk(desk);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_session.project().reloadLog();
        m_notices->checkFiles();
    } else if (event->type() == QEvent::PaletteChange) {
        showProject();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_files->wouldLoseWork() && !m_leaving) {
        event->ignore();
        m_files->interrupt([this] {
            m_leaving = true;
            close();
        });
        return;
    }
    m_session.jobs().cancel();
    if (m_memory == Memory::Remember) {
        remember();
    }
    m_presentation->stop();
}

void MainWindow::remember()
{
    m_files->rememberPlace();
    if (m_presentation->stage() == nullptr && !isFullScreen()) {
        QSettings settings;
        settings.setValue("geometry", saveGeometry());
        settings.setValue("desks", m_desks->save());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (m_presentation->stage() == nullptr && !droppedPath(event).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // Never a move, after which the source would delete its files.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    m_files->open(droppedPath(event));
}

} // namespace rfs::ui
