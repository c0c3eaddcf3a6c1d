#include "ui/document/texts_view.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>
#include <QVBoxLayout>

#include <utility>

namespace rfs::ui {

namespace {

/// WebNLG's ids and GREC's numbers say nothing of a text.
QString titleOfText(const Corpus& corpus, const Document& text)
{
    const std::string& article = corpus.entries[text.entry].article;
    return qs(corpus.traits.hasTemplates                      ? text.text
              : corpus.traits.hasOneTopic && !article.empty() ? article
                                                              : text.id)
        .simplified();
}

} // namespace

TextsView::TextsView(Session& session)
    : Panel(session), m_search(new QLineEdit), m_model(new TableModel(this)),
      m_table(m_model->createView("texts", tr("Texts")))
{
    describe(m_search, "textSearch", tr("Find texts by their id, split or category"));
    m_search->setPlaceholderText(tr("Id, split or category"));
    m_search->setClearButtonEnabled(true);
    const auto textAt = [this](int row) -> const Document& {
        return this->session().project().corpus().documents[m_listed[row]];
    };
    m_model->setColumns({
        {tr("Text"), [=, this](int row) { return titleOfText(this->session().project().corpus(), textAt(row)); }, 20},
        {tr("Mentions"),
         [=, this](int row) {
             return (this->session().project().corpus().isEdited(m_listed[row]) ? "✎ " : "") +
                    countText(textAt(row).mentionCount);
         },
         9, tr("✎ marks a text whose mentions have been edited."), alignedRight},
    });
    m_table->horizontalHeader()->setStretchLastSection(false);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(content());
    layout->addWidget(m_search);
    layout->addWidget(m_table);
    setFocusProxy(m_table);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!m_isFollowing && !rows.isEmpty()) {
                    this->session().selection().selectText(m_listed[rows.first().top()]);
                }
            });
    connect(m_table, &QTableView::activated, this, [&session] { Q_EMIT session.messages().viewWanted("document"); });
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_isListed = false;
        invalidate();
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_table->selectRow(0);
        m_table->setFocus();
    });
    connect(&session.project(), &OpenProject::closing, this, [this] {
        m_search->clear();
        m_model->setRowCount(0);
        m_isListed = false;
    });
    refreshOn(&MentionSelection::highlightChanged, &OpenProject::labelsChanged);
}

void TextsView::refresh()
{
    const QScopedValueRollback following(m_isFollowing, true);
    if (!std::exchange(m_isListed, true)) {
        const Corpus& corpus = session().project().corpus();
        const std::string wanted = folded(m_search->text().toStdString());
        m_listed.clear();
        for (int text = 0; text < sizeOf(corpus.documents); ++text) {
            const Document& document = corpus.documents[text];
            const std::string about =
                folded(joined({document.id, document.split, corpus.entries[document.entry].category}, " "));
            if (std::ranges::all_of(splitWords(wanted),
                                    [&](std::string_view word) { return about.find(word) != std::string::npos; })) {
                m_listed.push_back(text);
            }
        }
        m_model->setRowCount(sizeOf(m_listed));
        m_table->doItemsLayout();
    }
    m_table->setCurrentIndex(m_model->index(indexOf(m_listed, session().selection().text()), 0));
    m_table->viewport()->update();
}

} // namespace rfs::ui
