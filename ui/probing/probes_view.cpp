#include "ui/probing/probes_view.h"

#include "core/base/containers.h"
#include "core/report/figure_exhibits.h"
#include "core/report/probe_exhibits.h"
#include "ui/probing/probe_lists.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QVBoxLayout>
#include <Qt>

namespace rfs::ui {

using Page = ProbeOptions::Page;

ProbesView::ProbesView(Session& session)
    : Panel(session), m_options(new ProbeOptions(session)), m_stack(new QStackedWidget), m_status(plainLabel()),
      m_start(new QPushButton(tr("Run the probes"))), m_chart(new ProbeChart), m_controls(new ControlsPage(session)),
      m_erasure(new ErasurePage(session)), m_heatMap(new HeatMap), m_heatArea(new QScrollArea), m_summary(plainLabel())
{
    m_chart->setObjectName("probeChart");
    m_chart->setAccessibleName(tr("Probe chart"));
    m_heatMap->setObjectName("probeHeatMap");
    m_heatMap->setAccessibleName(tr("Heat map of the probes"));
    m_heatArea->setWidget(m_heatMap);
    m_heatArea->setWidgetResizable(true);
    m_start->setObjectName("startProbes");
    m_summary->setObjectName("probeSummary");
    m_status->setAlignment(Qt::AlignCenter);
    auto* status = new QWidget;
    auto* middle = new QVBoxLayout(status);
    middle->addStretch();
    middle->addWidget(m_status);
    middle->addWidget(m_start, 0, Qt::AlignHCenter);
    middle->addStretch();
    for (QWidget* page : std::initializer_list<QWidget*>{status, m_chart, m_controls, m_erasure, m_heatArea}) {
        m_stack->addWidget(page);
    }
    auto* layout = new QVBoxLayout(content());
    layout->addWidget(m_options);
    layout->addWidget(m_stack, 1);
    layout->addWidget(m_summary);

    connect(m_options, &ProbeOptions::changed, this, &ProbesView::invalidate);
    connect(m_options, &ProbeOptions::exportWanted, this, &ProbesView::exportTables);
    connect(m_start, &QPushButton::clicked, this, [this] {
        start();
        invalidate();
    });
    connect(&session.project(), &OpenProject::closing, this, [this] { m_entries.clear(); });
    connect(&session.project(), &OpenProject::mentionsEdited, this, [this] { m_entries.clear(); });
    connect(&session.project(), &OpenProject::labelsChanged, this, [this] {
        if (m_options->page() == Page::Erasure) { // Probes know no labels.
            invalidate();
        }
    });
    refreshOn(&Runs::selectedChanged);
}

QString ProbesView::key() const
{
    const std::vector<RunInfo>& runs = session().runs().all();
    const bool isOfAllRuns = m_options->page() == Page::Runs && !runs.empty();
    return m_options->key() +
           (isOfAllRuns ? qs(runs.back().id) + countText(sizeOf(runs)) : qs(session().runs().selected()->info.id));
}

QString ProbesView::warning() const
{
    const Page page = m_options->page();
    const AttentionHeads* heads = session().runs().model()->heads();
    const int lastLayer = heads != nullptr ? heads->lastHead().layer : 0;
    if (page == Page::Epochs) {
        return tr("A run keeps one epoch only. To follow the probes it is trained again, which took %1.")
            .arg(qs(formatDuration(session().runs().selected()->info.seconds)));
    }
    if (page == Page::Runs) {
        return tr("This probes every neural run of the project, a few seconds for each that is new.");
    }
    if (page == Page::Erasure) {
        return {};
    }
    const bool readsInnerLayer =
        page == Page::Layers ||
        indexOf(session().runs().model()->representation()->layerNames(), m_options->request().layer) < lastLayer;
    return lastLayer > 0 &&
                   (readsInnerLayer || (page == Page::Controls && session().runs().selected()->info.pretrained))
               ? tr("The transformer has to read the texts again for this, which may take many minutes.")
               : QString();
}

void ProbesView::refresh()
{
    m_exhibits.clear();
    if (!requireRepresentation(tr("Train a model to see which linguistic features can be read off its representation."),
                               tr("The model %1 has no representation to probe. Neural models have one."))) {
        return;
    }
    const RunInfo& run = session().runs().selected()->info;
    m_options->follow();
    std::shared_ptr<Entry>& entry = m_entries[key()];
    if (!entry) {
        entry = std::make_shared<Entry>();
        const bool isOneReport = m_options->page() == Page::Bars || m_options->page() == Page::Controls;
        if (auto cached =
                isOneReport ? cachedProbes(session().project().workspace(), run, m_options->request()) : std::nullopt) {
            entry->result = std::move(*cached);
        } else if (warning().isEmpty()) {
            start();
        }
    }
    const bool isOutdated =
        m_options->page() == Page::Erasure && entry->labels != session().project().data().revision();
    if (isOutdated && !entry->isWaiting) {
        showStatus(tr("Labels have changed since this erasure."), true);
    } else if (entry->result) {
        std::visit([this](const auto& result) { this->display(result); }, *entry->result);
    } else if (entry->isWaiting) {
        showStatus(tr("Fitting the probes…"), false);
    } else if (!entry->failure.isEmpty()) {
        showStatus(entry->failure, false);
    } else {
        showStatus(warning().isEmpty() ? tr("The probes were cancelled.") : warning(), true);
    }
}

void ProbesView::start()
{
    const std::shared_ptr<Entry> entry = m_entries.at(key());
    *entry = {.isWaiting = true, .labels = session().project().data().revision()};
    const auto compute = [page = m_options->page(), request = m_options->request(),
                          feature = m_options->erasedFeature(), workspace = session().project().workspace(),
                          run = session().runs().selected()->info](const Work& work) -> Result {
        switch (page) {
        case Page::Erasure:
            return eraseFromRun(workspace, run, feature, request.slice, request.seed, work);
        case Page::Layers:
            return probeLayers(workspace, run, request, work);
        case Page::Epochs:
            return probeEpochs(workspace, run, request, work);
        case Page::Runs:
            return probeAllRuns(workspace, request, work);
        default:
            return probeRun(workspace, run, request, work);
        }
    };
    session().jobs().addFor(
        this,
        [=](const Work& work) -> std::function<void()> {
            try {
                return [entry, result = compute(work)] { entry->result = result; };
            } catch (const InputError& error) {
                return [entry, failure = qs(error.what())] { entry->failure = failure; };
            }
        },
        [this, entry] {
            entry->isWaiting = false;
            invalidate();
        },
        tr("Probe %1").arg(runName(session().runs().selected()->info)));
}

void ProbesView::showStatus(const QString& text, bool canStart)
{
    m_status->setText(text);
    m_start->setVisible(canStart);
    m_stack->setCurrentIndex(0);
    m_summary->hide();
}

void ProbesView::display(const ProbeReport& report)
{
    m_exhibits = {probesExhibit(report), probeChartExhibit(report, m_options->chosenMetric()),
                  probeConfusionsExhibit(report)};
    m_summary->setText(qs(report.method));
    m_summary->show();
    if (m_options->page() == Page::Controls) {
        m_stack->setCurrentWidget(m_controls);
        m_controls->display(report, m_options->chosenMetric());
        return;
    }
    m_summary->setText(
        tr("A probe is a small classifier that reads a feature off the model's vector. Click a bar for its mentions.") +
        (session().project().isReadOnly() ? "" : "\n" + qs(report.method)));
    m_stack->setCurrentWidget(m_chart);
    QStringList definitions;
    for (const Probe& probe : report.probes) {
        definitions << qs(
            probe.name + ": " +
            session().project().data().features()[session().project().data().requireFeature(probe.name)].definition);
    }
    m_chart->display(report, definitions, m_options->chosenMetric(), [this, report](int number, ProbeChart::Part part) {
        using Part = ProbeChart::Part;
        const Probe& probe = report.probes[number];
        const int commonest = argMax(countClasses(probe.gold, sizeOf(probe.scores.labels)));
        const std::array titles{tr("%1: the probe is right"), tr("%1: the probe is wrong"),
                                tr("%1: the commonest value"), tr("%1: all that are scored")};
        listProbed(session(), report, probe, titles[static_cast<int>(part)].arg(plainName(probe.name)),
                   [=](int value, int answer) {
                       return part == Part::All ||
                              (part == Part::Majority ? value == commonest
                                                      : (value == answer) == (part == Part::Right));
                   });
    });
}

void ProbesView::display(const ProbeSeries& series)
{
    m_exhibits = {seriesExhibit(series)};
    QStringList names;
    for (const std::string& name : series.names) {
        const std::vector<RunInfo>& runs = session().runs().all();
        const auto run = std::ranges::find(runs, name, &RunInfo::id);
        const QString title = run != runs.end()
                                  ? fontMetrics().elidedText(runTitle(*run, session().catalog()), Qt::ElideMiddle, 340)
                                  : qs(name);
        names << (m_options->page() == Page::Epochs ? tr("epoch %1").arg(title) : title);
    }
    std::function<void(int)> onClick;
    if (m_options->page() == Page::Runs) {
        onClick = [this, ids = series.names](int row) { session().runs().select(ids[row]); };
    } else if (m_options->page() == Page::Layers) {
        onClick = [this](int row) { m_options->showLayer(row); };
    }
    std::vector<std::string> rows(names.size());
    std::ranges::transform(names, rows.begin(), &QString::toStdString);
    m_exhibits.push_back(heatMapExhibit(series, rows, m_options->chosenMetric()));
    m_stack->setCurrentWidget(m_heatArea);
    m_heatMap->display(series, names, m_options->chosenMetric(), onClick);
    m_summary->setText(qs(m_exhibits.front().notes.front()) + " " +
                       tr("The shade runs from the majority baseline to 100."));
    m_summary->show();
}

void ProbesView::display(const RunErasure& erasure)
{
    m_exhibits = {erasureExhibit(erasure.erasure), erasureChartExhibit(erasure.erasure)};
    m_stack->setCurrentWidget(m_erasure);
    m_erasure->display(erasure);
    m_summary->hide();
}

void ProbesView::exportTables()
{
    if (m_exhibits.empty()) {
        Q_EMIT session().messages().announced(tr("There is no table yet."));
        return;
    }
    const RunInfo& run = session().runs().selected()->info;
    choosePath(window(), Pick::Folder, tr("Write the tables into"), {},
               [this, report = Report{"Probing " + run.id, run.notices, m_exhibits}](const QString& folder) {
                   if (session().messages().attempt([&] { writeReport(report, folder.toStdString()); })) {
                       Q_EMIT session().messages().announced(tr("Wrote the tables to %1.").arg(folder));
                   }
               });
}

} // namespace rfs::ui
