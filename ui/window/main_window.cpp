#include "ui/window/main_window.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/review/queue.h"
#include "ui/experiments/difference_dialog.h"
#include "ui/help/manual.h"
#include "ui/presentation/stage.h"
#include "ui/results/comparison_dialog.h"
#include "ui/results/train_dialog.h"
#include "ui/review/review_view.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"
#include "ui/window/file_actions.h"
#include "ui/window/status_bar.h"

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QLabel>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTimer>
#include <QToolBar>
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
      m_player(new LessonPlayer(session, this)), m_docks(new Docks(this, session, *m_player)), m_notices(plainLabel()),
      m_centre(new QStackedWidget)
{
    setWindowTitle("RefScope");
    setAcceptDrops(true);
    setStatusBar(new StatusBar(session));
    createCentre();
    createMenus();
    connectLessons();
    constexpr QSize firstSize(1366, 740);
    resizeTo(memory == Memory::Remember ? firstSize.boundedTo(screen()->availableSize()) : firstSize);
    if (memory == Memory::Remember) {
        keepMemory();
    }
    answerRequests();
}

MainWindow::~MainWindow()
{
    stopPresenting();
    delete m_docks; // It must not hear of the focus while the views are taken down.
}

void MainWindow::resizeTo(QSize size)
{
    resize(size);
    m_docks->reset();
}

void MainWindow::keepMemory()
{
    restoreGeometry(QSettings().value("geometry").toByteArray());
    m_docks->restore(QSettings().value("layout").toByteArray());
    m_lessonBar->hide();
    connect(&m_session, &Session::opened, m_files, &FileActions::rememberProject);
    connect(&m_session, &Session::closing, m_files, &FileActions::rememberPlace);
    // Not only on closing, which a crash or a power cut would skip.
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(700);
    connect(pause, &QTimer::timeout, this, &MainWindow::remember);
    for (const auto change : {&Session::mentionChanged, &Session::runChanged, &Session::labelsChanged}) {
        connect(&m_session, change, pause, qOverload<>(&QTimer::start));
    }
    connect(&m_session, &Session::opened, m_files, &FileActions::restorePlace);
}

void MainWindow::answerRequests()
{
    Session& session = m_session;

    connect(&session, &Session::opened, this, &MainWindow::showProject);
    connect(&session, &Session::labelsChanged, this, &MainWindow::showProject);
    connect(&session, &Session::failed, this, [this](const QString& message) { showError(this, message); });
    connect(&session, &Session::corpusAmbiguous, this,
            [this](const QString& /*message*/, const QStringList& choices) { m_files->chooseRelease(choices); });
    connect(&session, &Session::corpusMissing, this, [this](const QString& message, const QString& project) {
        confirm(this, message, tr("Locate the corpus…"), [this, project] { m_files->relocateCorpus(project); });
    });
    connect(&session, &Session::compared, this, [this](const Comparison& comparison) {
        // Not modal, and not in focus: it arrives in the middle of whatever the user went on with.
        auto* dialog = new ComparisonDialog(comparison, m_session.catalog(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAttribute(Qt::WA_ShowWithoutActivating);
        dialog->show();
    });
    connect(&session, &Session::sideBySideWanted, this, [this](const Run& first, const Run& second) {
        auto* dialog = new DifferenceDialog(m_session, first, second, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    });
    connect(&session, &Session::openWanted, m_files, &FileActions::openFolder);
    connect(&session, &Session::importWanted, m_files, &FileActions::importLog);
    connect(&session, &Session::trainingWanted, this, [this] { present(new TrainDialog(m_session, this)); });
    connect(&session, &Session::viewWanted, this, &MainWindow::showView);
    connect(m_files, &FileActions::logImported, this, [this] {
        showView("review");
        static_cast<ReviewView*>(m_docks->panel("review"))->showQueue(QueueKind::Disagreements);
    });
}

QStringList MainWindow::viewNames()
{
    return {kViewNames.begin(), kViewNames.end()};
}

void MainWindow::createCentre()
{
    Panel* document = m_docks->panel("document");
    m_notices->setObjectName("notices");
    m_notices->setMargin(4);
    m_notices->setAutoFillBackground(true);
    m_notices->hide();
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_notices);
    layout->addWidget(document, 1);
    m_centre->addWidget(centre);
    setCentralWidget(m_centre);
}

void MainWindow::showView(const QString& name)
{
    m_stage != nullptr ? static_cast<void>(m_stage->showView(name)) : m_docks->show(name);
}

QList<FigureSource*> MainWindow::figures() const
{
    QList<FigureSource*> sources = FigureSource::visibleIn(this);
    sortBy(sources, [this](const FigureSource* source) {
        const QWidget* widget = source->widget();
        return std::tuple(!widget->hasFocus(), !m_docks->panel(m_docks->current())->isAncestorOf(widget),
                          m_docks->panel("prediction")->isAncestorOf(widget));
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
    const QList<JobQueue*> queues = findChildren<JobQueue*>();
    return !m_session.jobs().isBusy() && std::none_of(queues.begin(), queues.end(), std::mem_fn(&JobQueue::isBusy));
}

void MainWindow::showProject()
{
    if (!m_session.isOpen()) {
        return;
    }
    const Path& project = m_session.workspace().project().folder();
    const Path& corpus = m_session.corpus().location;
    const Path name =
        isWithin(project, userDataFolder()) ? corpus.parent_path().filename() / corpus.filename() : project.filename();
    setWindowTitle(
        tr("%1 – RefScope").arg(m_session.corpus().modelLabelled ? tr("Model-labelled demo") : qs(name.string())));
    m_notices->setText(qs(joined(m_session.workspace().notices(), "\n")));
    m_notices->setVisible(!m_notices->text().isEmpty());
    QPalette palette;
    palette.setColor(QPalette::Window, tint(kOrange, 0.25));
    m_notices->setPalette(palette);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_session.catchUp();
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
    stopPresenting();
}

void MainWindow::remember()
{
    m_files->rememberPlace();
    if (m_stage == nullptr && !isFullScreen()) {
        QSettings settings;
        settings.setValue("geometry", saveGeometry());
        settings.setValue("layout", m_docks->save());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (m_stage == nullptr && !droppedPath(event).isEmpty()) {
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
