#pragma once

#include "core/learning/model.h"
#include "ui/figures/figure_source.h"
#include "ui/session/session.h"
#include "ui/shared/panel.h"
#include "ui/trees/tree_canvas.h"

#include <memory>

class QLabel;

namespace rfs::ui {

/// The selected run's decision tree, with the selected mention's path lit and told in words.
class TreeView : public Panel {
    Q_OBJECT

public:
    explicit TreeView(Session& session);

protected:
    void refresh() override;

private:
    void listMentionsAt(int node);

    TreeCanvas* m_canvas;
    FigureSource* m_figure;
    QLabel* m_size;
    QLabel* m_story;
    std::shared_ptr<const Model> m_shown; ///< Keeps the canvas's tree alive.
    bool m_isListing = false;             ///< The tree then stays put under the pointer, though the mention changes.
};

} // namespace rfs::ui
