#include "ui/probing/controls_page.h"

#include "core/base/containers.h"
#include "core/report/probe_exhibits.h"
#include "ui/probing/probe_lists.h"
#include "ui/shared/exhibit_table.h"
#include "ui/shared/layouts.h"
#include "ui/shared/strings.h"

#include <QItemSelectionModel>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>
#include <Qt>

namespace rfs::ui {

ControlsPage::ControlsPage(Session& session)
    : m_session(session), m_model(new TableModel(this)),
      m_table(m_model->createView("probeTable", tr("Probes and their controls"))), m_verdict(plainLabel()),
      m_confusion(new ConfusionPlot)
{
    m_verdict->setObjectName("probeVerdict");
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_confusion->setObjectName("probeConfusion");
    m_confusion->setAccessibleName(tr("The probe's confusion matrix"));
    m_confusion->setMinimumWidth(280);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new Pair(m_table, m_confusion, 210, 72, 58), 1);
    layout->addWidget(m_verdict);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    m_chosen = chosen.first().top();
                    showProbe();
                }
            });
}

void ControlsPage::display(const ProbeReport& report, ProbeMetric metric)
{
    m_report = report;
    const auto tip = [](const QString& text) { return text.toStdString(); };
    showExhibit(
        controlsExhibit(report, metric), *m_model, *m_table,
        {{"Macro-F1",
          tip(tr("The mean F1 over the feature's values, with a 95% interval from a bootstrap over whole texts."))},
         {"Accuracy", tip(tr("The share of mentions whose value the probe reads rightly."))},
         {"Majority", tip(tr("Always answering the commonest value."))},
         {"Untrained", tip(tr("The same probe on an encoder with random weights."))},
         {"Entity", tip(tr("Answering each entity's commonest value in train."))},
         {"Position", tip(tr("A probe that sees only where the mention stands, and how long the text is."))},
         {"Output", tip(tr("A probe that sees only the model's probabilities."))},
         {"Control", tip(tr("Accuracy on a task whose labels are drawn at random for each entity."))},
         {"Selectivity",
          tip(tr("Accuracy less that on the control task. Not applicable if the entity decides the feature."))},
         {"kbit / prior", tip(tr("The length of a code for the training labels, with the vectors and without."))}});
    m_table->selectRow(std::min(m_chosen, sizeOf(report.probes) - 1));
}

void ControlsPage::showProbe()
{
    const Probe& probe = m_report.probes[m_chosen];
    m_verdict->setText(qs(probe.verdict()));
    m_confusion->display(
        tr("The %1 probe").arg(qs(probe.name)), probe.scores, ConfusionPlot::Cells::Counts,
        [this](int value, int answer) {
            const Probe& shown = m_report.probes[m_chosen];
            listProbed(m_session, m_report, shown,
                       tr("%1 “%2”, probed as “%3”")
                           .arg(qs(shown.name), qs(shown.scores.labels[value]), qs(shown.scores.labels[answer])),
                       [=](int gold, int given) { return gold == value && given == answer; });
        });
}

} // namespace rfs::ui
