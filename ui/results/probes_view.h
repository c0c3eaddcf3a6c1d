#pragma once

#include "ui/results/probe_chart.h"
#include "ui/shared/panel.h"

namespace rfs::ui {

/// The probes of the selected run, fitted when the view first shows it. A click on a bar lists its mentions.
class ProbesView : public Panel {
    Q_OBJECT

public:
    explicit ProbesView(Session& session);

protected:
    void refresh() override;

private:
    void startProbes();
    void listMentions(int probe, ProbeChart::Part part);

    QComboBox* m_metric;
    QLabel* m_summary;
    ProbeChart* m_chart;
    /// The run that the next two are about. Holding on to its model tells it from a reopened one.
    std::shared_ptr<const Model> m_probed;
    std::optional<ProbeReport> m_report;
    bool m_waiting = false;
};

} // namespace rfs::ui
