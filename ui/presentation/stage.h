#pragma once

#include "core/teaching/lessons.h"
#include "ui/lessons/lesson_player.h"
#include "ui/panel/panel.h"
#include "ui/presentation/slide.h"
#include "ui/session/session.h"

#include <QWidget>

#include <functional>
#include <map>

class QLabel;
class QStackedWidget;

namespace rfs::ui {

/// The Stage is what a presentation shows in the window's place: a slide or one view, under the lesson's caption. It is
/// driven by the keys that clickers send.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// Makes the view of that name; null for one that the slide stands in for.
    using ViewMaker = std::function<Panel*(const QString& name)>;

    Stage(Session& session, LessonPlayer& player, ViewMaker makeView);

    /// Returns the view, or null if that is the slide.
    Panel* showView(const QString& name);
    void enter(const Bookmark& step);

Q_SIGNALS:
    void mentionStepWanted(int rows);
    void leaveWanted();
    void helpWanted();
    void quitWanted();

private:
    void createKeys();
    void advance(int steps);
    void chooseModels();
    void showStep();

    Session& m_session;
    LessonPlayer& m_player;
    ViewMaker m_makeView;
    QLabel* m_caption;
    QStackedWidget* m_pages;
    Slide* m_slide;
    QLabel* m_footer;
    QString m_shown = "document";
    QString m_behindBlank;             ///< The view that the blank has taken the place of.
    std::map<QString, Panel*> m_views; ///< Made anew, so that they are laid out for the large type.
};

} // namespace rfs::ui
