#include "ui/trees/tree_view.h"

#include "core/base/containers.h"
#include "core/report/tree_exhibit.h"
#include "core/workflows/latest_runs.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/passage.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>
#include <Qt>

namespace rfs::ui {

TreeView::TreeView(Session& session)
    : Panel(session), m_canvas(new TreeCanvas), m_figure(new FigureSource(m_canvas)), m_size(plainLabel()),
      m_pathInWords(plainLabel()), m_jobs(new JobQueue(this))
{
    m_pathInWords->setObjectName("treeStory");
    m_pathInWords->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* bar = new QHBoxLayout;
    const auto addTool = [&](const char* name, const QString& text, const QString& tip,
                             const std::function<void()>& action) {
        auto* button = new QToolButton;
        button->setText(text);
        describe(button, name, tip);
        connect(button, &QToolButton::clicked, this, action);
        bar->addWidget(button);
    };
    addTool("zoomOut", "−", tr("Zoom out"), [this] { m_canvas->zoomBy(0.8); });
    addTool("zoomIn", "+", tr("Zoom in"), [this] { m_canvas->zoomBy(1.25); });
    addTool("zoomToFit", tr("Fit"), tr("Fit the tree into the view"), [this] { m_canvas->zoomToFit(); });
    addTool("foldAll", tr("Fold"), tr("Fold all but the mention's path"), [this] { m_canvas->unfoldTo(1); });
    addTool("unfoldAll", tr("Unfold"), tr("Unfold the whole tree"),
            [this] { m_canvas->unfoldTo(std::numeric_limits<int>::max()); });
    bar->setSpacing(2);
    bar->addSpacing(6);
    bar->addWidget(m_size, 1);

    auto* layout = new QVBoxLayout(content());
    layout->addLayout(bar);
    layout->addWidget(m_canvas, 1);
    layout->addWidget(m_pathInWords);
    setFocusProxy(m_canvas);
    connect(m_canvas, &TreeCanvas::chosen, this, &TreeView::listMentionsAt);
    connect(m_jobs, &JobQueue::failed, &session.messages(), &Messages::failed);
    const auto forgetSearch = [this] {
        m_jobs->cancel();
        m_search = Search::NotStarted;
    };
    connectEach(session, this, forgetSearch, &OpenProject::closing, &Runs::listChanged);
    refreshOn(&Runs::listChanged, &Runs::selectedChanged, &MentionSelection::mentionChanged);
}

void TreeView::refresh()
{
    if (!requireRun(tr("Train a decision tree, such as the model “tree”, to see it here."))) {
        return;
    }
    const Task& task = session().runs().selected()->task;
    const ModelTree* offered = session().runs().model()->tree();
    const DecisionTree* tree = offered != nullptr ? &offered->structure() : nullptr;
    if (m_shown != session().runs().model()) {
        m_canvas->setTree(tree, task);
        m_shown = session().runs().model();
    }
    if (tree == nullptr) {
        offerOtherRun();
        return;
    }
    const Matrix row = m_shown->tree()->rowsFor({&session()
                                                      .project()
                                                      .data()
                                                      .dataset(session().runs().trainingSelection())
                                                      .inputs()[session().selection().mention()],
                                                 1});
    m_canvas->setPath(tree->nodesOf(row.row(0)), !m_isListing);
    m_pathInWords->setText(quotedWordsOf(session().project().corpus().mentions[session().selection().mention()]) +
                           ": " + inPlainWords(tree->tell(tree->pathOf(row.row(0)), task.labels)));
    m_size->setText((session().runs().selected()->info.transfer
                         ? tr("%1 leaves. The counts are from the other corpus; click a node for its mentions here.")
                         : tr("%1 leaves. Click a node to list its training mentions."))
                        .arg(countText(tree->leaves())));
    m_figure->offer([this, labels = task.labels] {
        return treeExhibit(m_shown->tree()->structure(), labels, m_canvas->open(), m_canvas->path());
    });
}

void TreeView::offerOtherRun()
{
    if (m_search == Search::NotStarted) {
        m_search = Search::Running;
        m_jobs->add([this, workspace = session().project().workspace()](const Work& /*work*/) {
            return [this, found = latestTreeRun(workspace)] {
                m_search = Search::Done;
                m_treeRun = found;
                invalidate();
                if (isAncestorOf(window()->focusWidget())) {
                    takeFocus(); // From the hint to its new button.
                }
            };
        });
    }
    const QString why = tr("The run “%1” is not one decision tree. The models tree, dt1 to dt5 and dt-cnts are.")
                            .arg(runName(session().runs().selected()->info));
    if (m_search == Search::Running) {
        showHint(why);
    } else if (m_treeRun) {
        showHint(why, tr("Go to the run of %1").arg(qs(m_treeRun->request.model)),
                 [this, id = m_treeRun->id] { session().runs().select(id); });
    } else {
        showHint(why, tr("Train a tree"), [this] {
            session().training().train({.model = "tree",
                                        .ways = session().runs().selected()->task.ways(),
                                        .selection = session().runs().trainingSelection()});
        });
    }
}

void TreeView::listMentionsAt(int node)
{
    session().jobs().addFor(
        this,
        [=, this, model = m_shown, data = session().project().data(),
         run = session().runs().selected()->info](const Work& /*work*/) {
            const Selection selection = run.request.selection;
            const std::vector<int> mentions =
                run.transfer ? data.mentions(selection) : learntMentions(data, run.request);
            const Matrix rows = model->tree()->rowsFor(gather(data.dataset(selection).inputs(), mentions));
            MentionFilter::List list;
            for (int row = 0; row < rows.rows(); ++row) {
                if (contains(model->tree()->structure().nodesOf(rows.row(row)), node)) {
                    list.emplace_hint(list.end(), mentions[row], "");
                }
            }
            return
                [this, list, data,
                 title = tr("At the node “%1”").arg(qs(model->tree()->structure().summaryOf(node, run.dev.labels)))] {
                    if (&data.corpus() != &session().project().corpus()) {
                        return; // Mentions have been edited meanwhile.
                    }
                    m_isListing = true;
                    session().selection().listMentions(list, title);
                    m_isListing = false;
                };
        },
        {}, tr("List a node's mentions"));
}

} // namespace rfs::ui
