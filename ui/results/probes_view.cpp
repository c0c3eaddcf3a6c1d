#include "ui/results/probes_view.h"

#include "core/base/containers.h"
#include "core/project/analyses.h"
#include "ui/shared/strings.h"

namespace rfs::ui {

ProbesView::ProbesView(Session& session)
    : Panel(session), m_metric(new QComboBox), m_summary(plainLabel()), m_chart(new ProbeChart)
{
    m_metric->setAccessibleName(tr("Metric"));
    m_metric->addItems({tr("Accuracy"), tr("Macro-F1")});
    m_chart->setObjectName("probeChart");
    m_chart->setAccessibleName(tr("Probe chart"));
    auto* layout = new QGridLayout(content());
    layout->setContentsMargins(2, 4, 6, 2);
    layout->addWidget(m_metric, 0, 0);
    layout->addWidget(m_summary, 0, 1);
    layout->addWidget(m_chart, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    connect(m_metric, &QComboBox::activated, this, &ProbesView::invalidate);
    refreshOn(&Session::runChanged);
}

void ProbesView::refresh()
{
    if (!requireRun(tr("Train a model to see which linguistic features can be read off its representation."))) {
        return;
    }
    const RunInfo& run = session().run()->info;
    if (!session().workspace().typeOf(run).offersRepresentation) {
        showHint(tr("The model %1 has no representation to probe. Neural models have one.").arg(qs(run.request.model)),
                 tr("Train a model…"), [this] { Q_EMIT session().trainingWanted(); });
        return;
    }
    if (m_probed != session().model()) {
        m_probed = session().model();
        m_report = cachedProbes(session().workspace(), run, {.selection = session().selection()});
        if (!m_report) {
            startProbes();
        }
    }
    if (!m_report) {
        m_waiting ? showHint(tr("Fitting the probes…"))
                  : showHint(tr("This run has not been probed."), tr("Run the probes"), [this] {
                        startProbes();
                        invalidate();
                    });
        return;
    }
    m_summary->setText(
        tr("Fitted on train, scored on %1 %2 mentions. Click a bar for those it gets right, or above it for the rest.")
            .arg(countText(sizeOf(m_report->mentions)), qs(m_report->split)));
    m_chart->display(*m_report, session().data().features(), static_cast<ProbeChart::Metric>(m_metric->currentIndex()),
                     std::bind_front(&ProbesView::listMentions, this));
}

void ProbesView::startProbes()
{
    m_waiting = true;
    const auto task = [this, model = m_probed, workspace = session().workspace(),
                       run = session().run()->info](const Work& work) {
        return [this, model, report = probeRun(workspace, run, {.selection = run.request.selection}, work)] {
            if (model == m_probed) {
                m_report = report;
            }
        };
    };
    session().jobs().add(
        task,
        [this, model = m_probed] {
            if (model == m_probed) {
                m_waiting = false;
                invalidate();
            }
        },
        tr("Probe %1").arg(qs(session().run()->info.id)));
}

void ProbesView::listMentions(int probe, ProbeChart::Part part)
{
    using Part = ProbeChart::Part;
    const Probe& chosen = m_report->probes[probe];
    const std::vector<int> gold =
        featureValues(session().data().dataset(m_report->selection), chosen.feature, m_report->mentions);
    MentionFilter filter{.split = m_report->split, .selectedOnly = true};
    if (part == Part::Majority) {
        filter.feature = chosen.feature;
        filter.featureValue = argMax(countClasses(gold, sizeOf(chosen.scores.labels)));
    } else if (part != Part::All) {
        const Feature& feature = session().data().features()[chosen.feature];
        MentionFilter::List mentions;
        for (int i = 0; i < sizeOf(gold); ++i) {
            if ((gold[i] == chosen.predicted[i]) == (part == Part::Right)) {
                mentions[m_report->mentions[i]] =
                    tr("The %1 probe answers “%2”, and the value is “%3”.")
                        .arg(qs(feature.name), qs(feature.values[chosen.predicted[i]]), qs(feature.values[gold[i]]))
                        .toStdString();
            }
        }
        filter.list = std::make_shared<const MentionFilter::List>(std::move(mentions));
        filter.listTitle = (part == Part::Right ? tr("The %1 probe is right") : tr("The %1 probe is wrong"))
                               .arg(qs(feature.name))
                               .toStdString();
    }
    session().setFilter(filter);
    Q_EMIT session().viewWanted("mentions");
}

} // namespace rfs::ui
