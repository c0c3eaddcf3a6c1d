#include "ui/window/desk_bar.h"

#include "ui/shared/icons.h"
#include "ui/window/desks.h"

#include <QActionGroup>

namespace rfs::ui {

DeskBar::DeskBar(Session& session, Desks& desks) : QToolBar(tr("Workspaces"))
{
    setObjectName("deskBar");
    setMovable(false);
    setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    setIconSize({22, 22});
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& name, const QString& title, const QString& tip, const QString& icon) {
        QAction* action = group->addAction(iconNamed(icon), title);
        action->setObjectName("desk-" + (name.isEmpty() ? "start" : name));
        action->setShortcut(QKeySequence(QString("F%1").arg(5 + group->actions().size())));
        action->setToolTip(QString("%1 (%2)").arg(tip, action->shortcut().toString()));
        action->setCheckable(true);
        action->setChecked(desks.desk() == name);
        action->setEnabled(name.isEmpty());
        addAction(action);
        widgetForAction(action)->setMinimumSize(fontMetrics().horizontalAdvance(tr("Annotate")) + 16,
                                                fontMetrics().height() + 42);
        connect(action, &QAction::triggered, &desks,
                [&desks, name] { name.isEmpty() ? desks.showStartPage() : desks.showDesk(name); });
        connect(&desks, &Desks::deskChanged, action,
                [&desks, action, name] { action->setChecked(desks.desk() == name); });
        connect(&session.project(), &OpenProject::opened, action, [action] { action->setEnabled(true); });
    };
    add({}, tr("Start"), tr("Open a project or a corpus"), "house");
    for (const DeskType& desk : deskTypes()) {
        add(desk.name, desk.title, desk.tip, desk.icon);
    }
}

} // namespace rfs::ui
