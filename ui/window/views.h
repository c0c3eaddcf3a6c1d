#pragma once

#include "core/analysis/probing/judgement.h"
#include "ui/lessons/lesson_player.h"
#include "ui/session/session.h"
#include "ui/shared/panel.h"

#include <functional>
#include <vector>

namespace rfs::ui {

/// A group of views for one kind of work. The text, the list of mentions and the prediction belong to all.
enum class Desk { All, Explore, Review, Probe, Present };

struct ViewType {
    QString name; ///< One of kViewNames.
    QString title;
    QString summary; ///< One sentence.
    QString help;    ///< Its place in the manual.
    QString key;
    Desk desk = Desk::All;
    int share = 0; ///< The percentage of the window's height that it needs at the bottom.
    std::function<Panel*(Session&, LessonPlayer&)> create;
};

/// In the order of their tabs.
[[nodiscard]] const std::vector<ViewType>& viewTypes();
/// The document's, for a name that this release does not know.
[[nodiscard]] const ViewType& viewType(const QString& name);
/// The name and the title of each view that a bookmark can show.
[[nodiscard]] QList<std::pair<QString, QString>> bookmarkViews();

} // namespace rfs::ui
