#pragma once

#include "core/analysis/probing/judgement.h"
#include "ui/lessons/lesson_player.h"
#include "ui/panel/panel.h"
#include "ui/session/session.h"

#include <functional>
#include <vector>

namespace rfs::ui {

/// A ViewGroup gathers the views for one kind of work; the manual calls it a workspace. The text, the list of mentions
/// and the prediction belong to all, except that Annotate gives the room of the last two to the text.
enum class ViewGroup { All, Explore, Review, Probe, Present, Annotate };

/// A ViewType describes one view to the window, and makes it.
struct ViewType {
    QString name; ///< One of kViewNames.
    QString title;
    QString summary; ///< One sentence.
    QString help;    ///< Its place in the manual.
    QString key;
    ViewGroup group = ViewGroup::All;
    int heightPercent = 0; ///< The percentage of the window's height that it needs at the bottom.
    std::function<Panel*(Session&, LessonPlayer&)> create;

    /// Returns whether it only leads to other views, so that neither a bookmark nor a presentation shows it.
    [[nodiscard]] bool isIndex() const
    {
        return name == "mentions" || name == "lessons" || group == ViewGroup::Annotate;
    }
};

/// In the order of their tabs.
[[nodiscard]] const std::vector<ViewType>& viewTypes();
/// The document's, for a name that this release does not know.
[[nodiscard]] const ViewType& viewType(const QString& name);
/// The name and the title of each view that a bookmark can show.
[[nodiscard]] QList<std::pair<QString, QString>> bookmarkViews();

} // namespace rfs::ui
