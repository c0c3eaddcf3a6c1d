#pragma once

#include "ui/figures/confusion_plot.h"
#include "ui/panel/panel.h"
#include "ui/shared/table_model.h"

class QComboBox;
class QLabel;

namespace rfs::ui {

/// The ConfusionView sets the selected run's stored predictions against the labels in effect. A click on a cell lists
/// its mentions.
class ConfusionView : public Panel {
    Q_OBJECT

public:
    explicit ConfusionView(Session& session);

protected:
    void refresh() override;

private:
    void setUpColumns();

    QComboBox* m_split;
    QComboBox* m_cells;
    QLabel* m_summary;
    QLabel* m_people; ///< Where several people filled each slot.
    ConfusionPlot* m_plot;
    TableModel* m_classes;
    Scores m_scores;
    std::optional<std::string> m_chosenSplit; ///< An empty name for all splits.
};

} // namespace rfs::ui
