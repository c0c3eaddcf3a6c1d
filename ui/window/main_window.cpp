#include "ui/window/main_window.h"

#include "core/base/text.h"
#include "ui/browser/browser_view.h"
#include "ui/document/document_view.h"
#include "ui/document/prediction_view.h"
#include "ui/experiments/difference_dialog.h"
#include "ui/importance/importance_view.h"
#include "ui/probing/probes_view.h"
#include "ui/probing/representation_view.h"
#include "ui/results/comparison_dialog.h"
#include "ui/results/confusion_view.h"
#include "ui/results/problems_view.h"
#include "ui/results/runs_view.h"
#include "ui/results/train_dialog.h"
#include "ui/review/review_view.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"
#include "ui/window/file_actions.h"
#include "ui/window/status_bar.h"

namespace rfs::ui {
namespace {

/// Raise it when the set of docks changes, so that an old layout is not forced on the new window.
constexpr int kLayoutVersion = 2;

QString droppedPath(const QDropEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(Session& session, Memory memory)
    : m_session(session), m_memory(memory), m_files(new FileActions(session, this)),
      m_browser(new BrowserView(session)), m_review(new ReviewView(session)), m_notices(plainLabel())
{
    setWindowTitle("RefScope");
    setAcceptDrops(true);
    setStatusBar(new StatusBar(session));
    createViews();
    createMenus();
    constexpr QSize firstSize(1366, 740);
    resize(memory == Memory::Remember ? firstSize.boundedTo(screen()->availableSize()) : firstSize);
    resetLayout();
    if (memory == Memory::Remember) {
        restoreGeometry(QSettings().value("geometry").toByteArray());
        restoreState(QSettings().value("layout").toByteArray(), kLayoutVersion);
        connect(&session, &Session::opened, m_files, &FileActions::rememberProject);
        connect(&session, &Session::closing, m_files, &FileActions::rememberPlace);
        // Not only on closing, which a crash or a power cut would skip.
        auto* pause = new QTimer(this);
        pause->setSingleShot(true);
        pause->setInterval(700);
        connect(pause, &QTimer::timeout, this, &MainWindow::remember);
        for (const auto change : {&Session::mentionChanged, &Session::runChanged, &Session::labelsChanged}) {
            connect(&session, change, pause, qOverload<>(&QTimer::start));
        }
        connect(&session, &Session::opened, m_files, &FileActions::restorePlace);
    }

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
        m_review->showQueue(QueueKind::Disagreements);
    });
}

QStringList MainWindow::viewNames()
{
    return {"document", "mentions", "prediction", "confusion",  "probes",
            "runs",     "review",   "problems",   "importance", "representation"};
}

void MainWindow::createViews()
{
    auto* document = new DocumentView(m_session);
    document->setActive(true);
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
    centre->setFocusProxy(document);
    setCentralWidget(centre);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::North);
    addView("mentions", tr("Mentions"), m_browser);
    addView("prediction", tr("Prediction"), new PredictionView(m_session));
    addView("confusion", tr("Confusion"), new ConfusionView(m_session));
    addView("probes", tr("Probes"), new ProbesView(m_session));
    addView("runs", tr("Runs"), new RunsView(m_session));
    addView("review", tr("Review"), m_review);
    addView("problems", tr("Problems"), new ProblemsView(m_session));
    addView("importance", tr("Importance"), new ImportanceView(m_session));
    addView("representation", tr("Representation"), new RepresentationView(m_session));
}

void MainWindow::addView(const QString& name, const QString& title, Panel* panel)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    m_docks << dock;
    addDockWidget(Qt::BottomDockWidgetArea, dock);
    connect(dock, &QDockWidget::visibilityChanged, panel, &Panel::setActive);
    // Under a tab, a title bar would only repeat the tab's name and take a line from the view.
    auto* noTitle = new QWidget(dock);
    noTitle->hide();
    connect(
        dock, &QDockWidget::visibilityChanged, this,
        [this, dock, noTitle] {
            dock->setTitleBarWidget(dock->isFloating() || tabifiedDockWidgets(dock).isEmpty() ? nullptr : noTitle);
        },
        Qt::QueuedConnection);
}

void MainWindow::resetLayout()
{
    for (QDockWidget* dock : m_docks) {
        dock->setFloating(false);
        dock->setHidden(false);
    }
    addDockWidget(Qt::LeftDockWidgetArea, m_docks[0]);
    addDockWidget(Qt::RightDockWidgetArea, m_docks[1]);
    addDockWidget(Qt::BottomDockWidgetArea, m_docks[2]);
    for (QDockWidget* dock : m_docks.mid(3)) {
        tabifyDockWidget(m_docks[2], dock);
    }
    m_docks[2]->raise();
    resizeDocks({m_docks[0], m_docks[1]}, {width() * 29 / 100, width() * 26 / 100}, Qt::Horizontal);
    resizeDocks({m_docks[2]}, {height() * 41 / 100}, Qt::Vertical);
}

void MainWindow::showView(const QString& name)
{
    QWidget* view = centralWidget();
    if (const auto index = viewNames().indexOf(name); index > 0) {
        QDockWidget* dock = m_docks[index - 1];
        dock->show();
        dock->raise();
        view = dock->widget();
        if (view == m_review && dockWidgetArea(dock) == Qt::BottomDockWidgetArea && dock->height() < height() / 2) {
            resizeDocks({dock}, {height() * 54 / 100}, Qt::Vertical);
        }
    }
    view->setFocus();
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
    if (m_session.isTraining() && !m_leaving) {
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
}

void MainWindow::remember()
{
    m_files->rememberPlace();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState(kLayoutVersion));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedPath(event).isEmpty()) {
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
