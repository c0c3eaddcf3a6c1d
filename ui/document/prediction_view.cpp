#include "ui/document/prediction_view.h"

#include "core/analysis/run_reading.h"
#include "core/analysis/variation.h"
#include "core/base/containers.h"
#include "core/report/explanation_exhibit.h"
#include "ui/document/entity_numbers.h"
#include "ui/document/prediction_html.h"
#include "ui/shared/passage.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QHBoxLayout>
#include <QSpinBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace rfs::ui {

PredictionView::PredictionView(Session& session)
    : Panel(session), m_text(new QTextBrowser), m_figure(new FigureSource(m_text)), m_headBar(new QWidget),
      m_layer(new QSpinBox), m_head(new QSpinBox), m_jobs(new JobQueue(this))
{
    m_text->setObjectName("predictionText");
    m_text->setAccessibleName(tr("Prediction"));
    setFocusProxy(m_text);
    m_text->setFrameShape(QFrame::NoFrame);
    auto* layout = new QVBoxLayout(content());
    layout->addWidget(m_text);
    layout->addWidget(m_headBar);
    m_layer->setObjectName("layer");
    m_layer->setPrefix(tr("Layer "));
    m_layer->setSpecialValueText(tr("Occlusion"));
    m_layer->setToolTip(tr("The layer whose attention is shown. Below the first is occlusion, which takes seconds."));
    m_layer->setValue(m_layer->maximum());
    m_head->setObjectName("head");
    m_head->setPrefix(tr("Head "));
    m_head->setSpecialValueText(tr("All heads"));
    m_head->setToolTip(tr("One head of that layer, or the mean of all"));
    auto* bar = new QHBoxLayout(m_headBar);
    bar->setContentsMargins({});
    for (QSpinBox* box : {m_layer, m_head}) {
        box->setAccessibleName(box->toolTip());
        bar->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            m_jobs->cancel();
            invalidate();
        });
    }
    connect(m_jobs, &JobQueue::failed, &session.messages(), &Messages::failed);
    connect(&session.project(), &OpenProject::closing, m_jobs, &JobQueue::cancel);
    connect(&session.project(), &OpenProject::mentionsEdited, m_jobs, &JobQueue::cancel);
    connect(&session.runs(), &Runs::selectedChanged, m_jobs, &JobQueue::cancel);
    connect(&session.selection(), &MentionSelection::mentionChanged, m_jobs, &JobQueue::cancel);
    refreshOn(&MentionSelection::mentionChanged, &OpenProject::labelsChanged, &Runs::selectedChanged);
}

void PredictionView::refresh()
{
    if (!requireRun(tr("Train a model to see what it predicts here, and why."))) {
        return;
    }
    const Run& run = *session().runs().selected();
    const int mention = session().selection().mention();
    const ModelInput input = session().project().data().dataset(session().runs().trainingSelection()).inputs()[mention];

    m_figure->offer({});
    const AttentionHeads* heads = session().runs().model()->heads();
    const Head last = heads != nullptr ? heads->lastHead() : Head();
    m_headBar->setVisible(last.layer > 0);
    if (last.layer > 0) {
        const std::array quiet{QSignalBlocker(m_layer), QSignalBlocker(m_head)};
        m_layer->setMaximum(last.layer);
        m_head->setMaximum(last.head);
        m_head->setEnabled(m_layer->value() > 0);
        m_text->setHtml(predictionHtml(run.probabilities.row(mention))); // A transformer takes a moment to load.
    }
    if (!session().runs().model()->readsTexts()) {
        m_text->setHtml(run.predicted[mention] == kNoLabel
                            ? tr("The imported run has no answer for this mention.")
                            : predictionHtml(run.probabilities.row(mention)) + "<p>" +
                                  tr("This run was imported, so RefScope cannot tell which words mattered.") + "</p>");
        return;
    }
    const Head head{last.layer > 0 ? m_layer->value() : 0, m_head->value()};
    m_jobs->add([=, this, model = session().runs().model(),
                 probabilities = gatherRows(run.probabilities, {mention})](const Work& work) {
        const Work alone{work.progress};
        return [=, this,
                explanation = head.layer > 0 ? explainByHead(*model, input, head) : explain(*model, input, alone)] {
            const Task& task = session().runs().selected()->task;
            const ModelInput read = asReadBy(
                session().runs().selected()->info,
                EntityNumbers(session().project().data(), session().project().corpus().mentions[mention].document)
                    .shown(input));
            m_text->setHtml(predictionHtml(probabilities.row(0)) + explanationHtml(read, explanation, *model, task));
            if (explanation.method != Explanation::Method::Path) {
                m_figure->offer([=, form = task.labels[argMax(probabilities.row(0))]] {
                    return explanationExhibit(read, explanation, form);
                });
            }
        };
    });
}

QString PredictionView::predictionHtml(std::span<const float> probabilities) const
{
    const Task& task = session().runs().selected()->task;
    const int mention = session().selection().mention();
    const int predicted = argMax(probabilities);
    const int gold = task.classOf(session().project().data().form(mention));
    QString verdict;
    if (gold != kNoLabel) {
        verdict = gold == predicted
                      ? tr("✓ as labelled")
                      : QString("<span style='color:%1'>%2</span>")
                            .arg(warningColour().name(), tr("✗ the label is %1").arg(escaped(task.labels[gold])));
    }
    const std::vector<double> answers = answersFor(session().project().corpus().mentions[mention], task);
    const QString html = "<p style='margin:0 0 4px 0'>" +
                         tr("For %1, %2 predicts")
                             .arg(quotedWordsOf(session().project().corpus().mentions[mention]),
                                  runName(session().runs().selected()->info))
                             .toHtmlEscaped() +
                         " <span style='font-size:large'>" + predictedHtml(task, predicted) + "</span>&nbsp; " +
                         verdict + "</p>" + probabilitiesHtml(task, probabilities, answers);
    QString remark;
    if (!answers.empty()) {
        remark = tr("The two diverge by %1 bits.")
                     .arg(scoreText(
                         jensenShannon(answers, std::vector<double>(probabilities.begin(), probabilities.end())), 3));
    } else if (!session().project().data().dataset(session().runs().trainingSelection()).isSelected(mention)) {
        remark = tr("Outside the run's selection: neither trained on nor scored.");
    } else if (gold == kNoLabel) {
        remark = tr("It has no label, so it is not scored.");
    } else if (session().project().corpus().documentOf(mention).split == kTrain &&
               !session().runs().selected()->info.transfer && !session().runs().selected()->info.isImported()) {
        remark = tr("The model was trained on this text.");
    }
    return html + (remark.isEmpty() ? ""
                                    : QString("<p style='color:%1;font-size:small;margin:2px 0 0 0'>%2</p>")
                                          .arg(mutedColour().name(), remark));
}

} // namespace rfs::ui
