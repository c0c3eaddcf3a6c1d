#include "ui/window/lesson_actions.h"

#include "ui/lessons/bookmark_dialog.h"
#include "ui/lessons/lesson_bar.h"
#include "ui/lessons/pack_dialog.h"
#include "ui/presentation/stage.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"

#include <QAction>
#include <QMainWindow>
#include <QTimer>

namespace rfs::ui {

LessonActions::LessonActions(QMainWindow& window, Session& session, LessonPlayer& player, Desks& desks,
                             FileActions& files, const PresentationMode& presentation)
    : QObject(&window), m_window(window), m_session(session), m_player(player), m_desks(desks), m_files(files),
      m_presentation(presentation)
{
    connect(&player, &LessonPlayer::entered, this, &LessonActions::showStep);
    connect(&player, &LessonPlayer::bookmarkWanted, this, &LessonActions::addBookmark);
    connect(&player, &LessonPlayer::packWanted, this,
            [this] { showModal(new PackDialog(m_session, m_player.lessons(), &m_window)); });
    connect(&session.project(), &OpenProject::opened, this, &LessonActions::announceLessons);
}

void LessonActions::addLessonBar()
{
    auto* bar = new LessonBar(m_player);
    m_lessonBar = bar;
    m_window.addToolBarBreak();
    m_window.addToolBar(bar);
    updateLessonBar();
    connect(&m_player, &LessonPlayer::stepChanged, this, &LessonActions::updateLessonBar);
    connect(&m_presentation, &PresentationMode::stopped, this, &LessonActions::updateLessonBar);
}

void LessonActions::updateLessonBar()
{
    m_lessonBar->setVisible(m_presentation.stage() == nullptr && m_player.current() != nullptr);
    // A lesson steps with the keys that otherwise move a mention's end.
    for (const auto& [name, key] : {std::pair("endLeft", "Alt+Left"), std::pair("endRight", "Alt+Right")}) {
        m_window.findChild<QAction*>(name)->setShortcut(QKeySequence(m_player.current() != nullptr ? "" : key));
    }
}

void LessonActions::showStep(const Bookmark& step)
{
    if (Stage* stage = m_presentation.stage(); stage != nullptr) {
        stage->enter(step);
    } else {
        m_desks.showViewAtHome(qs(step.view));
        m_desks.panel(qs(step.view))->setControls(step.controls);
    }
}

void LessonActions::announceLessons()
{
    QStringList titles;
    for (const Lesson& lesson : m_player.lessons()) {
        titles << tr("“%1”").arg(qs(lesson.title));
    }
    if (!titles.isEmpty()) {
        Q_EMIT m_session.messages().announced(
            tr("To play the lesson %1, choose Teach > Start a lesson.").arg(titles.join(tr(" or "))));
    }
}

void LessonActions::addBookmark()
{
    Bookmark bookmark = m_player.capture();
    bookmark.view = m_desks.bookmarkView().toStdString();
    const auto keep = [this](const std::string& title, Bookmark step) {
        step.controls = m_desks.panel(qs(step.view))->controls();
        if (m_player.change([&](Lessons& lessons) { rfs::addBookmark(lessons, title, step); })) {
            m_lastLesson = title;
            Q_EMIT m_session.messages().announced(tr("Added a step to “%1”. Alt+L lists the steps.").arg(qs(title)));
        }
    };
    showModal(new BookmarkDialog(m_player.lessons(), m_lastLesson, bookmark, bookmarkViews(), keep, &m_window));
}

void LessonActions::startTour()
{
    m_files.interrupt([this] {
        m_session.project().openDemo();
        // Jobs keep their order, so this one follows the opening, which cancels it if it goes well.
        m_session.jobs().add([](const Work& /*work*/) { return nullptr; },
                             [this] {
                                 QTimer::singleShot(0, this, [this] {
                                     if (m_session.project().isOpen() && m_session.project().corpus().modelLabelled &&
                                         !m_player.lessons().empty()) {
                                         m_player.go(0, 0);
                                     }
                                 });
                             });
    });
}

} // namespace rfs::ui
