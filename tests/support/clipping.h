#pragma once

#include <QStringList>

class QWidget;

namespace rfs::test {

/// Describes each visible label, button, choice, tab, column title and view below `root` that is cut off. A cell counts
/// only if its text is among `words`, since a corpus's own words may be of any length.
[[nodiscard]] QStringList clippedIn(const QWidget& root, const QStringList& words);

} // namespace rfs::test
