#include "ui/probing/probe_options.h"

#include "core/base/containers.h"
#include "ui/probing/feature_changes.h"
#include "ui/shared/choices.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/layouts.h"
#include "ui/shared/strings.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QWidget>
#include <Qt>

namespace rfs::ui {

namespace {

constexpr QLatin1StringView kLayerPrefix("Layer: ");

} // namespace

ProbeOptions::ProbeOptions(Session& session)
    : m_session(session), m_page(new QComboBox), m_metric(new QComboBox), m_layer(new QComboBox),
      m_feature(new QComboBox), m_laterOnly(new QCheckBox(tr("Later mentions only"))),
      m_listedOnly(new QCheckBox(tr("Listed mentions only"))), m_mlp(new QAction(tr("Probe with a small &MLP"), this)),
      m_nonPaperFeatures(new QAction(tr("Probe the &further features instead"), this))
{
    auto* layout = new FlowLayout;
    setLayout(layout);
    const auto add = [&](QWidget* control, const char* name, const QString& tip) {
        describe(control, name, tip);
        layout->addWidget(control);
    };
    add(m_page, "probePage", tr("The question to ask"));
    add(m_feature, "erasedFeature", tr("The feature to erase"));
    add(m_metric, "probeMetric", tr("Metric"));
    add(m_layer, "probeLayer", tr("The layer whose vectors are probed"));
    add(m_laterOnly, "laterOnly", tr("Leave out first mentions, which make accuracy cheap"));
    add(m_listedOnly, "listedOnly",
        tr("Probe the mentions that are in the list of mentions now, whatever their split"));
    auto* more = new QPushButton(tr("More"));
    more->setMenu(new QMenu(more));
    layout->addWidget(more);
    addChoice(m_page, {"Scores", tr("Scores"),
                       tr("A probe is a small classifier that tries to read a feature off the model's inner vector.")});
    addChoice(m_page, {"Controls: is it there?", tr("Controls: is it there?"),
                       tr("Sets each probe beside what it scores without training, and on a control task.")});
    addChoice(m_page, {"Erasure: is it used?", tr("Erasure: is it used?"),
                       tr("Takes a feature out of the vector, and sees whether the predictions change.")});
    addChoice(m_page, {"By layer", tr("By layer"), tr("The same probes on each layer of the model.")});
    addChoice(m_page, {"By epoch", tr("By epoch"), tr("The same probes after each pass over the training texts.")});
    addChoice(m_page, {"By run", tr("By run"), tr("The same probes on every neural run of the project.")});
    addChoice(m_metric, {"Accuracy", tr("Accuracy"), accuracyTip()});
    addChoice(m_metric, {"Macro-F1", tr("Macro-F1"), macroF1Tip()});
    m_metric->setCurrentIndex(static_cast<int>(ProbeMetric::MacroF1));
    m_mlp->setObjectName("mlpProbe");
    m_nonPaperFeatures->setObjectName("furtherFeatures");

    for (QComboBox* box : {m_page, m_metric, m_layer, m_feature}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &ProbeOptions::changed);
    }
    for (QAction* action : {m_mlp, m_nonPaperFeatures}) {
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, &ProbeOptions::changed);
    }
    connect(m_laterOnly, &QCheckBox::clicked, this, &ProbeOptions::changed);
    connect(m_listedOnly, &QCheckBox::clicked, this, &ProbeOptions::takeFilter);
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMenu(more->menu()); });
    connect(&session.project(), &OpenProject::closing, this, [this] { m_listedOnly->setChecked(false); });
    connect(&session.project(), &OpenProject::mentionsEdited, this, [this] { m_listedOnly->setChecked(false); });
}

void ProbeOptions::takeFilter()
{
    MentionFilter filter = m_session.selection().filter();
    filter.split.clear();
    const LabelledCorpus& data = m_session.project().data();
    m_slice.mentions = m_session.selection().passing(data.mentions(Selection::All), filter);
    m_slice.name = tr("%1 listed mentions").arg(countText(sizeOf(m_slice.mentions))).toStdString();
    ++m_slices;
    Q_EMIT changed();
}

void ProbeOptions::fillMenu(QMenu* menu)
{
    menu->clear();
    menu->addActions({m_nonPaperFeatures, m_mlp});
    menu->addSeparator();
    menu->addAction(tr("&Export these tables and figures…"), this, &ProbeOptions::exportWanted);
    menu->addSeparator();
    menu->addAction(tr("&Add a feature from a CSV file…"), this, &ProbeOptions::addFeature);
    for (const Feature& feature : m_session.project().workspace().userFeatures()) {
        menu->addAction(tr("Remove %1…").arg(withoutMnemonics(qs(feature.name))), this, [this, name = feature.name] {
            confirm(window(), tr("Remove the feature %1 from the project?").arg(qs(name)), tr("Remove"), [this, name] {
                changeFeatures(m_session,
                               [&](const Workspace& workspace) { removeUserFeature(workspace.project(), name); });
            });
        });
    }
}

void ProbeOptions::addFeature()
{
    choosePath(window(), Pick::File, tr("A table with the columns id and value, named after the feature"), {},
               [this](const QString& file) {
                   const Path table = file.toStdString();
                   std::string counts;
                   if (changeFeatures(m_session, [&](const Workspace& workspace) {
                           counts = addUserFeature(workspace.project(), workspace.data(), table.stem().string(), table);
                       })) {
                       m_nonPaperFeatures->setChecked(true);
                       connect(
                           &m_session.project(), &OpenProject::opened, this,
                           [this, counts] { Q_EMIT m_session.messages().announced(qs(counts)); },
                           Qt::SingleShotConnection);
                   }
               });
}

void ProbeOptions::follow()
{
    QList<ChoiceItem> layers;
    for (const std::string& layer : m_session.runs().model()->representation()->layerNames()) {
        layers.push_back({kLayerPrefix + qs(layer),
                          layer == "R" ? tr("Layer: R, the final vector") : tr("Layer: %1").arg(qs(layer))});
    }
    setChoices(m_layer, layers, sizeOf(layers) - 1);
    QList<ChoiceItem> features;
    for (const Feature& feature : m_session.project().data().features()) {
        features.push_back(
            {"Erase " + qs(feature.name), tr("Erase: %1").arg(bothNames(feature.name)), qs(feature.definition)});
    }
    setChoices(m_feature, features);

    const bool erases = page() == Page::Erasure;
    m_feature->setVisible(erases);
    m_metric->setVisible(!erases);
    m_layer->setVisible(!erases && page() != Page::Layers);
}

ProbeRequest ProbeOptions::request() const
{
    ProbeRequest request{.selection = m_session.runs().trainingSelection(),
                         .layer = chosenName(m_layer).mid(kLayerPrefix.size()).toStdString(),
                         .kind = m_mlp->isChecked() ? ProbeKind::Mlp : ProbeKind::Linear,
                         .slice = m_listedOnly->isChecked() ? m_slice : Slice(),
                         .controls = page() == Page::Controls};
    for (int feature = 0; feature < sizeOf(m_session.project().data().features()) && m_nonPaperFeatures->isChecked();
         ++feature) {
        if (!m_session.project().data().features()[feature].inPaper) {
            request.features.push_back(feature);
        }
    }
    if (m_laterOnly->isChecked()) {
        request.slice = request.slice.laterOnly(m_session.project().data(), request.selection);
    }
    return request;
}

QString ProbeOptions::key() const
{
    if (page() == Page::Erasure) {
        return QString("%1 %2 %3")
            .arg(m_listedOnly->isChecked() ? m_slices : 0)
            .arg(m_laterOnly->checkState())
            .arg(m_feature->currentText());
    }
    return QString("%1 %2 %3 %4 %5 %6 %7")
        .arg(m_page->currentIndex())
        .arg(page() == Page::Layers ? "" : m_layer->currentText(), qs(nameOf(m_session.runs().trainingSelection())))
        .arg(m_listedOnly->isChecked() ? m_slices : 0)
        .arg(m_laterOnly->checkState())
        .arg(static_cast<int>(m_mlp->isChecked()))
        .arg(static_cast<int>(m_nonPaperFeatures->isChecked()));
}

void ProbeOptions::showLayer(int layer)
{
    m_layer->setCurrentIndex(layer);
    m_page->setCurrentIndex(static_cast<int>(Page::Bars));
    Q_EMIT changed();
}

} // namespace rfs::ui
