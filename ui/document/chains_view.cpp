#include "ui/document/chains_view.h"

#include "core/base/containers.h"
#include "ui/shared/strings.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>
#include <QVBoxLayout>

#include <utility>

namespace rfs::ui {

ChainsView::ChainsView(Session& session)
    : Panel(session), m_model(new TableModel(this)), m_table(m_model->createView("chains", tr("Chains")))
{
    m_model->setColumns({
        {"#", [this](int row) { return m_chains[row].number > 0 ? QString::number(m_chains[row].number) : QString(); },
         3, tr("The number after each of the chain's mentions in the text.")},
        {tr("Entity"), [this](int row) { return qs(m_chains[row].title); }, 20},
        {tr("Mentions"), [this](int row) { return countText(sizeOf(m_chains[row].mentions)); }, 9, {}, alignedRight},
    });
    m_table->horizontalHeader()->setStretchLastSection(false);
    m_table->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(content());
    layout->addWidget(m_table);
    setFocusProxy(m_table);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!m_isFollowing && m_text >= 0 && !rows.isEmpty()) {
                    this->session().selection().highlightAlone(m_chains[rows.first().top()].mentions.front());
                }
            });
    connect(m_table, &QTableView::activated, this, [&session] { Q_EMIT session.messages().viewWanted("document"); });
    const auto forget = [this] { m_text = -1; };
    connect(&session.project(), &OpenProject::mentionsEdited, this, forget);
    connectEach(session, this, forget, &OpenProject::closing, &OpenProject::labelsChanged);
    refreshOn(&MentionSelection::highlightChanged, &OpenProject::labelsChanged);
}

void ChainsView::refresh()
{
    const QScopedValueRollback following(m_isFollowing, true);
    const MentionSelection& selection = session().selection();
    if (std::exchange(m_text, selection.text()) != selection.text()) {
        const int scrolled = m_table->verticalScrollBar()->value();
        m_chains = shownChains(session().project().data(), m_text);
        m_model->setRowCount(sizeOf(m_chains));
        m_table->doItemsLayout();
        m_table->verticalScrollBar()->setValue(scrolled);
    }
    const auto own =
        std::ranges::find_if(m_chains, [&](const Chain& one) { return contains(one.mentions, selection.mention()); });
    // Entities with one mention come last, and must not scroll the real chains out of sight.
    m_table->setAutoScroll(m_table->hasFocus() || (own != m_chains.end() && own->number > 0));
    m_table->setCurrentIndex(m_model->index(static_cast<int>(own - m_chains.begin()), 1));
    m_table->setAutoScroll(true);
}

} // namespace rfs::ui
