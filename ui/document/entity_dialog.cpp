#include "ui/document/entity_dialog.h"

#include "core/annotation/anchor.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/language/english/word_classes.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

#include <limits>

namespace rfs::ui {
namespace {

constexpr int kMostFromOtherTexts = 30;

/// A zero counts as one.
bool isPronoun(const english::Words& words)
{
    return words.empty() || (words.size() == 1 && is(words.front(), english::WordClass::Pronoun));
}

int likenessOf(const english::Words& wanted, std::string_view expression)
{
    const english::Words words = english::wordsOf(expression);
    const auto isShared = [&](const english::Word& word) {
        return !isFunctionWord(word) && std::ranges::find(words, word.key, &english::Word::key) != words.end();
    };
    if (std::ranges::none_of(wanted, isShared)) {
        return 0;
    }
    return english::spelling(words) == english::spelling(wanted) ? 2 : 1;
}

} // namespace

EntityDialog::EntityDialog(AnnotatedCorpus data, std::vector<std::string> corpusEntities, Question question,
                           QWidget* parent)
    : QDialog(parent), m_data(std::move(data)), m_corpusEntities(std::move(corpusEntities)),
      m_question(std::move(question)), m_search(new QLineEdit), m_list(new QListWidget)
{
    setWindowTitle(m_question.title);
    describe(m_search, "entitySearch", tr("Find an entity"));
    describe(m_list, "entities", tr("Entities"));
    m_search->setPlaceholderText(tr("Type a chain's number, some of its words, or a new name"));
    steerFrom(m_search, m_list);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(m_question.prompt));
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    addButtons(this, m_question.title);
    resize(460, 380);

    connect(m_search, &QLineEdit::textChanged, this, &EntityDialog::fillList);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this] {
        if (const QListWidgetItem* item = m_list->currentItem()) {
            Q_EMIT chosen(item->data(Qt::UserRole).toString().toStdString());
        }
    });
    collectOffers();
    fillList();
}

void EntityDialog::collectOffers()
{
    const Corpus& corpus = m_data.corpus();
    const Document& document = corpus.documents[m_question.text];
    const english::Words wanted = english::wordsOf(bytesIn(document.text, m_question.words));
    for (const ShownChain& chain : shownChains(m_data, m_question.text)) {
        Offer offer{chain.entity, qs(chain.title), likenessOf(wanted, chain.title), std::numeric_limits<int>::max()};
        for (const int mention : chain.mentions) {
            const int before = m_question.words.begin - corpus.mentions[mention].span.value_or(Span()).begin;
            offer.distance = std::min(offer.distance, before >= 0 ? before : sizeOf(document.text) - before);
            offer.likeness = std::max(offer.likeness, likenessOf(wanted, corpus.mentions[mention].expression));
        }
        if (isPronoun(wanted)) { // It takes up a name or another pronoun shortly before it.
            const auto isName = [&](int mention) { return corpus.scheme.name(m_data.form(mention)) == "name"; };
            const bool comesBefore = offer.distance < sizeOf(document.text);
            offer.likeness = comesBefore && (offer.likeness > 0 || std::ranges::any_of(chain.mentions, isName)) ? 1 : 0;
        }
        if (chain.number > 0) {
            offer.text =
                QString("%1  %2  (%3)")
                    .arg(QString::number(chain.number), offer.text, qs(counted(sizeOf(chain.mentions), "mention")));
        }
        m_offers.push_back(std::move(offer));
    }
    for (const std::string_view id : entitiesOfTriples(corpus, m_question.text)) {
        if (std::ranges::find(m_offers, id, &Offer::entity) == m_offers.end()) {
            m_offers.push_back({std::string(id), tr("%1  (in the triples only)").arg(qs(replaced(id, "_", " "))),
                                likenessOf(wanted, id), -1});
        }
    }
    std::erase_if(m_offers, [this](const Offer& offer) { return offer.entity == m_question.except; });
    sortBy(m_offers, [](const Offer& offer) { return std::pair(-offer.likeness, offer.distance); });
}

void EntityDialog::fillList()
{
    const Corpus& corpus = m_data.corpus();
    const std::string typed = m_search->text().trimmed().toStdString();
    const std::string wanted = folded(typed);
    m_list->clear();
    const auto add = [this](int row, const std::string& entity, const QString& text, const QColor& ink) {
        auto* item = new QListWidgetItem(text);
        item->setData(Qt::UserRole, qs(entity));
        item->setForeground(ink);
        m_list->insertItem(row, item);
    };
    for (const Offer& offer : m_offers) {
        const bool hasNumber = !typed.empty() && offer.text.startsWith(qs(typed) + "  ");
        if (folded(offer.text.section("  (", 0, 0).toStdString()).find(wanted) != std::string::npos) {
            add(hasNumber ? 0 : m_list->count(), offer.entity, offer.text, textColour());
        }
    }
    int others = 0;
    for (const std::string& id : m_corpusEntities) {
        if (!typed.empty() && !corpus.traits.numbersEntities && others < kMostFromOtherTexts &&
            id != m_question.except && folded(id).find(wanted) != std::string::npos &&
            std::ranges::find(m_offers, id, &Offer::entity) == m_offers.end()) {
            add(m_list->count(), id, tr("%1  (from another text)").arg(qs(replaced(id, "_", " "))), mutedColour());
            ++others;
        }
    }
    const std::string_view words = bytesIn(corpus.documents[m_question.text].text, m_question.words);
    const std::string id = newEntityId(corpus, m_question.text, typed.empty() ? words : typed);
    const bool refersBack = isPronoun(english::wordsOf(words)) || (!m_offers.empty() && m_offers.front().likeness > 0);
    const int row = !typed.empty()                         ? m_list->count()
                    : m_question.prefersNew || !refersBack ? 0
                                                           : std::min(1, m_list->count());
    add(row, id,
        tr("New entity: %1").arg(qs(replaced(entityWithin(corpus.documents[m_question.text].id, id), "_", " "))),
        textColour());
    m_list->setCurrentRow(0);
}

} // namespace rfs::ui
