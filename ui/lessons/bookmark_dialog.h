#pragma once

#include "core/teaching/lessons.h"

#include <QDialog>

#include <functional>
#include <string>

namespace rfs::ui {

/// The BookmarkDialog asks for a bookmark's caption, view and lesson.
class BookmarkDialog : public QDialog {
    Q_OBJECT

public:
    using SaveAction = std::function<void(const std::string& lesson, const Bookmark&)>;

    /// `views` has a name and a title for each that may be chosen. `onSave` gets what the user has agreed to.
    BookmarkDialog(const Lessons& lessons, const std::string& lesson, const Bookmark& bookmark,
                   const QList<std::pair<QString, QString>>& views, const SaveAction& onSave, QWidget* parent);
};

} // namespace rfs::ui
