#include "ui/document/prediction_view.h"

#include "core/base/containers.h"
#include "ui/document/document_html.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QBoxLayout>
#include <QSpinBox>
#include <QTextBrowser>

namespace rfs::ui {
namespace {

QString barHtml(double share, const QColor& colour)
{
    constexpr int width = 110;
    const int filled = qRound(share * width);
    const auto part = [](int length, const QColor& ground) {
        return length == 0
                   ? QString()
                   : QString("<td width='%1' bgcolor='%2' style='font-size:7px'></td>").arg(length).arg(ground.name());
    };
    return "<table cellspacing='0' cellpadding='0' style='margin-top:3px'><tr>" + part(filled, colour) +
           part(width - filled, tint(kGrey, 0.18)) + "</tr></table>";
}

/// Tokens `begin` to `end`, shaded against `strongest`.
QString tokensHtml(const Tokens& tokens, const Explanation& explanation, int begin, int end, float strongest)
{
    QStringList words;
    for (int at = begin; at < end; ++at) {
        const float weight = explanation.weights[at];
        const float value = explanation.changes.empty() ? weight : explanation.changes[at];
        const QColor ground = tint(value < 0 ? kBlue : kOrange, weight / strongest);
        const QString number =
            explanation.changes.empty() ? scoreText(100 * value, 0) + "%" : (value < 0 ? "−" : "+") + scoreText(weight);
        const QString figure = weight >= std::max(0.005F, strongest / 4) ? "<sub>&nbsp;" + number + "</sub>" : "";
        words << QString("<span title='%1'>%2</span>")
                     .arg(scoreText(value, 3),
                          chipHtml("&nbsp;" + escaped(tokens[at].text) + figure + "&nbsp;", ground));
    }
    return words.join(' ');
}

float strongestOf(const std::vector<float>& weights, int begin, int end, float floor)
{
    return std::accumulate(weights.begin() + begin, weights.begin() + end, floor,
                           [](float a, float b) { return std::max(a, b); });
}

} // namespace

PredictionView::PredictionView(Session& session)
    : Panel(session), m_text(new QTextBrowser), m_headBar(new QWidget), m_layer(new QSpinBox), m_head(new QSpinBox),
      m_jobs(new JobQueue(this))
{
    m_text->setObjectName("predictionText");
    m_text->setAccessibleName(tr("Prediction"));
    m_text->document()->setDocumentMargin(8);
    auto* layout = new QVBoxLayout(content());
    layout->setContentsMargins(2, 4, 6, 2);
    layout->addWidget(m_text);
    layout->addWidget(m_headBar);
    m_layer->setObjectName("layer");
    m_layer->setPrefix(tr("BERT layer "));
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
    connect(m_jobs, &JobQueue::failed, &session, &Session::failed);
    connect(&session, &Session::closing, m_jobs, &JobQueue::cancel);
    connect(&session, &Session::runChanged, m_jobs, &JobQueue::cancel);
    connect(&session, &Session::mentionChanged, m_jobs, &JobQueue::cancel);
    refreshOn(&Session::mentionChanged, &Session::labelsChanged, &Session::runChanged);
}

void PredictionView::refresh()
{
    if (!requireRun(tr("Train a model to see what it predicts here, and why."))) {
        return;
    }
    const Run& run = *session().run();
    const int mention = session().mention();
    const ModelInput input = session().data().dataset(session().selection()).inputs()[mention];
    const bool isStored = run.info.corpusChecksum == session().corpus().checksum();
    const Head last = session().model()->lastHead();
    m_headBar->setVisible(last.layer > 0);
    if (last.layer > 0) {
        const std::array quiet{QSignalBlocker(m_layer), QSignalBlocker(m_head)};
        m_layer->setMaximum(last.layer);
        m_head->setMaximum(last.head);
        m_head->setEnabled(m_layer->value() > 0);
        if (isStored) { // BERT takes a moment to load.
            m_text->setHtml(predictionHtml(run.probabilities.row(mention)));
        }
    }
    const Head head{last.layer > 0 ? m_layer->value() : 0, m_head->value()};
    m_jobs->add([=, this, type = &session().workspace().typeOf(run.info), model = session().model(),
                 stored = gatherRows(run.probabilities, {mention})](const Work& work) {
        const Work alone{work.progress};
        return
            [=, this,
             explanation = head.layer > 0 ? explainByHead(*model, input, head) : explain(*type, *model, input, alone),
             probabilities = isStored ? stored : model->predict({&input, 1}, alone)] {
                m_text->setHtml(predictionHtml(probabilities.row(0)) + heatHtml(input, explanation));
            };
    });
}

QString PredictionView::predictionHtml(std::span<const float> probabilities) const
{
    const Task& task = session().run()->task;
    const int mention = session().mention();
    const int predicted = argMax(probabilities);
    const int gold = task.classOf(session().data().form(mention));
    QString verdict;
    if (gold != kNoLabel) {
        verdict = gold == predicted
                      ? tr("✓ same as gold")
                      : QString("<span style='color:%1'>%2</span>")
                            .arg(warningColour().name(), tr("✗ gold is %1").arg(escaped(task.labels[gold])));
    }
    QString html =
        "<p style='margin:0 0 4px 0'><span style='font-size:large'>" +
        chipHtml("<b>&nbsp;" + escaped(task.labels[predicted]) + "&nbsp;</b>", classColour(task, predicted)) +
        "</span>&nbsp; " + verdict + "</p><table cellspacing='0'>";
    for (int label = 0; label < task.ways(); ++label) {
        html += QString("<tr><td style='padding-right:8px'>%1</td><td>%2</td><td align='right' "
                        "style='padding-left:8px'>%3%</td></tr>")
                    .arg(escaped(task.labels[label]), barHtml(probabilities[label], classColour(task, label)),
                         scoreText(100 * probabilities[label], 1));
    }
    QString remark;
    if (!session().data().dataset(session().selection()).isSelected(mention)) {
        remark = tr("Outside the paper's selection: neither trained on nor scored.");
    } else if (session().corpus().documentOf(mention).split == kTrain) {
        remark = tr("The model was trained on this text.");
    }
    return html + "</table>" +
           (remark.isEmpty() ? ""
                             : QString("<p style='color:%1;font-size:small;margin:2px 0 0 0'>%2</p>")
                                   .arg(mutedColour().name(), remark));
}

QString PredictionView::heatHtml(const ModelInput& input, const Explanation& explanation)
{
    const Tokens& tokens = input.tokens();
    const int target = input.target().token;
    const int end = sizeOf(tokens);
    const auto paragraph = [](const QString& html) { return "<p style='margin:0;line-height:120%'>" + html + "</p>"; };
    const auto wholeText = [&](float floor) {
        const float strongest = strongestOf(explanation.weights, 0, end, floor);
        return paragraph(tokensHtml(tokens, explanation, 0, target, strongest) + " <b>[" +
                         tokensHtml(tokens, explanation, target, target + 1, strongest) + "]</b> " +
                         tokensHtml(tokens, explanation, target + 1, end, strongest));
    };
    if (explanation.head) {
        const double onTokens = std::accumulate(explanation.weights.begin(), explanation.weights.end(), 0.0);
        return headingHtml(tr("BERT's attention from the target (%1% goes to its markers)")
                               .arg(scoreText(std::abs(100 - 100 * onTokens), 0))) +
               wholeText(1e-6F);
    }
    if (explanation.method == Explanation::Method::Attention) {
        const auto side = [&](const QString& title, int from, int to) {
            return headingHtml(title) + paragraph(from == to
                                                      ? "<i>" + tr("empty") + "</i>"
                                                      : tokensHtml(tokens, explanation, from, to,
                                                                   strongestOf(explanation.weights, from, to, 1e-6F)));
        };
        return side(tr("Attention before the target (100% in all)"), 0, target) +
               side(tr("Attention after the target (100% in all)"), target + 1, end);
    }
    // The floor keeps changes of no consequence pale.
    return headingHtml(tr("Occlusion: fall in probability with a token hidden")) + wholeText(0.05F) +
           "<p style='font-size:small;margin:4px 0 0 0'>" +
           chipHtml(tr("&nbsp;supports (+)&nbsp;"), tint(kOrange, 0.7)) + " " +
           chipHtml(tr("&nbsp;opposes (−)&nbsp;"), tint(kBlue, 0.7)) + " " + tr("the prediction") + "</p>";
}

} // namespace rfs::ui
