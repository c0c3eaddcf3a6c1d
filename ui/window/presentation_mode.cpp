#include "ui/window/presentation_mode.h"

#include "ui/browser/browser_view.h"
#include "ui/lessons/lessons_view.h"
#include "ui/presentation/stage.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

#include <utility>

namespace rfs::ui {

PresentationMode::PresentationMode(QMainWindow& window, QStackedWidget& centre, Session& session, LessonPlayer& player,
                                   Desks& desks, bool fillsScreen)
    : QObject(&window), m_window(window), m_centre(centre), m_session(session), m_player(player), m_desks(desks),
      m_fillsScreen(fillsScreen)
{
    connect(&player, &LessonPlayer::presentationWanted, this, &PresentationMode::start);
    connect(&session.project(), &OpenProject::closing, this, &PresentationMode::stop);
}

void PresentationMode::start()
{
    m_session.runs().afterLoading(this, [this] {
        if (m_stage != nullptr || !m_session.project().isOpen()) {
            return;
        }
        Q_EMIT starting();
        m_savedDesk = m_desks.desk();
        m_wasInLesson = m_player.current() != nullptr;
        if (m_desks.current() == "lessons") {
            static_cast<LessonsView*>(m_desks.panel("lessons"))->play();
        }
        m_session.runs().afterLoading(this, [this] { showStage(); }); // That step may have a run of its own.
    });
}

void PresentationMode::showStage()
{
    if (m_stage != nullptr) {
        return;
    }
    const QString view = m_desks.current();
    const Panel::Controls controls = m_desks.panel(view)->controls();
    m_savedFont = QApplication::font();
    m_savedState = m_window.windowState();
    m_desks.setWatched(false);
    m_session.project().setReadOnly(true);
    for (QWidget* part : m_window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (part->isVisible() &&
            (qobject_cast<QToolBar*>(part) != nullptr || part == m_window.menuBar() || part == m_window.statusBar())) {
            m_hiddenBars.emplace_back(part)->hide();
        }
    }

    // Forty lines to the screen: 19 pixels at 1024×768, whatever the scale.
    const QSize room = m_fillsScreen ? m_window.screen()->size() : m_window.size();
    QFont large = m_savedFont;
    large.setPointSizeF(std::max(large.pointSizeF(),
                                 std::min(room.height() / 40.0, room.width() / 54.0) * 72 / m_window.logicalDpiY()));
    QApplication::setFont(large);
    m_stage = new Stage(m_session, m_player, [this](const QString& name) {
        const ViewType& type = viewType(name);
        return type.name == "document" || type.isIndex ? nullptr : type.make(m_session, m_player);
    });
    m_stage->setFont(large); // The window hears of the new font too late to pass it on.
    m_centre.addWidget(m_stage);
    m_centre.setCurrentWidget(m_stage);
    connect(m_stage, &Stage::mentionStepWanted, static_cast<BrowserView*>(m_desks.panel("mentions")),
            &BrowserView::step);
    connect(m_stage, &Stage::leaveWanted, this, &PresentationMode::stop, Qt::QueuedConnection);
    connect(m_stage, &Stage::quitWanted, &m_window, &QWidget::close, Qt::QueuedConnection);
    connect(m_stage, &Stage::helpWanted, this, [this] { Q_EMIT helpWanted("teaching.md#present"); });
    if (m_fillsScreen) {
        m_window.setWindowState(m_window.windowState() | Qt::WindowFullScreen);
    }
    m_stage->enter(m_player.current() != nullptr
                       ? *m_player.current()
                       : Bookmark{.view = view.toStdString(), .isBlank = true, .controls = controls});
}

void PresentationMode::stop()
{
    if (m_stage == nullptr) {
        return;
    }
    delete std::exchange(m_stage, nullptr);
    m_session.project().setReadOnly(false);
    QApplication::setFont(m_savedFont);
    m_window.setWindowState(m_savedState);
    std::ranges::for_each(std::exchange(m_hiddenBars, {}), &QWidget::show);
    m_desks.setWatched(true);
    if (!m_wasInLesson) {
        m_player.stop();
    }
    Q_EMIT stopped();
    if (const Bookmark* step = m_player.current()) {
        Q_EMIT m_player.entered(*step); // The window catches up with the steps that were presented.
    } else if (m_desks.desk() != m_savedDesk) {
        m_desks.showDesk(m_savedDesk);
    } else {
        m_desks.panel(m_desks.current())->takeFocus();
    }
}

} // namespace rfs::ui
