#pragma once

#include "core/analysis/probing/judgement.h"
#include "ui/lessons/lesson_player.h"
#include "ui/panel/panel.h"
#include "ui/session/session.h"

#include <functional>
#include <vector>

namespace rfs::ui {

/// A ViewType describes one view to the window, and makes it.
struct ViewType {
    QString name; ///< One of kViewNames.
    QString title;
    QString summary; ///< One sentence.
    QString help;    ///< Its place in the manual.
    QString key;
    std::function<Panel*(Session&, LessonPlayer&)> create;
    bool isIndex = false;        ///< It only leads to other views, so neither a bookmark nor a presentation shows it.
    bool followsMention = false; ///< It means little unless the selected mention can be seen beside it.

    /// Creates the view, under its name.
    [[nodiscard]] Panel* make(Session& session, LessonPlayer& player) const;
};

/// In the order of the menu.
[[nodiscard]] const std::vector<ViewType>& viewTypes();
/// The document's, for a name that this release does not know.
[[nodiscard]] const ViewType& viewType(const QString& name);
/// The name and the title of each view that a bookmark can show.
[[nodiscard]] QList<std::pair<QString, QString>> bookmarkViews();

} // namespace rfs::ui
