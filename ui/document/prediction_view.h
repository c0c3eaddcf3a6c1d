#pragma once

#include "core/analysis/explanation.h"
#include "ui/figures/figure_source.h"
#include "ui/panel/panel.h"

class QSpinBox;
class QTextBrowser;

namespace rfs::ui {

/// The PredictionView shows what the selected run predicts for the selected mention, and which tokens that rests on.
class PredictionView : public Panel {
    Q_OBJECT

public:
    explicit PredictionView(Session& session);

protected:
    void refresh() override;

private:
    [[nodiscard]] QString predictionHtml(std::span<const float> probabilities) const;

    QTextBrowser* m_text;
    FigureSource* m_figure;
    QWidget* m_headBar; ///< Shown for a model that reads through a transformer.
    QSpinBox* m_layer;
    QSpinBox* m_head;
    JobQueue* m_jobs; ///< Its own, so that an explanation does not wait for a training.
};

} // namespace rfs::ui
