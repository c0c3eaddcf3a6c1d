#pragma once

#include "core/report/report.h"
#include "ui/panel/panel.h"
#include "ui/probing/controls_page.h"
#include "ui/probing/erasure_page.h"
#include "ui/probing/heat_map.h"
#include "ui/probing/probe_options.h"

#include <variant>

namespace rfs::ui {

/// The ProbesView shows the probes of the selected run, on several pages. What takes seconds is computed when a page
/// first shows it, and what may take minutes when the user asks.
class ProbesView : public Panel {
    Q_OBJECT

public:
    explicit ProbesView(Session& session);

protected:
    void refresh() override;

private:
    using Result = std::variant<ProbeReport, ProbeSeries, RunErasure>;
    struct Entry {
        std::optional<Result> result;
        bool isWaiting = false;
        QString failure;
        std::string labels; ///< The revision that an erasure was made under.
    };

    [[nodiscard]] QString key() const;
    /// Empty if the page's work is quick.
    [[nodiscard]] QString warning() const;
    void start();
    void showStatus(const QString& text, bool canStart);
    void display(const ProbeReport& report);
    void display(const ProbeSeries& series);
    void display(const RunErasure& erasure);
    void exportTables();

    ProbeOptions* m_options;
    QStackedWidget* m_stack;
    QLabel* m_status;
    QPushButton* m_start;
    ProbeChart* m_chart;
    ControlsPage* m_controls;
    ErasurePage* m_erasure;
    HeatMap* m_heatMap;
    QScrollArea* m_heatArea;
    QLabel* m_summary;
    std::map<QString, std::shared_ptr<Entry>> m_entries;
    std::vector<Exhibit> m_exhibits; ///< Of what is on show.
};

} // namespace rfs::ui
