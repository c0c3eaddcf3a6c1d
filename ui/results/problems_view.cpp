#include "ui/results/problems_view.h"

#include "core/base/containers.h"
#include "ui/shared/choices.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"

#include <QComboBox>
#include <QItemSelectionModel>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>

namespace rfs::ui {

namespace {

QString kindInWords(const std::string& kind)
{
    return qs(kind).replace('-', ' ');
}

} // namespace

ProblemsView::ProblemsView(Session& session)
    : Panel(session), m_kind(new QComboBox), m_model(new TableModel(this)), m_message(plainLabel())
{
    describe(m_kind, "problemKind", tr("Kind of problem"));
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QTableView* table = m_model->createView("problemList", tr("Problems"));
    m_model->setColumns({
        {tr("File"), [this](int row) { return qs(m_listed[row].file); }, 26},
        {tr("Line"),
         [this](int row) { return m_listed[row].line > 0 ? QString::number(m_listed[row].line) : ""; },
         6,
         {},
         alignedRight},
        {tr("Kind"), [this](int row) { return kindInWords(m_listed[row].kind); }, 20},
        {tr("Cause and remedy"), [this](int row) { return qs(m_listed[row].message()); }},
    });
    auto* layout = new QVBoxLayout(content());
    layout->addWidget(m_kind, 0, Qt::AlignLeft);
    layout->addWidget(table, 1);
    layout->addWidget(m_message);
    setFocusProxy(table);
    connect(m_kind, &QComboBox::activated, this, &ProblemsView::invalidate);
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    m_message->setText(qs(m_listed[chosen.first().top()].message()));
                    showMentionAt(m_listed[chosen.first().top()]);
                }
            });
    refreshOn(&OpenProject::labelsChanged, &Runs::listChanged);
}

void ProblemsView::refresh()
{
    m_listed = session().project().workspace().problems();
    m_listed.insert(m_listed.begin(), session().runs().problems().begin(), session().runs().problems().end());
    std::map<std::string, int> counts;
    for (const Problem& problem : m_listed) {
        ++counts[problem.kind];
    }
    // The rarest first: one broken file must not hide among a thousand stray signs.
    sortBy(m_listed, [&](const Problem& problem) {
        return std::pair(problem.kind != "unmatched-decision", counts[problem.kind]);
    });
    QList<ChoiceItem> kinds{{"All kinds", tr("All kinds (%1)").arg(countText(sizeOf(m_listed)))}};
    for (const auto& [kind, count] : counts) {
        kinds.push_back({qs(kind), QString("%1 (%2)").arg(kindInWords(kind), countText(count))});
    }
    setChoices(m_kind, kinds);
    if (m_kind->currentIndex() > 0) {
        std::erase_if(m_listed, [this](const Problem& problem) { return qs(problem.kind) != chosenName(m_kind); });
    }
    m_model->setRowCount(sizeOf(m_listed));
    m_message->setText(tr("The rest of the corpus has loaded. Select a problem to see its text."));
    if (counts.empty()) {
        showHint(tr("The corpus has loaded without a problem."));
    }
}

void ProblemsView::showMentionAt(const Problem& problem)
{
    const Corpus& corpus = session().project().corpus();
    const Document* text = nullptr;
    for (const Document& document : corpus.documents) {
        if (document.line <= problem.line && corpus.files[document.file].name == problem.file) {
            text = &document;
        }
    }
    if (text != nullptr && text->mentionCount > 0) {
        const auto mentions = corpus.mentionsOf(*text);
        const auto onLine = std::find_if(mentions.begin(), mentions.end(),
                                         [&](const Mention& one) { return one.line == problem.line; });
        session().selection().selectMention(
            text->firstMention + (onLine == mentions.end() ? 0 : static_cast<int>(onLine - mentions.begin())));
    }
}

} // namespace rfs::ui
