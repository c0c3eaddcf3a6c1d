#include "ui/probing/erasure_page.h"

#include "core/base/containers.h"
#include "core/report/probe_exhibits.h"
#include "ui/shared/exhibit_table.h"
#include "ui/shared/layouts.h"
#include "ui/shared/strings.h"

#include <QVBoxLayout>
#include <QtWidgets>

namespace rfs::ui {

ErasurePage::ErasurePage(Session& session)
    : m_session(session), m_model(new TableModel(this)),
      m_table(m_model->createView("erasureTable", tr("Scores after erasure"))), m_verdict(plainLabel()),
      m_notes(plainLabel()), m_plainFlips(new QPushButton), m_withinFlips(new QPushButton)
{
    m_verdict->setObjectName("erasureVerdict");
    QFont bold = m_verdict->font();
    bold.setBold(true);
    m_verdict->setFont(bold);
    m_plainFlips->setObjectName("plainFlips");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_verdict);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_notes);
    layout->addWidget(rowOf({m_plainFlips, m_withinFlips}));
    connect(m_plainFlips, &QPushButton::clicked, this,
            [this] { listFlips(m_result.erasure.plain, tr("Flipped by erasing %1")); });
    connect(m_withinFlips, &QPushButton::clicked, this,
            [this] { listFlips(m_result.erasure.withinForms, tr("Flipped by erasing %1 within forms")); });
}

void ErasurePage::display(const RunErasure& result)
{
    m_result = result;
    const Exhibit exhibit = erasureExhibit(result.erasure);
    showExhibit(
        exhibit, *m_model, *m_table,
        {{"Flips", tr("Test mentions whose predicted form changes. For random directions, the mean of the draws.")
                       .toStdString()},
         {"Probability moved (%)",
          tr("The mean share of a mention's probability that goes to other forms.").toStdString()}});
    m_verdict->setText(qs(exhibit.notes.front()));
    m_notes->setText(qs(exhibit.notes.back()));
    m_plainFlips->setText(tr("List the %1 flips").arg(countText(sizeOf(result.erasure.plain.flipped))));
    m_withinFlips->setText(tr("List the %1 within forms").arg(countText(sizeOf(result.erasure.withinForms.flipped))));
}

void ErasurePage::listFlips(const Erasure::Effect& effect, const QString& title)
{
    const Erasure& erasure = m_result.erasure;
    MentionFilter::List mentions;
    for (const int row : effect.flipped) {
        mentions[m_result.mentions[row]] =
            tr("With %1 erased, the prediction goes from %2 to %3.")
                .arg(qs(erasure.feature), qs(effect.task.labels[erasure.predictedBefore[row]]),
                     qs(effect.task.labels[effect.predicted[row]]))
                .toStdString();
    }
    m_session.selection().listMentions(std::move(mentions), title.arg(qs(erasure.feature)));
}

} // namespace rfs::ui
