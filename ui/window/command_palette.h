#pragma once

#include <QDialog>
#include <QPointer>

class QAction;
class QLineEdit;
class QMenu;
class QMenuBar;
class QTreeWidget;

namespace rfs::ui {

/// The CommandPalette finds any command of the menus by some of its words, and carries it out.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(const QMenuBar& menus, QWidget* parent);

private:
    struct Command {
        QPointer<QAction> action;
        QString title;
        QString menu;
    };

    void collect(const QList<QAction*>& actions, const QString& menu);
    void listMatches();

    std::vector<Command> m_commands;
    QLineEdit* m_search;
    QTreeWidget* m_list;
};

} // namespace rfs::ui
