#include "ui/lessons/lesson_player.h"

#include "core/base/containers.h"
#include "ui/shared/strings.h"

#include <QMenu>
#include <QWidget>
#include <Qt>

namespace rfs::ui {

LessonPlayer::LessonPlayer(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    connect(&session.project(), &OpenProject::opened, this, [this] {
        stop();
        m_lessons.clear();
        m_session.messages().attempt([this] { m_lessons = lessonsOf(m_session.project().workspace()); });
        Q_EMIT lessonsChanged();
    });
}

bool LessonPlayer::change(const std::function<void(Lessons&)>& change)
{
    const bool done = !m_session.project().isReadOnly() && m_session.messages().attempt([&] {
        Lessons changed = changeLessons(m_session.project().workspace(), [&](Lessons& stored) {
            // The change names steps by their places, which mean nothing in another window's list.
            if (stored != m_lessons) {
                stop();
                m_lessons = stored;
                throw InputError(
                    {.kind = "changed-elsewhere",
                     .cause =
                         tr("Another program has changed the lessons. They are now up to date here.").toStdString(),
                     .remedy = tr("Make your change again.").toStdString()});
            }
            change(stored);
        });
        stop();
        m_lessons = std::move(changed);
    });
    Q_EMIT lessonsChanged();
    return done;
}

Bookmark LessonPlayer::capture() const
{
    const Run* run = m_session.runs().selected();
    return {.mention = m_session.project().corpus().mentions[m_session.selection().mention()].id,
            .run = run != nullptr ? run->info.id : "",
            .rivals = m_session.runs().rivals(),
            .filter = filterByName(m_session.selection().filter(), m_session.project().data(), run)};
}

void LessonPlayer::go(int lesson, int step)
{
    m_lesson = lesson;
    m_step = step;
    const int request = ++m_requests;
    if (const RunInfo* run = runCalled(m_session.runs().all(), current()->run); run != nullptr) {
        m_session.runs().select(std::string(run->id));
    }
    // The filter names the run's classes, and a view's controls depend on its model.
    m_session.runs().afterLoading(this, [this, request] {
        if (request == m_requests) {
            enterStep();
        }
    });
}

void LessonPlayer::enterStep()
{
    const Bookmark bookmark = *current();
    QStringList missing;
    if (!bookmark.run.empty() && runCalled(m_session.runs().all(), bookmark.run) == nullptr) {
        missing << tr("this step's run");
    }
    std::vector<std::string> rivals;
    for (const std::string& name : bookmark.rivals) {
        if (const RunInfo* run = runCalled(m_session.runs().all(), name); run != nullptr) {
            rivals.push_back(run->id);
        }
    }
    m_session.runs().setRivals(rivals);
    m_session.selection().setFilter(
        filterFromNames(bookmark.filter, m_session.project().data(), m_session.runs().selected()));
    const std::vector<Mention>& mentions = m_session.project().corpus().mentions;
    if (const auto found = std::ranges::find(mentions, bookmark.mention, &Mention::id); found != mentions.end()) {
        m_session.selection().selectMention(static_cast<int>(found - mentions.begin()));
    } else if (!bookmark.mention.empty()) {
        missing << tr("the mention %1").arg(qs(bookmark.mention));
    }
    const QString remark =
        missing.isEmpty() ? QString() : tr("The project no longer has %1.").arg(missing.join(tr(" or ")));
    Q_EMIT stepChanged();
    Q_EMIT entered(bookmark);
    Q_EMIT m_session.messages().announced(remark);
}

void LessonPlayer::offerLessons(QWidget* parent, QPoint position)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(this, &LessonPlayer::lessonsChanged, menu, &QWidget::close);
    for (int lesson = 0; lesson < sizeOf(m_lessons); ++lesson) {
        menu->addAction(withoutMnemonics(qs(m_lessons[lesson].title)), this, [this, lesson] { go(lesson, 0); });
    }
    menu->addAction(tr("No lesson"), this, &LessonPlayer::stop);
    menu->popup(position);
    menu->setActiveAction(menu->actions().first());
}

bool LessonPlayer::canAdvance(int steps) const
{
    return m_lesson >= 0 && m_step + steps >= 0 && m_step + steps < sizeOf(m_lessons[m_lesson].steps);
}

void LessonPlayer::advance(int steps)
{
    if (canAdvance(steps)) {
        go(m_lesson, m_step + steps);
    }
}

void LessonPlayer::stop()
{
    m_lesson = -1;
    ++m_requests;
    Q_EMIT stepChanged();
}

const Bookmark* LessonPlayer::current() const
{
    return m_lesson < 0 ? nullptr : &m_lessons[m_lesson].steps[m_step];
}

QString LessonPlayer::position() const
{
    return m_lesson < 0 ? QString() : tr("%1 of %2").arg(m_step + 1).arg(m_lessons[m_lesson].steps.size());
}

} // namespace rfs::ui
