#pragma once

#include "ui/session/session.h"

#include <QScrollArea>

#include <functional>

class QLabel;
class QListWidget;

namespace rfs::ui {

class FileActions;

/// The StartPage asks what the user came for, and offers recent projects, the demo and the public corpora.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(Session& session, FileActions& files);

    /// Returns the desk for which the user has opened a project, and forgets it. It is empty if there is none.
    [[nodiscard]] QString takeWantedDesk() { return std::exchange(m_wantedDesk, {}); }

Q_SIGNALS:
    void deskWanted(const QString& name);
    void tourWanted();
    void helpWanted(const QString& place);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Purpose {
        QString desk;
        QString icon;
        QString title;
        QString text;
        QString walkThrough;
    };

    [[nodiscard]] QWidget* createCard(const Purpose& purpose);
    [[nodiscard]] QWidget* createSources();
    [[nodiscard]] QWidget* createRecent();
    void openFor(const QString& desk, const std::function<void()>& open);
    void listRecent();

    Session& m_session;
    FileActions& m_files;
    QListWidget* m_recent;
    QString m_wantedDesk;
};

} // namespace rfs::ui
