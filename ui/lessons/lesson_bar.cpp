#include "ui/lessons/lesson_bar.h"

#include "ui/shared/icons.h"
#include "ui/shared/strings.h"

#include <QAction>
#include <QLabel>

namespace rfs::ui {

LessonBar::LessonBar(LessonPlayer& player) : QToolBar(tr("Lesson"))
{
    setObjectName("lessonBar");
    setMovable(false);
    setIconSize({16, 16});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggleViewAction()->setVisible(false);
    QLabel* caption = plainLabel();
    caption->setObjectName("lessonCaption");
    caption->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    caption->setFixedHeight(2 * fontMetrics().lineSpacing() + 6);
    caption->setIndent(8);
    caption->setBackgroundRole(QPalette::Base);
    caption->setAutoFillBackground(true);
    auto* position = new QLabel;
    QAction* back =
        addAction(iconNamed("chevron-left"), tr("Back"), tr("Alt+Left"), &player, [&player] { player.advance(-1); });
    addWidget(position);
    QAction* next =
        addAction(iconNamed("chevron-right"), tr("Next"), tr("Alt+Right"), &player, [&player] { player.advance(1); });
    back->setToolTip(tr("The step before (Alt+Left)"));
    next->setToolTip(tr("The next step (Alt+Right)"));
    addWidget(caption);
    addAction(tr("End lesson"), &player, &LessonPlayer::stop);
    connect(&player, &LessonPlayer::stepChanged, this, [=, &player] {
        caption->setText(player.current() != nullptr ? qs(player.current()->caption) : QString());
        caption->setToolTip(plainTip(caption->text()));
        position->setText(player.position());
        back->setEnabled(player.canAdvance(-1));
        next->setEnabled(player.canAdvance(1));
    });
}

} // namespace rfs::ui
