#pragma once

#include "core/learning/scores.h"
#include "ui/figures/plot.h"

#include <functional>

namespace rfs::ui {

/// A ConfusionPlot draws a confusion matrix with the gold classes as rows, and shades each cell by its share of its
/// row.
class ConfusionPlot : public Plot {
    Q_OBJECT

public:
    enum class Cells { Counts, RowShares };
    using CellAction = std::function<void(int gold, int predicted)>;

    /// With an action, the cells are links, row by row. The title is for the exported figure.
    void display(const QString& title, const Scores& scores, Cells cells, const CellAction& onClick = {});

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumnNames();

    QStringList m_names;
    int m_rowNameWidth = 0;
};

} // namespace rfs::ui
