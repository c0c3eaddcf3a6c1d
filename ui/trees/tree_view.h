#pragma once

#include "core/learning/model.h"
#include "ui/figures/figure_source.h"
#include "ui/panel/panel.h"
#include "ui/session/session.h"
#include "ui/trees/tree_canvas.h"

#include <memory>

class QLabel;

namespace rfs::ui {

/// The TreeView shows the selected run's decision tree, with the selected mention's path lit and told in words.
class TreeView : public Panel {
    Q_OBJECT

public:
    explicit TreeView(Session& session);

protected:
    void refresh() override;

private:
    /// Says why there is no tree, and offers a run that has one, or else to train one.
    void offerOtherRun();
    void listMentionsAt(int node);

    TreeCanvas* m_canvas;
    FigureSource* m_figure;
    QLabel* m_size;
    QLabel* m_pathInWords;
    JobQueue* m_jobs; ///< The search for a run with a tree loads models, and must not wait for a training.
    enum class Search { NotStarted, Running, Done };
    Search m_search = Search::NotStarted;
    std::optional<RunInfo> m_treeRun;     ///< This is what the search has found.
    std::shared_ptr<const Model> m_shown; ///< Keeps the canvas's tree alive.
    bool m_isListing = false;             ///< The tree then stays put under the pointer, though the mention changes.
};

} // namespace rfs::ui
