#include "ui/analyses/findings_view.h"

#include "core/report/intervention_exhibits.h"
#include "core/workflows/run_findings.h"
#include "ui/shared/exhibit_table.h"
#include "ui/shared/layouts.h"
#include "ui/shared/strings.h"

#include <QVBoxLayout>
#include <QtWidgets>

namespace rfs::ui {

FindingsView::FindingsView(Session& session)
    : AnalysisPanel(session), m_model(new TableModel(this)),
      m_table(m_model->createView("findingTable", tr("What is found of each feature"))), m_evidence(new QTextBrowser)
{
    m_evidence->setObjectName("findingEvidence");
    m_evidence->setAccessibleName(tr("The evidence"));
    auto* exporter = new QPushButton(tr("Export…"));
    exporter->setObjectName("exportFindings");
    auto* layout = new QVBoxLayout(content());
    layout->addWidget(new Pair(m_table, m_evidence, 150, 52, 50), 1);
    layout->addWidget(exporter, 0, Qt::AlignRight);
    setFocusProxy(m_table);
    connect(exporter, &QPushButton::clicked, this, [this, &session] {
        const RunInfo& run = session.runs().selected()->info;
        exportReport({"Analysis of " + run.id, run.notices, {findingsExhibit(m_findings)}});
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    m_chosen = chosen.first().top();
                    showEvidence();
                }
            });
}

void FindingsView::refresh()
{
    if (!requireRun(tr("Train a model to learn which features it knows, and which it acts on."))) {
        return;
    }
    constexpr int quickMentions = 5000;
    const RunInfo& run = session().runs().selected()->info;
    const bool isQuick = !run.pretrained && session().project().data().size() < quickMentions;
    const Outcome outcome = outcomeOf(
        {qs(run.id), tr("Sum up the features"),
         isQuick ? QString()
                 : tr("This runs the probes with their controls, the interventions and erasure. It takes about a "
                      "minute on a large corpus, and much longer for a transformer."),
         [run, workspace = session().project().workspace()](const Work& work) {
             return findingsOnRun(workspace, run, {}, 1, work);
         }});
    if (!outcome.result.has_value()) {
        showHint(outcome.status, outcome.start ? tr("Sum up the features") : QString(), outcome.start);
        return;
    }
    m_findings = std::any_cast<std::vector<FeatureFinding>>(outcome.result);
    showExhibit(
        findingsExhibit(m_findings), *m_model, *m_table,
        {{"Readable", tr("A probe reads it off the model's vector better than by guessing.").toStdString()},
         {"Beyond the baselines",
          tr("The probe also beats the entity, position, the model's output and an untrained model.").toStdString()},
         {"Acted on", tr("The prediction follows an edit of it. “Perhaps” rests on erasure alone.").toStdString()}});
    m_table->selectRow(m_chosen);
    showEvidence();
}

void FindingsView::showEvidence()
{
    const FeatureFinding& finding = m_findings[m_chosen];
    QString html =
        QString("<p><b>%1</b></p><p><i>%2</i></p>").arg(escaped(finding.summary()), escaped(finding.definition));
    for (const std::string& verdict : finding.evidence) {
        html += "<p>" + escaped(verdict) + "</p>";
    }
    m_evidence->setHtml(html);
}

} // namespace rfs::ui
