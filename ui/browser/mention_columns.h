#pragma once

#include "ui/session/session.h"
#include "ui/shared/table_model.h"

namespace rfs::ui {

/// A MentionColumn is a column that the list of mentions can show.
struct MentionColumn {
    TableModel::Column column; ///< Its functions take a mention, not a row.
    std::function<std::string_view(int mention)> key;
    std::function<double(int mention)> number; ///< A numeric column is sorted by this instead.
};

/// These are the positions of the first columns. The features follow, and the id comes last.
enum MentionColumnPlace {
    ExpressionColumn,
    MatchColumn,
    ContextColumn,
    LabelColumn,
    PredictedColumn,
    EntityColumn,
    SplitColumn,
    CategoryColumn
};

[[nodiscard]] std::vector<MentionColumn> mentionColumns(const Session& session);

} // namespace rfs::ui
