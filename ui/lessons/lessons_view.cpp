#include "ui/lessons/lessons_view.h"

#include "core/base/containers.h"
#include "ui/lessons/bookmark_dialog.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/layouts.h"
#include "ui/shared/strings.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QVBoxLayout>
#include <Qt>

#include <utility>

namespace rfs::ui {

namespace {

/// A tree wraps its texts, but does not make the rows high enough for that.
class WrappingDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem fitted = option;
        fitted.rect = {0, 0, static_cast<const QTreeWidget*>(parent())->columnWidth(0), 1};
        return QStyledItemDelegate::sizeHint(fitted, index) + QSize(0, 10);
    }
};

} // namespace

LessonsView::LessonsView(Session& session, LessonPlayer& player, QList<std::pair<QString, QString>> views)
    : Panel(session), m_player(player), m_views(std::move(views)), m_tree(new QTreeWidget)
{
    m_tree->setObjectName("lessonSteps");
    m_tree->setAccessibleName(tr("Lessons and their steps"));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(0);
    m_tree->setWordWrap(true);
    m_tree->setItemsExpandable(false);
    m_tree->setAlternatingRowColors(true);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_tree->setItemDelegate(new WrappingDelegate(m_tree));
    connect(m_tree->header(), &QHeaderView::sectionResized, m_tree, &QTreeWidget::doItemsLayout, Qt::QueuedConnection);
    m_tree->setExpandsOnDoubleClick(false);
    auto* buttons = new FlowLayout;
    const auto add = [&](const char* name, const QString& text, const QString& tip,
                         const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);

        button->setToolTip(plainTip(tip));
        connect(button, &QPushButton::clicked, this, action);
        buttons->addWidget(button);
        return button;
    };
    add("addBookmark", tr("Add bookmark…"),
        tr("Keep the mention, run, view and filter as a step (Ctrl+D, from any view)"),
        [this] { Q_EMIT m_player.bookmarkWanted(); });
    m_buttons = {
        add("playStep", tr("Play from here"), tr("Step through the lesson in this window (Enter)"), [this] { play(); }),
        add("editStep", tr("Edit…"), tr("Change a step's caption, or a lesson's title"), [this] { edit(); }),
        add("stepUp", tr("Move up"), tr("One step earlier"), [this] { move(-1); }),
        add("stepDown", tr("Move down"), tr("One step later"), [this] { move(1); }),
        add("removeStep", tr("Remove…"), tr("Remove the step or the lesson"), [this] { remove(); })};
    add("presentLesson", tr("Present"), tr("Fill the screen with large type, from this step on (F5)"),
        [this] { Q_EMIT m_player.presentationWanted(); });
    add("packProject", tr("Pack to hand out…"), tr("Write one file with the corpus, chosen runs and the lessons"),
        [this] { Q_EMIT m_player.packWanted(); });
    auto* layout = new QVBoxLayout(content());
    layout->addWidget(m_tree, 1);
    layout->addLayout(buttons);
    setFocusProxy(m_tree);
    connect(m_tree, &QTreeWidget::itemActivated, this, &LessonsView::play, Qt::QueuedConnection);
    connect(&player, &LessonPlayer::lessonsChanged, this, &LessonsView::followLessons);
}

LessonsView::Place LessonsView::place() const
{
    const QModelIndex index = m_tree->currentIndex();
    return index.parent().isValid() ? Place{index.parent().row(), index.row()} : Place{index.row()};
}

/// The lesson that has just gained a step is the one that the user is working on.
void LessonsView::followLessons()
{
    std::map<std::string, int> sizes;
    for (int at = 0; at < sizeOf(m_player.lessons()); ++at) {
        const Lesson& lesson = m_player.lessons()[at];
        if ((sizes[lesson.title] = sizeOf(lesson.steps)) > m_sizes[lesson.title]) {
            m_wanted = Place{at};
        }
    }
    m_sizes = std::move(sizes);
    invalidate();
}

void LessonsView::refresh()
{
    const Place wanted = std::exchange(m_wanted, std::nullopt).value_or(place());
    m_tree->clear();
    QFont bold = font();
    bold.setBold(true);
    for (const Lesson& lesson : m_player.lessons()) {
        auto* top = new QTreeWidgetItem(m_tree, {qs(lesson.title)});
        top->setFont(0, bold);
        for (const Bookmark& step : lesson.steps) {
            const auto view = std::ranges::find(m_views, qs(step.view), &std::pair<QString, QString>::first);
            const QString title = view != m_views.end() ? view->second : qs(step.view);
            new QTreeWidgetItem(top, {QString("%1. %2 (%3)")
                                          .arg(QString::number(top->childCount() + 1), qs(step.caption),
                                               step.isBlank ? tr("%1, blank").arg(title) : title)});
        }
    }
    m_tree->expandAll();
    if (QTreeWidgetItem* top =
            m_tree->topLevelItem(std::min(std::max(0, wanted.lesson), m_tree->topLevelItemCount() - 1))) {
        m_tree->setCurrentItem(wanted.step < 0 ? top : top->child(std::min(wanted.step, top->childCount() - 1)));
        if (wanted.step < 0) { // Its rows get their heights later.
            QTimer::singleShot(
                0, m_tree, [this] { m_tree->scrollToItem(m_tree->currentItem(), QAbstractItemView::PositionAtTop); });
        }
    } else {
        (new QTreeWidgetItem(m_tree,
                             {tr("There is no lesson yet. Press Ctrl+D in any view to bookmark it as a first step.")}))
            ->setFlags({});
    }
    for (QPushButton* button : m_buttons) {
        button->setEnabled(!m_player.lessons().empty());
    }
}

void LessonsView::play()
{
    if (const Place at = place(); at.lesson >= 0 && at.lesson < sizeOf(m_player.lessons())) {
        m_player.go(at.lesson, std::max(0, at.step));
    }
}

void LessonsView::edit()
{
    const Place at = place();
    const Lesson& lesson = m_player.lessons()[at.lesson];
    if (at.step < 0) {
        auto* dialog = new QInputDialog(window());
        dialog->setWindowTitle(tr("Lesson"));
        dialog->setLabelText(tr("Title:"));
        dialog->setTextValue(qs(lesson.title));
        connect(dialog, &QInputDialog::textValueSelected, this, [this, at](const QString& title) {
            if (!title.trimmed().isEmpty()) {
                m_player.change([&](Lessons& lessons) { lessons[at.lesson].title = title.trimmed().toStdString(); });
            }
        });
        showModal(dialog);
        return;
    }
    const auto keep = [this, at](const std::string& title, const Bookmark& step) {
        m_player.change([&](Lessons& lessons) {
            std::vector<Bookmark>& steps = lessons[at.lesson].steps;
            steps[at.step] = step;
            if (lessons[at.lesson].title != title) {
                steps.erase(steps.begin() + at.step);
                addBookmark(lessons, title, step);
            }
        });
    };
    showModal(new BookmarkDialog(m_player.lessons(), lesson.title, lesson.steps[at.step], m_views, keep, window()));
}

void LessonsView::move(int steps)
{
    const Place at = place();
    const Place to = at.step < 0 ? Place{at.lesson + steps} : Place{at.lesson, at.step + steps};
    if (to.lesson >= 0 && to.lesson < sizeOf(m_player.lessons()) &&
        (at.step < 0 || (to.step >= 0 && to.step < sizeOf(m_player.lessons()[to.lesson].steps)))) {
        m_wanted = to;
        m_player.change([&](Lessons& lessons) {
            at.step < 0 ? std::swap(lessons[at.lesson], lessons[to.lesson])
                        : moveStep(lessons[at.lesson], at.step, to.step);
        });
    }
}

void LessonsView::remove()
{
    const Place at = place();
    const QString title = qs(m_player.lessons()[at.lesson].title);
    confirm(window(),
            at.step < 0 ? tr("Remove the lesson “%1” with all its steps?").arg(title)
                        : tr("Remove step %1 of “%2”?").arg(at.step + 1).arg(title),
            tr("Remove"), [this, at] {
                m_player.change([&](Lessons& lessons) {
                    std::vector<Bookmark>& steps = lessons[at.lesson].steps;
                    at.step < 0 ? steps.clear() : static_cast<void>(steps.erase(steps.begin() + at.step));
                });
            });
}

} // namespace rfs::ui
