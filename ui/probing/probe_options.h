#pragma once

#include "core/analysis/probing/probes.h"
#include "ui/probing/probe_chart.h"
#include "ui/session/session.h"

namespace rfs::ui {

/// ProbeOptions is the bar above the probes, where the user chooses what to show, and of which layer, features and
/// mentions.
class ProbeOptions : public QWidget {
    Q_OBJECT

public:
    enum class Page { Bars, Controls, Erasure, Layers, Epochs, Runs };

    explicit ProbeOptions(Session& session);
    /// Offers what the selected run and the project have, and shows the controls that the page uses.
    void follow();

    [[nodiscard]] Page page() const { return static_cast<Page>(m_page->currentIndex()); }
    [[nodiscard]] ProbeChart::Metric chosenMetric() const
    {
        return static_cast<ProbeChart::Metric>(m_metric->currentIndex());
    }
    [[nodiscard]] int erasedFeature() const { return m_feature->currentIndex(); }
    [[nodiscard]] ProbeRequest request() const;
    /// Tells apart all choices that give different results on this page.
    [[nodiscard]] QString key() const;
    /// Goes to the bars of one layer.
    void showLayer(int layer);

Q_SIGNALS:
    void changed();
    void exportWanted();

private:
    void takeFilter();
    void fillMenu(QMenu* menu);
    void addFeature();

    Session& m_session;
    QComboBox* m_page;
    QComboBox* m_metric;
    QComboBox* m_layer;
    QComboBox* m_feature;
    QCheckBox* m_laterOnly;
    QCheckBox* m_listedOnly;
    QAction* m_mlp;
    QAction*
        m_nonPaperFeatures; ///< While it is ticked, the features that the paper lacks are probed in place of its own.
    /// The browser's mentions when the box was ticked. It cannot follow the browser, because the charts filter that.
    Slice m_slice;
    int m_slices = 0;
};

} // namespace rfs::ui
