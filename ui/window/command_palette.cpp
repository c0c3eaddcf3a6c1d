#include "ui/window/command_palette.h"

#include "core/base/containers.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/icons.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace rfs::ui {

CommandPalette::CommandPalette(const QMenuBar& menus, QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Find a command"));
    describe(m_search, "commandSearch", tr("Find a command"));
    m_search->setPlaceholderText(tr("Type some words, such as “export” or “dark”"));
    m_search->addAction(iconNamed("search"), QLineEdit::LeadingPosition);
    steerFrom(m_search, m_list);
    m_list->setObjectName("commands");
    m_list->setAccessibleName(tr("Commands"));
    m_list->setHeaderLabels({tr("Command"), tr("Menu"), tr("Key")});
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    resize(680, 420);

    collect(menus.actions(), {});
    listMatches();
    const auto carryOut = [this] {
        const QTreeWidgetItem* item = m_list->currentItem();
        if (QAction* action =
                item != nullptr ? m_commands[item->data(0, Qt::UserRole).toInt()].action.get() : nullptr) {
            accept();
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection); // It may open a dialog too.
        }
    };
    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::listMatches);
    connect(m_search, &QLineEdit::returnPressed, this, carryOut);
    connect(m_list, &QTreeWidget::itemClicked, this, carryOut);
}

void CommandPalette::collect(const QList<QAction*>& actions, const QString& menu)
{
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible()) {
            continue;
        }
        const QString title = action->text().replace(QRegularExpression("&(.)"), "\\1");
        if (action->menu() != nullptr) {
            Q_EMIT action->menu()->aboutToShow();
            collect(action->menu()->actions(), menu.isEmpty() ? title : menu + " › " + title);
        } else {
            m_commands.push_back({action, title, menu});
        }
    }
}

void CommandPalette::listMatches()
{
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    const auto hasAllWords = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<std::pair<int, int>> ranked;
    for (int at = 0; at < sizeOf(m_commands); ++at) {
        const Command& command = m_commands[at];
        if (command.action != nullptr &&
            hasAllWords(command.title + " " + command.menu + " " + command.action->toolTip())) {
            const bool startsAlike = command.title.startsWith(words.join(' '), Qt::CaseInsensitive);
            ranked.emplace_back(startsAlike ? 0 : hasAllWords(command.title) ? 1 : 2, at);
        }
    }
    std::ranges::sort(ranked);
    m_list->clear();
    for (const auto& [rank, at] : ranked) {
        const Command& command = m_commands[at];
        auto* item = new QTreeWidgetItem(m_list, {command.title, command.menu, command.action->shortcut().toString()});
        item->setData(0, Qt::UserRole, at);
        item->setSizeHint(0, {0, fontMetrics().height() + 10});
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

} // namespace rfs::ui
