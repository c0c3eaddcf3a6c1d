#pragma once

#include "core/analysis/probing/representation_space.h"
#include "ui/figures/figure_source.h"
#include "ui/panel/panel.h"
#include "ui/probing/scatter_map.h"
#include "ui/shared/table_model.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QTableView;

namespace rfs::ui {

/// The RepresentationView draws a map of the vectors that the selected run predicts from, and lists the training
/// mentions that are nearest to the selected one.
class RepresentationView : public Panel {
    Q_OBJECT

public:
    explicit RepresentationView(Session& session);

protected:
    void refresh() override;

private:
    void compute();
    void colourMap();
    void showMention();
    void exportVectorsTo(const QString& folder);

    QComboBox* m_colouring;
    QCheckBox* m_listedOnly;
    QLabel* m_caption;
    ScatterMap* m_map;
    FigureSource* m_figure;
    TableModel* m_model;
    QTableView* m_table;
    std::shared_ptr<const Model> m_mappedModel; ///< The run that the next three are about.
    std::shared_ptr<const RepresentationSpace> m_space;
    bool m_waiting = false;
    std::vector<RepresentationSpace::Neighbour> m_nearest;
};

} // namespace rfs::ui
