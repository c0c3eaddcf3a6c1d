
// The part of MainWindow that shows lessons and presents.
#include "ui/browser/browser_view.h"
#include "ui/lessons/bookmark_dialog.h"
#include "ui/lessons/lesson_bar.h"
#include "ui/lessons/lessons_view.h"
#include "ui/lessons/pack_dialog.h"
#include "ui/presentation/stage.h"
#include "ui/shared/strings.h"
#include "ui/window/file_actions.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>

#include <utility>

namespace rfs::ui {

void MainWindow::connectLessons()
{
    addToolBarBreak();
    addToolBar(m_lessonBar = new LessonBar(*m_player));
    m_lessonBar->hide();
    connect(m_player, &LessonPlayer::stepChanged, this,
            [this] { m_lessonBar->setVisible(m_stage == nullptr && m_player->current() != nullptr); });
    connect(m_player, &LessonPlayer::entered, this, [this](const Bookmark& step) {
        if (m_stage != nullptr) {
            m_stage->enter(step);
        } else {
            m_docks->show(qs(step.view));
            m_docks->panel(qs(step.view))->setControls(step.controls);
        }
    });
    connect(&m_session, &Session::opened, this, [this] {
        QStringList titles;
        for (const Lesson& lesson : m_player->lessons()) {
            titles << tr("“%1”").arg(qs(lesson.title));
        }
        if (!titles.isEmpty()) {
            Q_EMIT m_session.announced(tr("▶ in the tool bar plays %1.").arg(titles.join(tr(" or "))));
        }
    });
    connect(m_player, &LessonPlayer::bookmarkWanted, this, &MainWindow::addBookmark);
    connect(m_player, &LessonPlayer::presentationWanted, this, &MainWindow::startPresenting);
    connect(m_player, &LessonPlayer::packWanted, this,
            [this] { present(new PackDialog(m_session, m_player->lessons(), this)); });
    connect(&m_session, &Session::closing, this, &MainWindow::stopPresenting);
}

void MainWindow::addBookmark()
{
    Bookmark bookmark = m_player->capture();
    bookmark.view = m_docks->bookmarkable().toStdString();
    const auto keep = [this](const std::string& title, Bookmark step) {
        step.controls = m_docks->panel(qs(step.view))->controls();
        if (m_player->change([&](Lessons& lessons) { rfs::addBookmark(lessons, title, step); })) {
            m_lastLesson = title;
            Q_EMIT m_session.announced(tr("Added a step to “%1”. Alt+L lists the steps.").arg(qs(title)));
        }
    };
    present(new BookmarkDialog(m_player->lessons(), m_lastLesson, bookmark, bookmarkViews(), keep, this));
}

void MainWindow::startTour()
{
    m_files->interrupt([this] {
        m_session.openDemo();
        // Jobs keep their order, so this one follows the opening, which cancels it if it goes well.
        m_session.jobs().add([](const Work& /*work*/) { return nullptr; },
                             [this] {
                                 QTimer::singleShot(0, this, [this] {
                                     if (m_session.isOpen() && m_session.corpus().modelLabelled &&
                                         !m_player->lessons().empty()) {
                                         m_player->go(0, 0);
                                     }
                                 });
                             });
    });
}

void MainWindow::startPresenting()
{
    if (m_stage != nullptr || !m_session.isOpen()) {
        return;
    }
    const bool fills = m_memory == Memory::Remember;
    if (fills) {
        remember();
    }
    if (m_docks->current() == "lessons") {
        static_cast<LessonsView*>(m_docks->panel("lessons"))->play();
    }
    const QString view = m_docks->current();
    const Panel::Controls controls = m_docks->panel(view)->controls();
    m_backstage = {m_docks->save(), QApplication::font(), windowState()};
    m_session.setReadOnly(true);
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (qobject_cast<QDockWidget*>(part) != nullptr || qobject_cast<QToolBar*>(part) != nullptr ||
            part == menuBar() || part == statusBar()) {
            part->hide();
        }
    }

    // Forty lines to the screen: 19 pixels at 1024×768, whatever the scale.
    const QSize room = fills ? screen()->size() : size();
    QFont large = m_backstage.font;
    large.setPointSizeF(
        std::max(large.pointSizeF(), std::min(room.height() / 40.0, room.width() / 54.0) * 72 / logicalDpiY()));
    QApplication::setFont(large);
    m_stage = new Stage(m_session, *m_player, [this](const QString& name) {
        const ViewType& type = viewType(name);
        return type.name == "document" || type.name == "mentions" || type.name == "lessons"
                   ? nullptr
                   : type.create(m_session, *m_player);
    });
    m_stage->setFont(large); // The window hears of the new font too late to pass it on.
    m_centre->addWidget(m_stage);
    m_centre->setCurrentWidget(m_stage);
    connect(m_stage, &Stage::mentionStepWanted, static_cast<BrowserView*>(m_docks->panel("mentions")),
            &BrowserView::step);
    connect(m_stage, &Stage::leaveWanted, this, &MainWindow::stopPresenting, Qt::QueuedConnection);
    connect(m_stage, &Stage::quitWanted, this, &QWidget::close, Qt::QueuedConnection);
    connect(m_stage, &Stage::helpWanted, this, [this] { showManual("teaching.md#present"); });
    if (fills) {
        setWindowState(windowState() | Qt::WindowFullScreen);
    }
    m_stage->enter(m_player->current() != nullptr
                       ? *m_player->current()
                       : Bookmark{.view = view.toStdString(), .isBlank = true, .controls = controls});
}

void MainWindow::stopPresenting()
{
    if (m_stage == nullptr) {
        return;
    }
    delete std::exchange(m_stage, nullptr);
    m_session.setReadOnly(false);
    QApplication::setFont(m_backstage.font);
    setWindowState(m_backstage.state);
    menuBar()->show();
    statusBar()->show();
    m_docks->restore(m_backstage.layout);
    m_lessonBar->setVisible(m_player->current() != nullptr);
    m_docks->panel(m_docks->current())->takeKeys();
}

} // namespace rfs::ui
