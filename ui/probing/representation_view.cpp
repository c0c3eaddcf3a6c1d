#include "ui/probing/representation_view.h"

#include "core/analysis/probing/probes.h"
#include "core/base/containers.h"
#include "core/report/figure_exhibits.h"
#include "ui/shared/choices.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/layouts.h"
#include "ui/shared/passage.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>
#include <QtWidgets>

namespace rfs::ui {
namespace {

constexpr int kNeighbours = 20;
constexpr int kFirstFeatureColouring = 2;

} // namespace

RepresentationView::RepresentationView(Session& session)
    : Panel(session), m_colouring(new QComboBox), m_listedOnly(new QCheckBox(tr("Listed mentions only"))),
      m_caption(plainLabel()), m_map(new ScatterMap), m_figure(new FigureSource(m_map)), m_model(new TableModel(this)),
      m_table(m_model->createView("neighbours", tr("Nearest training mentions")))
{
    m_colouring->setObjectName("mapColouring");
    m_colouring->setAccessibleName(tr("Colour by"));
    m_colouring->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_map->setObjectName("map");
    m_listedOnly->setObjectName("mapListedOnly");
    m_map->setAccessibleName(tr("Map of the representation"));
    const auto near = [this](int row) { return m_nearest[row].mention; };
    m_model->setColumns({
        {tr("Cosine"), [this](int row) { return scoreText(m_nearest[row].similarity, 3); }, 6},
        {tr("Label"),
         [=, &session](int row) {
             return qs(session.project().corpus().scheme.name(session.project().data().form(near(row))));
         },
         15},
        {tr("In its text"), [=, &session](int row) { return excerptOf(session.project().corpus(), near(row), 18); }},
    });
    auto* save = new QPushButton(tr("Export as .npy…"));
    auto* layout = new QVBoxLayout(content());
    layout->addWidget(rowOf({m_colouring, m_listedOnly, save}));
    layout->addWidget(
        new Pair(m_map, columnOf({plainLabel(tr("Nearest training mentions; double-click to go there")), m_table}, 1),
                 90, 56, 60),
        1);
    layout->addWidget(m_caption);

    connect(m_colouring, &QComboBox::activated, this, &RepresentationView::invalidate);
    connect(m_listedOnly, &QCheckBox::clicked, this, &RepresentationView::invalidate);
    connect(m_map, &ScatterMap::picked, &session.selection(), &MentionSelection::selectMention);
    connect(m_map, &ScatterMap::lassoed, this, [&session](const std::vector<int>& points) {
        MentionFilter::List mentions;
        for (const int mention : points) {
            mentions.emplace_hint(mentions.end(), mention, "");
        }
        session.selection().listMentions(std::move(mentions), tr("Inside the lasso"));
    });
    connect(m_table, &QTableView::activated, this,
            [=, &session](const QModelIndex& index) { session.selection().selectMention(near(index.row())); });
    connect(save, &QPushButton::clicked, this, [this] {
        choosePath(window(), Pick::Folder, tr("Write vectors.npy and mentions.csv into"), {},
                   std::bind_front(&RepresentationView::exportVectorsTo, this));
    });
    connect(&session.project(), &OpenProject::closing, this, [this] {
        m_model->setRowCount(0);
        m_colouring->clear();
        m_figure->offer({});
        m_space.reset();
        m_mappedModel.reset();
    });
    connect(&session.project(), &OpenProject::mentionsEdited, this, [this] {
        m_model->setRowCount(0);
        m_figure->offer({});
        m_space.reset();
        m_mappedModel.reset();
    });
    refreshOn(&Runs::selectedChanged, &OpenProject::labelsChanged, &MentionSelection::mentionChanged,
              &MentionSelection::filterChanged);
}

void RepresentationView::refresh()
{
    if (!requireRepresentation(tr("Train a model to see a map of its representation."),
                               tr("The model %1 has no representation to map. Neural models have one."))) {
        return;
    }
    if (m_mappedModel != session().runs().model()) {
        m_mappedModel = session().runs().model();
        m_space.reset();
        compute();
    }
    if (m_space) {
        colourMap();
        showMention();
    } else if (m_waiting) {
        showHint(tr("Computing the representations…"));
    } else {
        showHint(tr("This run has not been mapped."), tr("Draw the map"), [this] {
            compute();
            invalidate();
        });
    }
}

void RepresentationView::compute()
{
    m_waiting = true;
    session().jobs().addFor(
        this,
        [this, model = m_mappedModel, data = session().project().data(),
         selection = session().runs().trainingSelection()](const Work& work) {
            return
                [this, model,
                 space = std::make_shared<const RepresentationSpace>(data, *model->representation(), selection, work)] {
                    m_space = model == m_mappedModel ? space : m_space;
                };
        },
        [this, model = m_mappedModel] {
            m_waiting = m_waiting && model != m_mappedModel;
            invalidate();
        },
        tr("Map %1").arg(runName(session().runs().selected()->info)));
}

void RepresentationView::colourMap()
{
    const LabelledCorpus& data = session().project().data();
    if (m_colouring->count() == 0) {
        setChoices(m_colouring, {{"Colour: gold form", tr("Colour: label")},
                                 {"Colour: predicted form", tr("Colour: predicted form")}});
        for (const Feature& feature : data.features()) {
            addChoice(m_colouring, {"Colour: " + qs(feature.name), tr("Colour: %1").arg(bothNames(feature.name))});
        }
    }
    const Run& run = *session().runs().selected();
    const int choice = m_colouring->currentIndex();
    const std::vector<int> all = data.mentions(Selection::All);
    std::vector<int> groupOf = choice == 0 ? data.forms() : run.predicted;
    std::vector<std::string> names = choice == 0 ? data.corpus().scheme.forms : run.task.labels;
    if (choice >= kFirstFeatureColouring) {
        groupOf =
            featureValues(data.dataset(session().runs().trainingSelection()), choice - kFirstFeatureColouring, all);
        names = data.features()[choice - kFirstFeatureColouring].values;
    }
    std::vector<ScatterMap::Group> groups;
    groups.reserve(names.size());
    for (int group = 0; group < sizeOf(names); ++group) {
        groups.push_back({choice < kFirstFeatureColouring
                              ? qs(names[group])
                              : plainValue(data.features()[choice - kFirstFeatureColouring].name, names[group]),
                          choice == 0   ? formColour(group)
                          : choice == 1 ? classColour(run.task, group)
                                        : valueColour(group)});
    }
    for (const int mention : all) {
        groupOf[mention] = m_space->has(mention) ? groupOf[mention] : -1;
    }
    if (m_listedOnly->isChecked()) {
        std::vector<int> listed(all.size(), -1);
        for (const int mention : session().selection().passing(all, session().selection().filter())) {
            listed[mention] = groupOf[mention];
        }
        groupOf = std::move(listed);
    }
    m_figure->offer([=, space = m_space] { return mapExhibit(data.corpus(), *space, groupOf, names); });
    m_map->display(m_space->map(), std::move(groupOf), std::move(groups));
    m_caption->setText(tr("Each point is the model's vector for one mention, seen along the two directions in which "
                          "the vectors vary most (%1% and %2% of their variance). Drag a lasso to list mentions; "
                          "scroll to zoom, and double-click to see all.")
                           .arg(scoreText(m_space->explained()[0], 0), scoreText(m_space->explained()[1], 0)));
}

void RepresentationView::showMention()
{
    m_map->setSelected(session().selection().mention());
    m_nearest = m_space->nearest(session().selection().mention(), kNeighbours);
    m_model->setRowCount(sizeOf(m_nearest));
}

void RepresentationView::exportVectorsTo(const QString& folder)
{
    session().jobs().addFor(this, [this, folder, model = session().runs().model(), data = session().project().data(),
                                   selection = session().runs().trainingSelection()](const Work& work) {
        work.progress.begin("Computing representations");
        const Representation& representation = *model->representation();
        const std::vector<ModelInput>& inputs = data.dataset(selection).inputs();
        const std::vector<int> mentions = coveredBy(representation, inputs, data.mentions(Selection::All));
        exportVectors(data, selection, mentions, representation.represent(gather(inputs, mentions), work),
                      folder.toStdString());
        return [this, folder] {
            Q_EMIT session().messages().announced(tr("Wrote vectors.npy and mentions.csv to %1.").arg(folder));
        };
    });
}

} // namespace rfs::ui
