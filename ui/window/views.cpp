#include "ui/window/views.h"

#include "core/language/english/expression_kind.h"
#include "ui/analyses/findings_view.h"
#include "ui/analyses/interventions_view.h"
#include "ui/analyses/statistics_view.h"
#include "ui/browser/browser_view.h"
#include "ui/document/chains_view.h"
#include "ui/document/document_view.h"
#include "ui/document/prediction_view.h"
#include "ui/document/texts_view.h"
#include "ui/importance/importance_view.h"
#include "ui/lessons/lessons_view.h"
#include "ui/probing/probes_view.h"
#include "ui/probing/representation_view.h"
#include "ui/results/confusion_view.h"
#include "ui/results/problems_view.h"
#include "ui/results/runs_view.h"
#include "ui/review/review_view.h"
#include "ui/trees/tree_view.h"
#include "ui/what_if/what_if_view.h"
#include "ui/words/who_wrote_view.h"
#include "ui/words/words_view.h"

namespace rfs::ui {

namespace {

template <typename Kind>
Panel* createView(Session& session, LessonPlayer& /*player*/)
{
    return new Kind(session);
}

Panel* createLessonsView(Session& session, LessonPlayer& player)
{
    return new LessonsView(session, player, bookmarkViews());
}

struct Views {
    Q_DECLARE_TR_FUNCTIONS(Views)

public:
    static std::vector<ViewType> all()
    {
        return {
            {"document", tr("Text"), tr("The selected mention in its text."), "guide.md#the-document", "Alt+1",
             createView<DocumentView>},
            {"mentions", tr("Mentions"), tr("Every referring expression of the corpus, to search and filter."),
             "guide.md#find-a-mention", "Alt+2", createView<BrowserView>, true},
            {"prediction", tr("Prediction"), tr("Which form the model expects here, and which words that rests on."),
             "guide.md#prediction", "Alt+3", createView<PredictionView>},
            {"confusion", tr("Confusion"), tr("Which forms the model takes for which others."), "guide.md#confusion",
             "Alt+4", createView<ConfusionView>},
            {"runs", tr("Runs"), tr("The models that have been trained, with their learning curves."), "guide.md#train",
             "Alt+6", createView<RunsView>},
            {"tree", tr("Tree"), tr("A decision tree, with the selected mention's way through it."), "guide.md#tree",
             "Alt+T", createView<TreeView>},
            {"words", tr("Words"), tr("The writer's text beside the same text in a model's words."),
             "words.md#in-the-window", "Alt+Z", createView<WordsView>},
            {"review", tr("Suspects"), tr("Labels that are probably wrong, to accept or reject in groups."),
             "review.md", "Alt+7", createView<ReviewView>},
            {"problems", tr("Problems"), tr("What could not be read in the corpus's files, and why."),
             "guide.md#problems", "Alt+8", createView<ProblemsView>},
            {"texts", tr("Texts"), tr("Every text of the corpus."), "editing.md", "Alt+D", createView<TextsView>, true},
            {"chains", tr("Chains"), tr("The entities of the text, each with its mentions."), "editing.md", "Alt+N",
             createView<ChainsView>, true},
            {"probes", tr("Probes"), tr("Which linguistic features can be read off the model's inner vector."),
             "probing.md", "Alt+5", createView<ProbesView>},
            {"interventions", tr("Interventions"),
             tr("How the predictions follow edits to the texts of a whole split."), "interventions.md", "Alt+I",
             createView<InterventionsView>},
            {"findings", tr("Findings"), tr("Which features the model knows, and which it acts on."),
             "interventions.md#findings", "Alt+G", createView<FindingsView>},
            {"importance", tr("Importance"), tr("Which features an XGBoost model of its own needs most."),
             "guide.md#importance", "Alt+9", createView<ImportanceView>, false, true},
            {"representation", tr("Map"), tr("A map on which mentions lie close if the model sees them alike."),
             "probing.md#the-map", "Alt+0", createView<RepresentationView>, false, true},
            {"statistics", tr("Statistics"), tr("Regression with odds ratios, scores by group, and reliability."),
             "statistics.md", "Alt+X", createView<StatisticsView>},
            {"what-if", tr("What if"), tr("Edit the text, and watch the prediction change."), "teaching.md#what-if",
             "Alt+W", createView<WhatIfView>},
            {"who-wrote", tr("Who wrote it?"), tr("Guess which of two texts a person wrote, and which the model."),
             "teaching.md#who-wrote-it", "Alt+Q", createView<WhoWroteView>},
            {"lessons", tr("Lessons"), tr("Bookmarks with captions, to step through or present."),
             "teaching.md#lessons", "Alt+L", createLessonsView, true},
        };
    }
};

} // namespace

Panel* ViewType::make(Session& session, LessonPlayer& player) const
{
    Panel* view = create(session, player);
    view->setObjectName(name);
    return view;
}

const std::vector<ViewType>& viewTypes()
{
    static const std::vector<ViewType> types = Views::all();
    return types;
}

const ViewType& viewType(const QString& name)
{
    const auto found = std::ranges::find(viewTypes(), name, &ViewType::name);
    return found == viewTypes().end() ? viewTypes().front() : *found;
}

QList<std::pair<QString, QString>> bookmarkViews()
{
    QList<std::pair<QString, QString>> views;
    for (const ViewType& type : viewTypes()) {
        if (!type.isIndex) {
            views.emplace_back(type.name, type.title);
        }
    }
    return views;
}

} // namespace rfs::ui
